package org.numbersnake.app

import android.view.HapticFeedbackConstants
import androidx.compose.ui.platform.ViewRootForTest
import androidx.compose.ui.test.assertIsSelected
import androidx.compose.ui.test.hasScrollAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.performScrollToNode
import org.junit.Test
import org.numbersnake.app.harness.Phone
import org.numbersnake.app.harness.PhoneTest
import org.numbersnake.app.harness.assertDoesNotSay
import org.numbersnake.app.harness.assertSays
import org.numbersnake.app.harness.button
import org.numbersnake.app.harness.nodes
import org.numbersnake.app.harness.playSmallGrid
import org.numbersnake.app.harness.press
import org.numbersnake.app.harness.sharedText
import org.numbersnake.app.ui.appVersion
import org.numbersnake.core.api.palette
import org.robolectric.Shadows.shadowOf
import kotlin.test.assertContains
import kotlin.test.assertEquals

class SettingsTest : PhoneTest() {
    private fun Phone.lastHaptic(): Int {
        val composeView = (nodes().first().root as ViewRootForTest).view
        return shadowOf(composeView).lastHapticFeedbackPerformed()
    }

    @Test
    fun `a chosen theme wins over the phone's, and is kept`() = onPhone {
        reconfigure("+night")
        launch()
        assertEquals(palette(dark = true), app.store.appearance.value?.palette)
        press("Settings", "Light")
        dieInBackgroundAndReturn()
        button("Light").assertIsSelected()
        assertEquals(palette(dark = false), app.store.appearance.value?.palette)
    }

    @Test
    fun `the window has the page's colour before the core has loaded`() = onPhone {
        assertEquals(palette(dark = false).page, app.getColor(R.color.page))
        reconfigure("+night")
        assertEquals(palette(dark = true).page, app.getColor(R.color.page))
    }

    @Test
    fun `the timer can be hidden, and is then not read`() = onPhone {
        launch()
        press("Easy")
        assertSays("Time played")
        press("Back", "Settings", "Show the timer", "Keep the screen on", "Back", "Easy")
        assertDoesNotSay("Time played")
        val calls = app.workers.started.get()
        waitFor(2_000)
        assertEquals(calls, app.workers.started.get())
    }

    @Test
    fun `a move is felt only while haptics are on`() = onPhone {
        launch()
        press("Settings", "Haptics", "Back", "Easy", "Hint", "Hint")
        assertEquals(-1, lastHaptic())
        press("Back", "Settings", "Haptics", "Back", "Easy", "Hint", "Hint")
        assertEquals(HapticFeedbackConstants.CONTEXT_CLICK, lastHaptic())
    }

    @Test
    fun `a report of a problem holds the board and the version`() = onPhone {
        playSmallGrid()
        press("More options", "Report a problem")
        val report = sharedText()
        assertContains(report, "Number Snake ${app.appVersion}, Android")
        assertContains(report, Regex("""9 +\. +11"""))
    }

    @Test
    fun `the licences are shown, the core's first and Android's last`() = onPhone {
        launch()
        press("Settings", "Licences")
        assertSays("Number Snake (MIT or Apache-2.0")
        compose.onNode(hasScrollAction()).performScrollToNode(hasText("Java Native Access (used under Apache-2.0)"))
    }

    @Test
    fun `About says what becomes of a player's data`() = onPhone {
        launch()
        press("Settings")
        assertSays("collects no data")
    }
}
