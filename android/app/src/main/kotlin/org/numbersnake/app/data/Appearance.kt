package org.numbersnake.app.data

import android.icu.util.ULocale
import org.numbersnake.core.Look
import org.numbersnake.core.Palette
import org.numbersnake.core.Preferences
import org.numbersnake.core.Theme
import org.numbersnake.core.api.blackPalette
import org.numbersnake.core.api.palette
import java.time.temporal.WeekFields
import java.util.Locale

/** The phone's settings that affect what is shown. */
data class SystemSettings(
    val locale: Locale,
    val night: Boolean,
    val fontScale: Float,
    /** Whether any accessibility service is on, and so needs a node for each cell. */
    val accessibilityEnabled: Boolean,
    val screenReader: Boolean,
)

/** The phone's settings and the player's, taken together. Making one calls the core. */
data class Appearance(
    val systemSettings: SystemSettings,
    val preferences: Preferences,
    /** The game that a launch opens with, in place of Home. */
    val firstGame: String?,
) {
    val look = Look(
        locale = systemSettings.locale.toLanguageTag(),
        dark = when (preferences.theme) {
            Theme.SYSTEM -> systemSettings.night
            Theme.LIGHT -> false
            Theme.DARK -> true
        },
        screenReader = systemSettings.screenReader,
    )

    // A language that was chosen for this app may have no region, and then every week would begin on Sunday.
    private val withRegion = ULocale.addLikelySubtags(ULocale.forLocale(systemSettings.locale)).toLocale()
    val firstWeekday = WeekFields.of(withRegion).firstDayOfWeek.value
    val palette: Palette = if (look.dark && preferences.trueBlack) blackPalette() else palette(look.dark)
}
