package org.numbersnake.app.board

import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.absolutePadding
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeGestures
import androidx.compose.foundation.layout.union
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.windowInsetsPadding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.ui.AbsoluteAlignment
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.zIndex
import org.numbersnake.app.ui.EnlargedOnTablet
import org.numbersnake.app.ui.ReadingWidth
import org.numbersnake.app.ui.ScreenFrame
import org.numbersnake.app.ui.TopBarHeight
import org.numbersnake.app.ui.gutter

private val Margin = 4.dp

/**
 * A board and its [panel] of controls: one above the other, or side by side in a wide window.
 *
 * The layout depends on the window's size and [panelHeight] alone. Whatever appears in the panel,
 * the board stays where it is under the finger. Only a finish may take room from it, with [finishHeight].
 */
@Composable
fun BoardScaffold(
    title: String,
    panelHeight: ClosedRange<Dp>,
    modifier: Modifier,
    topBar: @Composable () -> Unit,
    board: @Composable () -> Unit,
    panel: @Composable () -> Unit,
    panelOnLeft: Boolean = false,
    finishHeight: Dp = 0.dp,
    onTapOutside: () -> Unit = {},
) = EnlargedOnTablet {
    ScreenFrame(title, modifier) {
        BoxWithConstraints(Modifier.fillMaxSize()) {
            val isWide = maxWidth > maxHeight
            val freeHeight = (maxHeight - TopBarHeight).coerceAtLeast(0.dp)
            val beside = (maxWidth - maxHeight - 48.dp).coerceIn(360.dp, 440.dp).coerceAtMost(maxWidth * 0.6f)
            val usual = (freeHeight - maxWidth + gutter).coerceIn(panelHeight)
            val below = maxOf(usual, finishHeight).coerceAtMost(freeHeight * 0.6f)
            val side = if (panelOnLeft) AbsoluteAlignment.TopLeft else AbsoluteAlignment.TopRight
            val column = Modifier.width(if (isWide) beside else maxWidth).align(side)

            // Behind the rest, so that it gets only the taps that miss them.
            Spacer(Modifier.fillMaxSize().pointerInput(onTapOutside) { detectTapGestures { onTapOutside() } })
            // Each part is called from one place, since that is how its saved state is found after a rotation.
            Box(column) { topBar() }
            val (sides, place) = when {
                !isWide -> WindowInsetsSides.Horizontal to Modifier.padding(top = TopBarHeight, bottom = below)
                panelOnLeft -> WindowInsetsSides.Right + WindowInsetsSides.Vertical to Modifier.absolutePadding(beside)
                else -> WindowInsetsSides.Left + WindowInsetsSides.Vertical to Modifier.absolutePadding(right = beside)
            }
            BoardArea(sides, place, board)
            val panelTop = maxHeight - if (isWide) freeHeight else below
            Box(column.fillMaxHeight().padding(top = panelTop), Alignment.Center) {
                PanelArea(if (isWide) minOf(freeHeight, panelHeight.endInclusive) else below, panelHeight.start, panel)
            }
        }
    }
}

/** Keeps clear of the system's gestures on [sides], or a drag from the edge column would go Back. */
@Composable
private fun BoardArea(sides: WindowInsetsSides, modifier: Modifier, board: @Composable () -> Unit) {
    val clearance = WindowInsets.safeGestures.only(sides).union(WindowInsets(gutter, 0.dp, gutter, 0.dp))
    // Drawn last, so that the number above a finger shows over the bar and the buttons.
    val area = modifier.zIndex(1f).fillMaxSize().windowInsetsPadding(clearance).padding(vertical = Margin)
    Box(area, Alignment.Center) { board() }
}

/** In a window too low for [minHeight], the panel scrolls. */
@Composable
private fun PanelArea(height: Dp, minHeight: Dp, panel: @Composable () -> Unit) {
    val scroll = rememberScrollState()
    val scrolling = if (height < minHeight) Modifier.verticalScroll(scroll).height(minHeight) else Modifier
    Box(Modifier.widthIn(max = ReadingWidth).height(height).then(scrolling).padding(bottom = Margin)) { panel() }
}
