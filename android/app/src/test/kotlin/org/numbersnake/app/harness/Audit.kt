package org.numbersnake.app.harness

import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.hasAnyAncestor
import androidx.compose.ui.test.hasScrollAction
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.isDialog
import androidx.compose.ui.test.isPopup
import androidx.compose.ui.text.MultiParagraphIntrinsics
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.resolveDefaults
import androidx.compose.ui.text.style.TextAlign
import org.numbersnake.app.board.CELL_TAG
import org.numbersnake.app.board.NOTICE_TAG

private const val MIN_TEXT_MARGIN_DP = 8
private const val MIN_FONT_DP = 8.5f

/** What would keep someone from using the screen: a line for each fault. */
fun Phone.accessibilityFaults(): List<String> {
    val controls = nodes().filter { SemanticsActions.OnClick in it.config }
    val untitled = "the screen has no pane title".takeIf { paneTitles().isEmpty() }
    return controls.flatMap { faultsOfControl(it) } + nodes(merged = false).flatMap { faultsOfText(it) } +
        listOfNotNull(untitled)
}

private fun Phone.faultsOfControl(control: SemanticsNode): List<String> = buildList {
    val density = control.layoutInfo.density.density
    val name = "“${control.spoken}”"
    if (control.spoken.isBlank()) add("a control at ${control.boundsInWindow} has no label")
    val isSmall = minOf(control.size.width, control.size.height) < 48 * density - 1
    if (isSmall && !hasTestTag(CELL_TAG).matches(control)) add("$name is under 48 dp: ${control.size}")
    if (hasAnyAncestor(hasScrollAction() or isDialog() or isPopup()).matches(control)) return@buildList

    val (shown, window) = control.boundsInWindow to activity.window.decorView
    val bar = Phone.SYSTEM_BAR_DP * density
    if (shown.width < control.size.width - 1 || shown.height < control.size.height - 1) add("$name is cut off")
    if (shown.top < bar - 1 || shown.bottom > window.height - bar + 1) add("$name is under a system bar")
}

private fun Phone.faultsOfText(node: SemanticsNode): List<String> = buildList {
    val layouts = mutableListOf<TextLayoutResult>()
    node.config.getOrNull(SemanticsActions.GetTextLayoutResult)?.action?.invoke(layouts)
    val layout = layouts.firstOrNull()?.takeIf { it.layoutInput.text.isNotBlank() } ?: return@buildList
    val (text, lines) = layout.layoutInput.text.text to 0..<layout.lineCount
    val name = "the text “$text”"
    val (shown, whole) = node.boundsInWindow to node.size

    if (layout.multiParagraph.didExceedMaxLines || layout.multiParagraph.height > whole.height + 1) {
        add("$name is clipped")
    }
    if (layout.fontSizeDp() < MIN_FONT_DP) add("$name is shrunk to ${layout.fontSizeDp()} dp")
    val breaks = (1..lines.last).map(layout::getLineStart)
    if (breaks.any { text[it - 1].isLatinOrCyrillic() && text[it].isLatinOrCyrillic() }) add("$name is split in a word")

    // Dialogs and menus have windows of their own, and what scrolls may be out of sight.
    if (hasAnyAncestor(isDialog() or isPopup()).matches(node)) return@buildList
    val scrolls = hasAnyAncestor(hasScrollAction()).matches(node)
    if (!scrolls && (shown.width < whole.width - 1 || shown.height < whole.height - 1)) add("$name is cut off")
    val (window, density) = activity.window.decorView to app.resources.displayMetrics.density
    val (margin, bar) = MIN_TEXT_MARGIN_DP * density to Phone.SYSTEM_BAR_DP * density
    // A wide box, with its text in the middle, may reach the edge.
    val spare = if (layout.layoutInput.style.textAlign == TextAlign.Center) {
        (whole.width - lines.maxOf { layout.getLineRight(it) - layout.getLineLeft(it) }) / 2
    } else {
        0f
    }
    val (left, top) = node.positionInWindow
    val touchesSide = left + spare < margin || left + whole.width - spare > window.width - margin
    val touchesBar = !scrolls && (top < bar - 1 || top + whole.height > window.height - bar + 1)
    if (touchesSide || touchesBar) add("$name touches an edge")
}

/** The style does not tell how far a text has shrunk to fit, but its width does. */
private fun TextLayoutResult.fontSizeDp(): Float = with(layoutInput) {
    val asked = resolveDefaults(style, layoutDirection)
    val fullWidth = MultiParagraphIntrinsics(text, asked, placeholders, density, fontFamilyResolver).maxIntrinsicWidth
    with(density) { asked.fontSize.toDp().value } * multiParagraph.maxIntrinsicWidth / fullWidth
}

/** Whether the message under a board has to be scrolled. */
fun Phone.noticeScrolls(): Boolean = nodes(merged = false).any {
    val range = it.config.getOrNull(SemanticsProperties.VerticalScrollAxisRange)
    range != null && range.maxValue() > 0 && hasAnyAncestor(hasTestTag(NOTICE_TAG)).matches(it)
}

/** Chinese and Japanese break between any two characters. */
private fun Char.isLatinOrCyrillic() = isLetter() && this < '\u0530'
