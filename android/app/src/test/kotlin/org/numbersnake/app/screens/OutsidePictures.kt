package org.numbersnake.app.screens

import android.content.Intent
import android.graphics.Bitmap
import android.net.Uri
import android.view.View
import android.view.View.MeasureSpec
import androidx.core.content.IntentCompat
import androidx.core.view.drawToBitmap
import org.junit.Test
import org.numbersnake.app.data.readAtMost
import org.numbersnake.app.harness.PhoneTest
import org.numbersnake.app.harness.encoded
import org.numbersnake.app.harness.havingPlayed
import org.numbersnake.app.harness.placeWidget
import org.numbersnake.app.harness.press
import org.numbersnake.app.harness.sharedIntent
import org.numbersnake.app.harness.solveDaily
import org.numbersnake.app.harness.translations
import org.numbersnake.app.harness.workspaceFile
import org.robolectric.annotation.Config

/** `./dev screens`: what the app shows outside its own window. */
@Config(sdk = [36])
class OutsidePictures : PhoneTest() {
    private fun save(name: String, png: ByteArray) {
        val isWanted = Regex(System.getenv("NUMBERSNAKE_SCREENS").orEmpty()) in name
        if (isWanted) workspaceFile("dist/screens/$name.png").writeBytes(png)
    }

    @Test
    fun widget() = onPhone {
        havingPlayed { for (daysAgo in 2 downTo 0) solveDaily(daysAgo) }
        val sizes = listOf(Triple("small", 250, 100), Triple("phone", 360, 150), Triple("bigtext", 250, 100))
        for ((theme, qualifier) in listOf("light" to "+notnight-xhdpi", "dark" to "+night-xhdpi")) {
            for ((size, width, height) in sizes) {
                reconfigure(qualifier, fontScale = if (size == "bigtext") 2f else 1f)
                val picture = placeWidget()().drawnAt(2 * width, 2 * height)
                save("widget-solved-$theme-$size", picture.encoded(Bitmap.CompressFormat.PNG))
            }
        }
    }

    @Test
    fun translatedWidget() = onPhone {
        havingPlayed { for (daysAgo in 2 downTo 0) solveDaily(daysAgo) }
        for ((tag, language) in translations) {
            reconfigure("xhdpi", language = language)
            save("widget-solved-lang-$tag", placeWidget()().drawnAt(500, 200).encoded(Bitmap.CompressFormat.PNG))
        }
    }

    @Test
    fun sharedPicture() = onPhone {
        havingPlayed { solveDaily(daysAgo = 0) }
        launch()
        press("Daily Snake", "Share")
        val picture = IntentCompat.getParcelableExtra(sharedIntent(), Intent.EXTRA_STREAM, Uri::class.java)
        save("share-result-paper", app.contentResolver.readAtMost(checkNotNull(picture), Int.MAX_VALUE))
    }

    /** Twice, since text that shrinks to fit asks for a second layout. */
    private fun View.drawnAt(width: Int, height: Int): Bitmap {
        val exactly = { pixels: Int -> MeasureSpec.makeMeasureSpec(pixels, MeasureSpec.EXACTLY) }
        repeat(2) {
            measure(exactly(width), exactly(height))
            layout(0, 0, width, height)
        }
        return drawToBitmap()
    }
}
