package org.numbersnake.app.game

import androidx.compose.animation.core.animateDpAsState
import androidx.compose.animation.core.tween
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalWindowInfo
import androidx.compose.ui.res.stringResource
import androidx.compose.ui.unit.dp
import org.numbersnake.app.R
import org.numbersnake.app.board.Board
import org.numbersnake.app.board.BoardInput
import org.numbersnake.app.board.BoardScaffold
import org.numbersnake.app.board.Keystroke
import org.numbersnake.app.board.Picture
import org.numbersnake.app.board.hardwareKeys
import org.numbersnake.app.ui.Announcer
import org.numbersnake.app.ui.InfoDialog
import org.numbersnake.app.ui.PillButton
import org.numbersnake.app.ui.hasLargeText
import org.numbersnake.core.GameEvent
import org.numbersnake.core.Preferences
import org.numbersnake.core.RulesCard

/** A board with its bar, and its controls or its finish. A null [clock] is hidden. */
@Composable
fun GameScreen(state: GameState, clock: String?, preferences: Preferences, actions: GameActions) {
    val (view, send) = state.view to actions.send
    val sizes = ControlSizes(view, preferences, LocalWindowInfo.current.containerDpSize.height, hasLargeText)
    val finishHeight by animateDpAsState(view.finish?.leastHeight ?: 0.dp, tween(durationMillis = 450))
    BoardScaffold(
        title = view.title,
        panelHeight = sizes.panelHeight,
        modifier = Modifier.hardwareKeys { key -> eventOf(key)?.also(send) != null },
        topBar = { GameBar(view, clock, actions) },
        board = {
            Board(view.drawing, view.zoomable, state.cells, remember(send) { boardInput(send) })
            if (view.paused) {
                val resume = { send(GameEvent.SetPaused(false)) }
                PillButton(stringResource(R.string.resume), resume, icon = R.drawable.ic_play)
            }
        },
        panel = {
            val finish = view.finish
            if (finish != null) {
                FinishPanel(finish, actions, notice = view.notice?.let { { GameNotice(view, actions) } })
            } else if (!view.paused) {
                GameControls(view, sizes, preferences.leftHanded, actions)
            }
            Announcer(state.announcement)
        },
        panelOnLeft = preferences.leftHanded,
        finishHeight = finishHeight,
        onTapOutside = { send(GameEvent.Deselect) },
    )
    view.rules?.let { RulesDialog(it) { send(GameEvent.ShowRules(false)) } }
}

@Composable
private fun RulesDialog(rules: RulesCard, onClose: () -> Unit) = InfoDialog(rules.title, onClose) {
    val (drawing, spoken) = rules.illustration
    Picture(drawing, spoken, Modifier.align(Alignment.CenterHorizontally).width(52.dp * drawing.width))
    Text(rules.text, Modifier.padding(top = 16.dp), style = MaterialTheme.typography.bodyLarge)
}

private fun boardInput(send: (GameEvent) -> Unit) = BoardInput(
    send,
    GameEvent::PointerDown,
    GameEvent::PointerMove,
    GameEvent::PointerUp,
    GameEvent.PointerCancel,
    onTap = { send(GameEvent.Tap(it.row, it.column)) },
    onLongPress = { send(GameEvent.LongPress(it.row, it.column)) },
)

private fun eventOf(key: Keystroke): GameEvent? = when (key) {
    is Keystroke.Typed -> GameEvent.Key(key.character)
    is Keystroke.Step -> GameEvent.Step(key.arrow)
    Keystroke.Command.Delete -> GameEvent.Erase
    Keystroke.Command.Undo -> GameEvent.Undo
    Keystroke.Command.Redo -> GameEvent.Redo
    Keystroke.Command.Enter, Keystroke.Command.Paste -> null
}
