package org.numbersnake.app.game

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.EaseOutCubic
import androidx.compose.animation.core.tween
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.res.stringResource
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import org.numbersnake.app.Destination
import org.numbersnake.app.R
import org.numbersnake.app.board.colorsOf
import org.numbersnake.app.toDestination
import org.numbersnake.app.ui.AppIcon
import org.numbersnake.app.ui.Heading
import org.numbersnake.app.ui.InfoDialog
import org.numbersnake.app.ui.LinkRow
import org.numbersnake.app.ui.LocalPalette
import org.numbersnake.app.ui.PillButton
import org.numbersnake.app.ui.Tallies
import org.numbersnake.app.ui.TouchTarget
import org.numbersnake.app.ui.allowsMotion
import org.numbersnake.app.ui.atMost
import org.numbersnake.app.ui.gutter
import org.numbersnake.app.ui.hasLargeText
import org.numbersnake.app.ui.scrollBar
import org.numbersnake.app.ui.shareText
import org.numbersnake.core.Finish
import org.numbersnake.core.Offer
import org.numbersnake.core.Tally
import org.numbersnake.core.Tone

/** On a small phone, a friend's time or a milestone needs more room than the controls had. */
val Finish.leastHeight: Dp
    get() = when {
        challenge != null -> 320.dp
        milestone != null -> 300.dp
        else -> 0.dp
    }

/** What a solved board shows in place of the controls. A practice has a [notice], with the step that it taught. */
@Composable
fun FinishPanel(finish: Finish, actions: GameActions, notice: (@Composable () -> Unit)?) {
    val entrance = remember { Animatable(if (allowsMotion()) 0f else 1f) }
    LaunchedEffect(entrance) { entrance.animateTo(1f, tween(durationMillis = 450, easing = EaseOutCubic)) }
    val slideIn = Modifier.graphicsLayer {
        alpha = entrance.value
        translationY = (1 - entrance.value) * 24.dp.toPx()
    }
    Column(slideIn.fillMaxSize().padding(horizontal = gutter), horizontalAlignment = Alignment.CenterHorizontally) {
        if (notice == null) {
            BoxWithConstraints(Modifier.weight(1f)) {
                Summary(finish, isCompact = maxHeight < maxOf(260.dp, finish.leastHeight), actions.open)
            }
        } else {
            Headline(finish.headline, MaterialTheme.typography.titleLarge.atMost(24.dp))
            Box(Modifier.weight(1f).padding(top = 6.dp)) { notice() }
        }
        NextSteps(finish, actions.share, actions.replace, actions.back)
    }
}

@Composable
private fun Headline(text: String, style: TextStyle) = Heading(text, style = style.copy(textAlign = TextAlign.Center))

@Composable
private fun Summary(finish: Finish, isCompact: Boolean, onOpen: (Destination) -> Unit) {
    val (scheme, type) = MaterialTheme.colorScheme to MaterialTheme.typography
    val scroll = rememberScrollState()
    Column(
        Modifier.fillMaxSize().scrollBar(scroll, scheme.outline).verticalScroll(scroll),
        Arrangement.spacedBy(if (isCompact) 4.dp else 12.dp, Alignment.CenterVertically),
        Alignment.CenterHorizontally,
    ) {
        Headline(finish.headline, if (isCompact) type.headlineSmall.atMost(30.dp) else type.headlineLarge.atMost(40.dp))
        finish.milestone?.let { Milestone(it) }
        finish.challenge?.let { TallyCard(it.tallies, it.verdict, scheme.primaryContainer, isCompact) }
        if (finish.tallies.isNotEmpty()) {
            val fill = if (finish.celebrated) scheme.primaryContainer else scheme.surface
            TallyCard(finish.tallies, finish.comparison, fill, isCompact)
        }
        finish.techniquesSummary?.let { Techniques(it, finish.techniques, onOpen) }
    }
}

@Composable
private fun TallyCard(tallies: List<Tally>, remark: String?, fill: Color, isCompact: Boolean) {
    val type = MaterialTheme.typography
    Surface(shape = MaterialTheme.shapes.large, color = fill) {
        Column(Modifier.padding(8.dp, if (isCompact) 6.dp else 14.dp), Arrangement.spacedBy(4.dp)) {
            Tallies(tallies, Modifier, if (isCompact) type.titleLarge else type.headlineMedium)
            remark?.let { Text(it, Modifier.fillMaxWidth(), textAlign = TextAlign.Center, style = type.bodyMedium) }
        }
    }
}

@Composable
private fun Milestone(text: String) {
    val colors = LocalPalette.current.colorsOf(Tone.HINT)
    Row(
        Modifier.background(colors.fill, MaterialTheme.shapes.large).padding(16.dp, 6.dp),
        Arrangement.spacedBy(6.dp),
        Alignment.CenterVertically,
    ) {
        AppIcon(R.drawable.ic_flame, Modifier.size(20.dp), colors.strong)
        Text(text, color = colors.strong, style = MaterialTheme.typography.titleSmall)
    }
}

/** One line, which opens the list of [techniques] with their lessons. */
@Composable
private fun Techniques(summary: String, techniques: List<Offer>, onOpen: (Destination) -> Unit) {
    var isOpen by rememberSaveable { mutableStateOf(false) }
    TextButton({ isOpen = true }, Modifier.heightIn(min = TouchTarget)) {
        Text(summary, Modifier.weight(1f, fill = false), textAlign = TextAlign.Center)
        AppIcon(R.drawable.ic_next, Modifier.size(18.dp))
    }
    if (!isOpen) return
    InfoDialog(stringResource(R.string.techniques_needed), onClose = { isOpen = false }) {
        for (offer in techniques) {
            LinkRow(offer.label) {
                isOpen = false
                onOpen(offer.target.toDestination())
            }
        }
    }
}

@Composable
private fun NextSteps(finish: Finish, onShare: () -> Unit, onNext: (Destination) -> Unit, onDone: () -> Unit) {
    val next = finish.next
    Row(Modifier.padding(vertical = 4.dp), Arrangement.spacedBy(8.dp), Alignment.CenterVertically) {
        if (finish.shareText != null) {
            val icon = R.drawable.ic_share.takeUnless { hasLargeText }
            PillButton(stringResource(R.string.share), onShare, main = false, icon = icon)
        } else if (next != null) {
            PillButton(stringResource(R.string.done), onDone, main = false)
        }
        if (next != null) {
            PillButton(next.label, { onNext(next.target.toDestination()) }, Modifier.weight(1f))
        } else {
            PillButton(stringResource(R.string.done), onDone, Modifier.weight(1f))
        }
    }
}
