package org.numbersnake.app.ui

import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.ColorScheme
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Shapes
import androidx.compose.material3.Surface
import androidx.compose.material3.Typography
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.remember
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.LineBreak
import androidx.compose.ui.text.style.TextDirection
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import org.numbersnake.core.Palette

/** Material's colours have no place for a hint's, so the core's whole palette is at hand too. */
val LocalPalette = staticCompositionLocalOf<Palette> { error("A palette comes from NumberSnakeTheme.") }

/** Material 3 in the core's colours. */
@Composable
fun NumberSnakeTheme(palette: Palette, content: @Composable () -> Unit) {
    CompositionLocalProvider(LocalPalette provides palette) {
        MaterialTheme(remember(palette) { colorSchemeOf(palette) }, shapes, typography) {
            Surface(Modifier.fillMaxSize(), color = MaterialTheme.colorScheme.background, content = content)
        }
    }
}

/** Every role that the app's components use, so that none of Material's purple shows through. */
fun colorSchemeOf(palette: Palette): ColorScheme = with(palette) {
    lightColorScheme(
        primary = Color(accent),
        onPrimary = Color(onAccent),
        primaryContainer = Color(accentFill),
        onPrimaryContainer = Color(ink),
        secondary = Color(accent),
        onSecondary = Color(onAccent),
        secondaryContainer = Color(accentFill),
        onSecondaryContainer = Color(ink),
        background = Color(page),
        onBackground = Color(ink),
        surface = Color(card),
        onSurface = Color(ink),
        surfaceVariant = Color(cell),
        onSurfaceVariant = Color(softInk),
        surfaceTint = Color(card),
        surfaceContainer = Color(card),
        surfaceContainerHigh = Color(card),
        surfaceContainerHighest = Color(cell),
        error = Color(error),
        onError = Color(page),
        errorContainer = Color(errorFill),
        onErrorContainer = Color(ink),
        outline = Color(softInk),
        outlineVariant = Color(cell),
    )
}

private val shapes = Shapes(
    extraSmall = RoundedCornerShape(14.dp),
    small = RoundedCornerShape(14.dp),
    medium = RoundedCornerShape(18.dp),
    large = RoundedCornerShape(24.dp),
)

private fun textStyle(size: Int, line: Int, weight: FontWeight) = TextStyle(
    fontSize = size.sp,
    lineHeight = line.sp,
    fontWeight = weight,
    textDirection = TextDirection.ContentOrLtr,
    // Japanese and Korean would otherwise break in the middle of a word, as they do before Android 13.
    lineBreak = LineBreak(LineBreak.Strategy.Simple, LineBreak.Strictness.Strict, LineBreak.WordBreak.Phrase),
)

private val typography = Typography(
    headlineLarge = textStyle(30, 36, FontWeight.Bold),
    headlineMedium = textStyle(26, 32, FontWeight.Bold),
    headlineSmall = textStyle(22, 28, FontWeight.Bold),
    titleLarge = textStyle(20, 26, FontWeight.Bold),
    titleMedium = textStyle(17, 22, FontWeight.Bold),
    titleSmall = textStyle(15, 20, FontWeight.Bold),
    bodyLarge = textStyle(16, 24, FontWeight.Normal),
    bodyMedium = textStyle(15, 20, FontWeight.Normal),
    bodySmall = textStyle(13, 17, FontWeight.Normal),
    labelLarge = textStyle(15, 20, FontWeight.Medium),
    labelMedium = textStyle(12, 16, FontWeight.Medium),
)
