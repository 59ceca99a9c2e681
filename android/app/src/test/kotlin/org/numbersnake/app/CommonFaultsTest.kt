package org.numbersnake.app

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.onNodeWithTag
import androidx.compose.ui.test.performTouchInput
import org.junit.Test
import org.numbersnake.app.board.BOARD_TAG
import org.numbersnake.app.harness.Phone
import org.numbersnake.app.harness.PhoneTest
import org.numbersnake.app.harness.Window
import org.numbersnake.app.harness.accessibilityFaults
import org.numbersnake.app.harness.assertSays
import org.numbersnake.app.harness.at
import org.numbersnake.app.harness.board
import org.numbersnake.app.harness.boardBounds
import org.numbersnake.app.harness.button
import org.numbersnake.app.harness.cellNode
import org.numbersnake.app.harness.playSmallGrid
import org.numbersnake.app.harness.press
import java.util.Locale
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** Faults that players report in other puzzle apps. [AuditTest] and [AccessibilityTest] hold the others. */
class CommonFaultsTest : PhoneTest() {
    @Test
    fun `the board keeps clear of the edges where a drag goes Back`() = onPhone {
        launch()
        press("Daily Snake")
        for (window in Window.entries) {
            reconfigure(window.qualifiers)
            val (board, screen) = boardBounds() to activity.window.decorView
            assertTrue(board.left >= Phone.BACK_GESTURE_DP, "$window: $board")
            assertTrue(board.right <= screen.width - Phone.BACK_GESTURE_DP, "$window: $board")
        }
    }

    @Test
    fun `swiping away from a button does not press it`() = onPhone {
        playSmallGrid().tap(at(1, 2))
        button("2").performTouchInput {
            down(center)
            moveBy(Offset(0f, 200f))
            up()
            down(center)
            cancel()
        }
        awaitIdle()
        assertContains(board(), "1 . . 4")
    }

    @Test
    fun `the controls lie beside the board when wide, and under it when tall`() = onPhone {
        playSmallGrid()
        for (window in Window.entries) {
            reconfigure(window.qualifiers, fontScale = 2f)
            val undo = button("Undo").fetchSemanticsNode().boundsInWindow
            val isWide = window == Window.Wide || window == Window.Tablet
            assertTrue(if (isWide) undo.left >= boardBounds().right else undo.top >= boardBounds().bottom, "$window")
            assertEquals(emptyList(), accessibilityFaults())
        }
    }

    @Test
    fun `the board does not mirror in a right-to-left layout`() = onPhone {
        reconfigure("ldrtl-${Window.Phone.qualifiers}", language = "ar-rEG")
        playSmallGrid().drag(at(1, 1), at(1, 3))
        assertTrue(button("Back").fetchSemanticsNode().boundsInWindow.left > boardBounds().center.x)
        assertTrue(cellNode(at(1, 1)).boundsInWindow.left < cellNode(at(1, 4)).boundsInWindow.left)
        assertContains(board(), "1 2 3 4")
    }

    @Test
    fun `dates are Gregorian under a Buddhist calendar`() = onPhone {
        reconfigure(Window.Phone.qualifiers, language = "th-rTH")
        Locale.setDefault(Locale.forLanguageTag("th-TH-u-ca-buddhist-nu-thai"))
        launch()
        assertSays("Friday 25 December")
        press("Calendar")
        assertSays("December 2026")
    }

    @Test
    fun `puzzles are made off the main thread, so the screen answers meanwhile`() = onPhone {
        launch()
        app.workers.withAllPaused {
            press("Expert")
            compose.onNodeWithTag(BOARD_TAG).assertDoesNotExist()
            press("Back", "Expert")
        }
        awaitIdle()
        compose.onNodeWithTag(BOARD_TAG).assertIsDisplayed()
    }
}
