package org.numbersnake.app.board

import androidx.annotation.DrawableRes
import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.clickable
import androidx.compose.foundation.gestures.detectHorizontalDragGestures
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.runtime.produceState
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.snapshotFlow
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.res.stringResource
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import androidx.compose.ui.unit.sp
import kotlinx.coroutines.flow.first
import org.numbersnake.app.R
import org.numbersnake.app.ui.AppIcon
import org.numbersnake.app.ui.LocalPalette
import org.numbersnake.app.ui.TouchTarget
import org.numbersnake.app.ui.hasLargeText
import org.numbersnake.app.ui.scrollBar
import org.numbersnake.core.Notice
import org.numbersnake.core.NoticeItem
import org.numbersnake.core.Pager
import kotlin.math.abs

const val NOTICE_TAG = "notice"

/** A title, four lines and the buttons. The cards of one hint are this high, so that Next stays under the thumb. */
private val PagedCardHeight = 152.dp

private val SwipeDistance = 48.dp

/**
 * A hint, a broken rule, a verdict or an instruction. Where it is given too little height, its text gets
 * smaller, and then it scrolls: all of it, or with [pinButtons] only the text. A card that never leaves the screen
 * can be [isLive], so that a screen reader says each new text.
 */
@Composable
fun NoticeCard(
    notice: Notice,
    pinButtons: Boolean,
    onChoose: (Int) -> Unit,
    onOpenPage: (String) -> Unit,
    @DrawableRes icon: Int = iconOf(notice.tone),
    isLive: Boolean = false,
) {
    val colors = LocalPalette.current.colorsOf(notice.tone)
    val scroll = rememberSaveable(notice.text, saver = ScrollState.Saver) { ScrollState(0) }
    // A list scrolls in any case, and someone who chose large text needs it.
    val isCompact = hasOverflowed(scroll) && notice.items.isEmpty() && !hasLargeText
    val paged = notice.pager?.let { Modifier.heightIn(min = PagedCardHeight).swipeToTurn(it, onChoose) } ?: Modifier
    Surface(
        paged.fillMaxWidth().testTag(NOTICE_TAG),
        MaterialTheme.shapes.medium,
        colors.fill,
        MaterialTheme.colorScheme.onSurface,
    ) {
        Column(verticalArrangement = Arrangement.SpaceBetween) {
            Column(Modifier.weight(1f, fill = false).scrollBar(scroll, colors.strong).verticalScroll(scroll)) {
                Message(notice, icon, colors, isLive, isCompact, onOpenPage)
                for (item in notice.items) ItemRow(item, colors, onChoose)
                if (!pinButtons) CardButtons(notice, colors, onChoose)
            }
            if (pinButtons) CardButtons(notice, colors, onChoose)
        }
    }
}

/** It stays true, or smaller text that fits would grow again. */
@Composable
private fun hasOverflowed(scroll: ScrollState): Boolean = key(scroll) {
    produceState(false) {
        // Until it is measured, its range is the largest there is.
        snapshotFlow { scroll.maxValue }.first { it in 1..<Int.MAX_VALUE }
        value = true
    }.value
}

private fun Modifier.swipeToTurn(pager: Pager, onChoose: (Int) -> Unit) = pointerInput(pager, onChoose) {
    var distance = 0f
    detectHorizontalDragGestures(
        onDragStart = { distance = 0f },
        onDragEnd = {
            val choice = if (distance < 0) pager.next else pager.back
            if (choice != null && abs(distance) > SwipeDistance.toPx()) onChoose(choice.id)
        },
    ) { _, amount -> distance += amount }
}

/** The title and the text. Where the title names a page, pressing either opens it. */
@Composable
private fun Message(
    notice: Notice,
    @DrawableRes icon: Int,
    colors: ToneColors,
    isLive: Boolean,
    isCompact: Boolean,
    onOpenPage: (String) -> Unit,
) {
    val endsInButtons = (notice.choices.isNotEmpty() || notice.pager != null) && notice.items.isEmpty()
    val (page, pager) = notice.page to notice.pager
    val type = MaterialTheme.typography
    val readMore = stringResource(R.string.read_more)
    val isTitled = notice.title != null || pager != null
    val style = when {
        isCompact -> type.bodyMedium.copy(fontSize = 12.5.sp, lineHeight = 1.2.em)
        isTitled -> type.bodyMedium.copy(lineHeight = 1.25.em)
        else -> type.bodyMedium
    }
    val margin = if (isCompact) 6.dp else 10.dp
    Column(
        Modifier
            .fillMaxWidth()
            .then(if (page == null) Modifier else Modifier.clickable(onClickLabel = readMore) { onOpenPage(page) })
            .clearAndSetSemantics {
                contentDescription = listOfNotNull(notice.title, pager?.label, notice.spoken).joinToString("\n")
                if (isLive) liveRegion = LiveRegionMode.Polite
            }
            .heightIn(min = if (page == null) 0.dp else TouchTarget)
            .padding(14.dp, if (isTitled) 8.dp else margin, 14.dp, if (endsInButtons) 0.dp else margin),
    ) {
        Row(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
            if (!hasLargeText) AppIcon(icon, Modifier.size(20.dp), colors.strong)
            if (isTitled) {
                Title(notice.title.orEmpty(), opensPage = page != null, colors, Modifier.weight(1f))
                if (pager != null) Text(pager.label, color = colors.strong, style = type.bodyMedium)
            } else {
                Text(notice.text, style = style)
            }
        }
        if (isTitled && notice.text.isNotEmpty()) Text(notice.text, Modifier.padding(top = 2.dp), style = style)
    }
}

@Composable
private fun Title(title: String, opensPage: Boolean, colors: ToneColors, modifier: Modifier) {
    Row(modifier, verticalAlignment = Alignment.CenterVertically) {
        Text(title, Modifier.weight(1f, fill = false), colors.strong, style = MaterialTheme.typography.titleSmall)
        if (opensPage) AppIcon(R.drawable.ic_next, Modifier.size(18.dp), colors.strong)
    }
}

@Composable
private fun ItemRow(item: NoticeItem, colors: ToneColors, onChoose: (Int) -> Unit) {
    HorizontalDivider(Modifier.padding(horizontal = 14.dp), color = colors.strong.copy(alpha = 0.2f))
    Row(Modifier.padding(start = 14.dp, end = 8.dp), Arrangement.spacedBy(6.dp), Alignment.CenterVertically) {
        Text(item.text, Modifier.weight(1f).padding(vertical = 8.dp), style = MaterialTheme.typography.bodyMedium)
        item.choice?.let { ChoiceButton(it.label, colors, main = true) { onChoose(it.id) } }
    }
}
