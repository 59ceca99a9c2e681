package org.numbersnake.app.screens

import com.github.takahirom.roborazzi.ExperimentalRoborazziApi
import com.github.takahirom.roborazzi.captureScreenRoboImage
import org.junit.Test
import org.junit.runner.RunWith
import org.numbersnake.app.harness.PhoneTest
import org.numbersnake.app.harness.Tour
import org.numbersnake.app.harness.Window
import org.numbersnake.app.harness.raiseMessageAgain
import org.numbersnake.app.harness.translations
import org.numbersnake.app.harness.workspaceFile
import org.robolectric.ParameterizedRobolectricTestRunner
import org.robolectric.annotation.Config

/** How a picture is taken. Its [name] ends the file's. */
private class Variant(
    val name: String,
    val qualifiers: String,
    val fontScale: Float = 1f,
    val language: String = "en-rGB",
)

private val variants = Window.entries.flatMap { window ->
    val (size, density) = window.name.lowercase() to if ("Tablet" in window.name) "mdpi" else "xhdpi"
    listOf(
        Variant("light-$size", "${window.qualifiers}-notnight-$density"),
        Variant("dark-$size", "${window.qualifiers}-night-$density"),
    )
} + listOf(
    Variant("light-bigtext", "${Window.Small.qualifiers}-notnight-xhdpi", fontScale = 2f),
    Variant("light-rtl", "ldrtl-${Window.Phone.qualifiers}-notnight-xhdpi", language = "ar-rEG"),
) + translations.map { (tag, language) ->
    Variant("lang-$tag", "${Window.Small.qualifiers}-notnight-xhdpi", language = language)
}

/** `./dev screens`: draws every state of every screen, or those whose file names match a pattern. */
@Config(sdk = [36])
@RunWith(ParameterizedRobolectricTestRunner::class)
@OptIn(ExperimentalRoborazziApi::class)
class Pictures(private val tour: Tour) : PhoneTest() {
    private val wanted = Regex(System.getenv("NUMBERSNAKE_SCREENS").orEmpty())

    @Test
    fun draw() = onPhone {
        tour.take(this) { state ->
            val chosen = variants.filter { wanted in "$state-${it.name}" }
            for (variant in chosen) {
                reconfigure(variant.qualifiers, variant.fontScale, variant.language)
                raiseMessageAgain(state)
                captureScreenRoboImage(workspaceFile("dist/screens/$state-${variant.name}.png"))
            }
            if (chosen.isNotEmpty()) reconfigure("${Window.Phone.qualifiers}-mdpi")
        }
    }

    companion object {
        @JvmStatic
        @ParameterizedRobolectricTestRunner.Parameters(name = "{0}")
        fun tours() = Tour.entries.map { arrayOf(it) }
    }
}
