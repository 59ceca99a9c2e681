package org.numbersnake.app.settings

import android.content.ActivityNotFoundException
import android.content.Intent
import android.net.Uri
import android.os.Build
import android.provider.Settings
import androidx.activity.compose.rememberLauncherForActivityResult
import androidx.activity.result.contract.ActivityResultContracts
import androidx.annotation.DrawableRes
import androidx.annotation.StringRes
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Switch
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.res.stringResource
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import androidx.lifecycle.compose.collectAsStateWithLifecycle
import org.numbersnake.app.Destination
import org.numbersnake.app.Navigator
import org.numbersnake.app.R
import org.numbersnake.app.appStore
import org.numbersnake.app.data.PreferencesChange
import org.numbersnake.app.reminder.ReminderPanel
import org.numbersnake.app.ui.AppIcon
import org.numbersnake.app.ui.Caption
import org.numbersnake.app.ui.ConfirmDialog
import org.numbersnake.app.ui.Heading
import org.numbersnake.app.ui.LinkRow
import org.numbersnake.app.ui.Panel
import org.numbersnake.app.ui.PanelRow
import org.numbersnake.app.ui.ScrollingColumn
import org.numbersnake.app.ui.SegmentedSwitch
import org.numbersnake.app.ui.TitledScreen
import org.numbersnake.app.ui.appVersion
import org.numbersnake.app.ui.problemReport
import org.numbersnake.app.ui.shareText
import org.numbersnake.core.Preferences
import org.numbersnake.core.Theme

@Composable
fun SettingsRoute(navigator: Navigator) {
    val store = LocalContext.current.appStore
    val documents = LocalContext.current.applicationContext.contentResolver
    val export = rememberLauncherForActivityResult(ActivityResultContracts.CreateDocument("text/plain")) {
        if (it != null) store.dataJobs.export(documents, it)
    }
    val import = rememberLauncherForActivityResult(ActivityResultContracts.OpenDocument()) {
        if (it != null) store.dataJobs.import(documents, it)
    }
    SettingsScreen(
        preferences = store.appearance.collectAsStateWithLifecycle().value?.preferences ?: return,
        onChange = store::changePreferences,
        onExport = { export.launch(store.dataJobs.backupName) },
        // Any type: a file that has come by mail or from an iPhone seldom keeps its own.
        onImport = { import.launch(arrayOf("*/*")) },
        onErase = store.dataJobs::eraseAll,
        onOpen = navigator::open,
        onBack = navigator::back,
    )
}

/** Appearance, play, the player's data, and About. */
@Composable
fun SettingsScreen(
    preferences: Preferences,
    onChange: (PreferencesChange) -> Unit,
    onExport: () -> Unit,
    onImport: () -> Unit,
    onErase: () -> Unit,
    onOpen: (Destination) -> Unit,
    onBack: () -> Unit,
) = TitledScreen(stringResource(R.string.settings), onBack) {
    ScrollingColumn(spacing = 8.dp) {
        Panel { LanguageRow() }
        GroupHeading(R.string.theme)
        ThemeSwitch(preferences.theme) { theme -> onChange { it.copy(theme = theme) } }
        Panel {
            SwitchRow(R.string.true_black, R.string.true_black_detail, preferences.trueBlack, onChange) {
                copy(trueBlack = it)
            }
        }
        GroupHeading(R.string.playing)
        PlayingGroup(preferences, onChange)
        ReminderPanel(preferences, onChange)
        GroupHeading(R.string.your_data)
        DataGroup(onExport, onImport, onErase)
        GroupHeading(R.string.about)
        AboutGroup(onOpen)
    }
}

@Composable
private fun GroupHeading(@StringRes text: Int) {
    val style = MaterialTheme.typography.titleSmall.copy(MaterialTheme.colorScheme.primary)
    Heading(stringResource(text), Modifier.padding(start = 16.dp, top = 6.dp), style)
}

@Composable
private fun ThemeSwitch(theme: Theme, onChoose: (Theme) -> Unit) = SegmentedSwitch(Theme.entries, theme, onChoose) {
    when (it) {
        Theme.SYSTEM -> stringResource(R.string.theme_system)
        Theme.LIGHT -> stringResource(R.string.theme_light)
        Theme.DARK -> stringResource(R.string.theme_dark)
    }
}

