package org.numbersnake.app

import android.view.KeyEvent
import androidx.activity.compose.setContent
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.material3.IconButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clipToBounds
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.luminance
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import org.junit.Test
import org.numbersnake.app.board.colorsOf
import org.numbersnake.app.harness.Phone
import org.numbersnake.app.harness.PhoneTest
import org.numbersnake.app.harness.accessibilityFaults
import org.numbersnake.app.harness.assertSays
import org.numbersnake.app.harness.at
import org.numbersnake.app.harness.board
import org.numbersnake.app.harness.cellNode
import org.numbersnake.app.harness.cellNodes
import org.numbersnake.app.harness.nodes
import org.numbersnake.app.harness.noticeText
import org.numbersnake.app.harness.paneTitles
import org.numbersnake.app.harness.playSmallGrid
import org.numbersnake.app.harness.press
import org.numbersnake.app.harness.spoken
import org.numbersnake.app.harness.type
import org.numbersnake.app.ui.FittedText
import org.numbersnake.app.ui.colorSchemeOf
import org.numbersnake.core.Position
import org.numbersnake.core.Tone
import org.numbersnake.core.api.blackPalette
import org.numbersnake.core.api.palette
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class AccessibilityTest : PhoneTest() {
    private fun Phone.activate(cell: Position) {
        cellNode(cell).config[SemanticsActions.OnClick].action?.invoke()
        awaitIdle()
    }

    private fun Phone.liveRegion() = nodes().single { SemanticsProperties.LiveRegion in it.config }

    private fun Phone.faultsOf(planted: @Composable () -> Unit): String {
        launch()
        activity.setContent { Box(Modifier.padding(40.dp)) { planted() } }
        awaitIdle()
        return accessibilityFaults().joinToString()
    }

    @Test
    fun `the audit finds a planted button without a label`() = onPhone {
        assertContains(faultsOf { IconButton({}, Modifier.size(48.dp)) {} }, "has no label")
    }

    @Test
    fun `the audit finds a planted button that is small and clips its text`() = onPhone {
        val faults = faultsOf { Text("Too many words for its box", Modifier.size(30.dp).clickable {}) }
        assertContains(faults, "under 48 dp")
        assertContains(faults, "is clipped")
    }

    @Test
    fun `the audit finds planted text at an edge, out of its box, or split in a word`() = onPhone {
        val faults = faultsOf {
            Text("Edge", Modifier.offset(x = (-38).dp))
            Box(Modifier.clipToBounds()) { Text("Outside", Modifier.offset(y = 12.dp)) }
            Text("Unbreakable", Modifier.width(40.dp))
        }
        assertContains(faults, "“Edge” touches an edge")
        assertContains(faults, "“Outside” is cut off")
        assertContains(faults, "“Unbreakable” is split in a word")
    }

    @Test
    fun `the audit finds planted text that is shrunk past reading`() = onPhone {
        val faults = faultsOf { FittedText("Far too long a name", TextStyle(fontSize = 14.sp), Modifier.width(60.dp)) }
        assertContains(faults, "is shrunk")
    }

    @Test
    fun `cells have nodes only while a service needs them`() = onPhone {
        launch()
        press("Daily Snake")
        assertEquals(0, cellNodes().size)
        enableAccessibility(screenReader = true)
        awaitIdle()
        assertEquals(81, cellNodes().map { it.spoken }.distinct().size)
    }

    @Test
    fun `the nodes of the cells wait for the end of a stroke`() = onPhone {
        with(playSmallGrid()) {
            touch {
                down(middleOf(at(1, 1)))
                moveTo(middleOf(at(1, 3)))
            }
            assertContains(board(), "1 . . 4")
            touch { up() }
        }
        assertContains(board(), "1 2 3 4")
    }

    @Test
    fun `hints and broken rules are spoken by a node that was already there`() = onPhone {
        playSmallGrid()
        enableAccessibility(screenReader = true)
        activate(at(4, 4))
        val announcer = liveRegion().id
        type(12)
        assertContains(liveRegion().spoken, "12 does not touch 11.")
        press("Hint")
        assertContains(liveRegion().spoken, "does not belong there")
        assertEquals(announcer, liveRegion().id)
    }

    @Test
    fun `a whole game is played by screen reader`() = onPhone {
        playSmallGrid()
        enableAccessibility(screenReader = true)
        listOf(at(1, 1), at(1, 2), at(1, 3)).forEach { activate(it) }
        assertSays("3 placed")
        cellNode(at(1, 2)).config[SemanticsActions.OnLongClick].action?.invoke()
        awaitIdle()
        assertSays("2 numbers removed")

        activate(at(3, 2))
        type(1)
        waitFor(5_000)
        type(0)
        assertEquals("1 . . 4 / . . 6 . / 9 10 11 . / 16 . . .", board())

        press("Hint")
        assertContains(noticeText(), Regex("""row \d, column \d"""))
        val chains = listOf(
            listOf(at(1, 1), at(1, 2), at(1, 3)),
            listOf(at(2, 3), at(2, 2), at(2, 1)),
            listOf(at(1, 4), at(2, 4)),
            listOf(at(3, 3), at(3, 4), at(4, 4), at(4, 3), at(4, 2)),
        )
        chains.flatten().forEach { activate(it) }
        assertSays("Solved")
    }

    @Test
    fun `a whole game is played by keyboard`() = onPhone {
        playSmallGrid()
        val (left, right) = KeyEvent.KEYCODE_DPAD_LEFT to KeyEvent.KEYCODE_DPAD_RIGHT
        pressKeys(left, left, left, left, right, KeyEvent.KEYCODE_2)
        assertEquals("1 2 . 4 / . . 6 . / 9 . 11 . / 16 . . .", board())
        pressKeys(KeyEvent.KEYCODE_DEL, KeyEvent.KEYCODE_U)
        assertEquals("1 2 . 4 / . . 6 . / 9 . 11 . / 16 . . .", board())
        pressKeys(KeyEvent.KEYCODE_Z, modifiers = KeyEvent.META_CTRL_ON)
        assertEquals("1 . . 4 / . . 6 . / 9 . 11 . / 16 . . .", board())
        repeat(2 * 10) { pressKeys(KeyEvent.KEYCODE_H) }
        assertSays("Solved")
    }

    @Test
    fun `every text colour stands out from its ground in every theme`() {
        for (palette in listOf(palette(dark = false), palette(dark = true), blackPalette())) {
            val scheme = colorSchemeOf(palette)
            val tones = Tone.entries.map(palette::colorsOf)
            val grounds = with(scheme) { listOf(background, surface, surfaceVariant, primaryContainer) }
            val inks = with(scheme) { listOf(onSurface, onSurfaceVariant, primary, error, Color(palette.hint)) }
            val pairs = grounds.flatMap { ground -> inks.map { it to ground } } +
                tones.flatMap { listOf(it.strong to it.fill, scheme.onSurface to it.fill) } +
                (scheme.onPrimary to scheme.primary)
            for ((ink, ground) in pairs) {
                val (darker, lighter) = listOf(ink.luminance(), ground.luminance()).sorted()
                assertTrue((lighter + 0.05) / (darker + 0.05) >= 4.5, "$ink on $ground")
            }
        }
    }

    @Test
    fun `each screen says its title as it appears`() = onPhone {
        launch()
        val titles = listOf("Calendar", "Play", "Settings", "Back", "Daily King").map {
            press(it)
            paneTitles().single()
        }
        assertEquals(listOf("Calendar", "Play", "Settings", "Play", "Daily King"), titles)
    }
}
