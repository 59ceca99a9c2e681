package org.numbersnake.app.ui

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import org.numbersnake.app.R

val TopBarHeight = 56.dp

/** A screen under a [TopBar] that has only its title. */
@Composable
fun TitledScreen(title: String, onBack: () -> Unit, content: @Composable () -> Unit) = ScreenFrame(title) {
    TopBar(title, onBack)
    content()
}

/** Back, a title with a second line, and [actions]. Its height is fixed, so that nothing under it moves. */
@Composable
fun TopBar(title: String, onBack: () -> Unit, subtitle: String = "", actions: @Composable RowScope.() -> Unit = {}) {
    val type = MaterialTheme.typography
    Row(Modifier.height(TopBarHeight).padding(horizontal = 4.dp), verticalAlignment = Alignment.CenterVertically) {
        IconAction(R.drawable.ic_back, R.string.back, onClick = onBack)
        Column(Modifier.weight(1f).padding(start = 4.dp, end = 8.dp)) {
            FittedText(title, type.titleLarge.atMost(24.dp), Modifier.semantics { heading() })
            if (subtitle.isNotEmpty()) {
                FittedText(subtitle, type.bodySmall.atMost(18.dp).copy(MaterialTheme.colorScheme.onSurfaceVariant))
            }
        }
        actions()
    }
}