/** Before Android 13 an app has the phone's language. */
@Composable
private fun LanguageRow() {
    val context = LocalContext.current
    val page = if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
        Intent(Settings.ACTION_APP_LOCALE_SETTINGS, Uri.fromParts("package", context.packageName, null))
    } else {
        Intent(Settings.ACTION_LOCALE_SETTINGS)
    }
    LinkRow(R.string.language, R.drawable.ic_language, R.string.language_detail) {
        try {
            context.startActivity(page)
        } catch (_: ActivityNotFoundException) {
            // Some makers leave the page out.
            context.startActivity(Intent(Settings.ACTION_SETTINGS))
        }
    }
}

@Composable
private fun PlayingGroup(preferences: Preferences, onChange: (PreferencesChange) -> Unit) = Panel {
    with(preferences) {
        SwitchRow(R.string.show_timer, R.string.show_timer_detail, showTimer, onChange) { copy(showTimer = it) }
        SwitchRow(R.string.keep_screen_on, R.string.keep_screen_on_detail, keepScreenOn, onChange) {
            copy(keepScreenOn = it)
        }
        SwitchRow(R.string.mark_mistakes, R.string.mark_mistakes_detail, markMistakes, onChange) {
            copy(markMistakes = it)
        }
        SwitchRow(R.string.haptics, R.string.haptics_detail, haptics, onChange) { copy(haptics = it) }
        SwitchRow(R.string.pencil, R.string.pencil_detail, pencil, onChange) { copy(pencil = it) }
        SwitchRow(R.string.number_pad, R.string.number_pad_detail, numberPad, onChange) { copy(numberPad = it) }
        SwitchRow(R.string.left_handed, R.string.left_handed_detail, leftHanded, onChange) { copy(leftHanded = it) }
    }
}

@Composable
private fun SwitchRow(
    @StringRes label: Int,
    @StringRes detail: Int,
    isOn: Boolean,
    onChange: (PreferencesChange) -> Unit,
    switched: Preferences.(on: Boolean) -> Preferences,
) = PanelRow(
    label = stringResource(label),
    modifier = Modifier.toggleable(isOn, role = Role.Switch) { on -> onChange { it.switched(on) } },
    detail = stringResource(detail),
    trailing = { Switch(isOn, onCheckedChange = null) },
)

@Composable
private fun DataGroup(onExport: () -> Unit, onImport: () -> Unit, onErase: () -> Unit) {
    var asksToErase by rememberSaveable { mutableStateOf(false) }
    Panel {
        LinkRow(R.string.export, R.drawable.ic_export, R.string.export_detail, onExport)
        LinkRow(R.string.import_backup, R.drawable.ic_import, R.string.import_detail, onImport)
        LinkRow(R.string.erase_all, R.drawable.ic_delete) { asksToErase = true }
    }
    if (asksToErase) {
        ConfirmDialog(
            title = stringResource(R.string.erase_all_title),
            text = stringResource(R.string.erase_all_text),
            confirm = stringResource(R.string.erase),
            onClose = { asksToErase = false },
            onConfirm = onErase,
        )
    }
}

@Composable
private fun AboutGroup(onOpen: (Destination) -> Unit) {
    val context = LocalContext.current
    Panel {
        StatementRow(R.string.privacy, R.drawable.ic_lock, R.string.privacy_text)
        StatementRow(R.string.translations, R.drawable.ic_language, R.string.translations_text)
        LinkRow(R.string.report_problem, R.drawable.ic_flag) { context.shareText(context.problemReport()) }
        LinkRow(R.string.licences, R.drawable.ic_info) { onOpen(Destination.Licences) }
    }
    val version = remember(context) { context.appVersion }
    Caption(stringResource(R.string.version, version), Modifier.fillMaxWidth().padding(8.dp), TextAlign.Center)
}

@Composable
private fun StatementRow(@StringRes label: Int, @DrawableRes icon: Int, @StringRes text: Int) = PanelRow(
    label = stringResource(label),
    modifier = Modifier.semantics(mergeDescendants = true) {},
    detail = stringResource(text),
    leading = { AppIcon(icon, tint = MaterialTheme.colorScheme.primary) },
)
