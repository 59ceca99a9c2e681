package org.numbersnake.app

import org.junit.Test
import org.junit.runner.RunWith
import org.numbersnake.app.harness.PhoneTest
import org.numbersnake.app.harness.Tour
import org.numbersnake.app.harness.Window
import org.numbersnake.app.harness.accessibilityFaults
import org.numbersnake.app.harness.noticeScrolls
import org.numbersnake.app.harness.raiseMessageAgain
import org.numbersnake.app.harness.translations
import org.robolectric.ParameterizedRobolectricTestRunner
import org.robolectric.annotation.Config
import kotlin.test.assertEquals

/** Every state of every screen on a small phone, in the languages with the longest words and another script. */
@Config(sdk = [36])
@RunWith(ParameterizedRobolectricTestRunner::class)
class TranslationAuditTest(private val tour: Tour) : PhoneTest() {
    /** A translator can name others, parted by commas. */
    private val tags = (System.getenv("NUMBERSNAKE_LANGUAGES") ?: "de,ru,ja").split(',')

    @Test
    fun `nothing is cut off, split in a word or shrunk past reading`() = onPhone {
        val faults = mutableListOf<String>()
        reconfigure(Window.Small.qualifiers)
        tour.take(this) { state ->
            val scrollsInEnglish = noticeScrolls()
            for (tag in tags) {
                reconfigure(Window.Small.qualifiers, language = translations.getValue(tag))
                raiseMessageAgain(state)
                faults += accessibilityFaults().map { "$state, $tag: $it" }
                if (noticeScrolls() && !scrollsInEnglish) faults += "$state, $tag: the message has to be scrolled"
            }
            reconfigure(Window.Small.qualifiers)
        }
        assertEquals("", faults.joinToString("\n"))
    }

    companion object {
        @JvmStatic
        @ParameterizedRobolectricTestRunner.Parameters(name = "{0}")
        fun tours() = Tour.entries.map { arrayOf(it) }
    }
}
