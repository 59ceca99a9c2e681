package org.numbersnake.app.harness

import android.app.Activity
import android.content.ClipData
import android.content.ClipboardManager
import android.content.Intent
import android.net.Uri
import android.os.Bundle
import android.os.Looper
import android.os.Parcel
import android.view.KeyEvent
import android.view.View
import android.view.accessibility.AccessibilityManager
import androidx.compose.ui.test.junit4.ComposeTestRule
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import androidx.lifecycle.Lifecycle
import org.junit.After
import org.junit.Rule
import org.junit.runner.RunWith
import org.numbersnake.app.MainActivity
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import java.time.Duration
import java.time.ZonedDateTime

/** The app's life on a device: launching, turning, going to the background, being killed. */
class Phone(val compose: ComposeTestRule) {
    val app = RuntimeEnvironment.getApplication() as TestApplication
    private var controller: ActivityController<MainActivity>? = null

    val activity: MainActivity
        get() = checkNotNull(controller).get()

    /** Starts the app, past the tutorial and the rules unless it is the [firstTime]. */
    fun launch(intent: Intent? = null, firstTime: Boolean = false, savedState: Bundle? = null) {
        if (!firstTime) app.store.changePreferences { it.copy(tutorialSeen = true, kingRulesSeen = true) }
        app.workers.awaitIdle()
        val built = Robolectric.buildActivity(MainActivity::class.java, intent)
        controller = if (savedState == null) built.setup() else built.setup(savedState)
        showSystemBars()
    }

    /** Runs the workers, the main thread and Compose until none has anything left to do. */
    fun awaitIdle() {
        do {
            val before = app.workers.started.get()
            app.workers.awaitIdle()
            shadowOf(Looper.getMainLooper()).idle()
            // With no screen in front, Compose would wait two seconds for one.
            if (controller?.get()?.lifecycle?.currentState == Lifecycle.State.RESUMED) compose.waitForIdle()
        } while (app.workers.started.get() != before)
    }

    fun waitFor(milliseconds: Long) {
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(milliseconds))
        awaitIdle()
    }

    /**
     * Changes the size, the theme or the [language], as resource [qualifiers], and restarts the activity for it.
     * Qualifiers that begin with `+` change only what they name.
     */
    fun reconfigure(qualifiers: String, fontScale: Float = 1f, language: String = "en-rGB") {
        RuntimeEnvironment.setQualifiers(if (qualifiers.startsWith('+')) qualifiers else "$language-$qualifiers")
        RuntimeEnvironment.setFontScale(fontScale)
        controller?.recreate() ?: return
        showSystemBars()
    }

    fun inBackground(meanwhile: () -> Unit) {
        controller?.pause()?.stop()
        awaitIdle()
        meanwhile()
        controller?.restart()?.resume()
        awaitIdle()
    }

    /** The system ends the process in the background, and the runner comes back to it. */
    fun dieInBackgroundAndReturn() {
        val state = Bundle()
        controller?.pause()?.stop()?.saveInstanceState(state)
        // The system keeps a copy, which the dying activity cannot change.
        val copy = state.throughParcel()
        controller?.destroy()
        controller = null
        quit()
        launch(savedState = copy)
    }

    /** Closes the app and ends its process. */
    fun quit() {
        controller?.pause()?.stop()?.destroy()
        controller = null
        awaitIdle()
        app.endProcess()
    }

    fun receive(intent: Intent) {
        controller?.newIntent(intent)
        awaitIdle()
    }

    fun setTime(time: String, broadcast: String) {
        app.now = ZonedDateTime.parse(time)
        app.sendBroadcast(Intent(broadcast))
        shadowOf(Looper.getMainLooper()).idle()
        awaitIdle()
    }

    /** Turns on an accessibility service, which gives the board a node for each cell. */
    fun enableAccessibility(screenReader: Boolean = false) {
        val manager = shadowOf(app.getSystemService(AccessibilityManager::class.java))
        manager.setEnabled(true)
        manager.setTouchExplorationEnabled(screenReader)
    }

    fun goBack() {
        activity.onBackPressedDispatcher.onBackPressed()
        awaitIdle()
    }

    /** Presses keys on a hardware keyboard. */
    fun pressKeys(vararg codes: Int, modifiers: Int = 0) {
        for (code in codes) {
            for (action in listOf(KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP)) {
                activity.dispatchKeyEvent(KeyEvent(0, 0, action, code, 0, modifiers))
            }
        }
        awaitIdle()
    }

    fun copy(text: String) =
        app.getSystemService(ClipboardManager::class.java).setPrimaryClip(ClipData.newPlainText(null, text))

    /** Answers the system's file picker, which the app has just opened. */
    fun pickDocument(document: Uri) {
        val request = shadowOf(activity).nextStartedActivityForResult.intent
        shadowOf(activity).receiveResult(request, Activity.RESULT_OK, Intent().setData(document))
        awaitIdle()
    }

    /** Robolectric's window has none of its own. */
    private fun showSystemBars() {
        val density = app.resources.displayMetrics.density
        val (bar, edge) = (SYSTEM_BAR_DP * density).toInt() to (BACK_GESTURE_DP * density).toInt()
        val insets = WindowInsetsCompat.Builder()
            .setInsets(WindowInsetsCompat.Type.statusBars(), Insets.of(0, bar, 0, 0))
            .setInsets(WindowInsetsCompat.Type.navigationBars(), Insets.of(0, 0, 0, bar))
            .setInsets(WindowInsetsCompat.Type.systemGestures(), Insets.of(edge, bar, edge, bar))
            .build()
        val content = activity.findViewById<View>(android.R.id.content)
        ViewCompat.setOnApplyWindowInsetsListener(content) { _, _ -> insets }
        awaitIdle()
        ViewCompat.dispatchApplyWindowInsets(content, insets)
        awaitIdle()
    }

    companion object {
        const val SYSTEM_BAR_DP = 24
        const val BACK_GESTURE_DP = 24
    }
}

private fun Bundle.throughParcel(): Bundle = with(Parcel.obtain()) {
    writeBundle(this@throughParcel)
    setDataPosition(0)
    checkNotNull(readBundle(MainActivity::class.java.classLoader))
}

/** Windows, as resource qualifiers. */
enum class Window(val qualifiers: String) {
    Small("w360dp-h640dp-port"),
    Phone("w411dp-h891dp-port"),
    Wide("w891dp-h411dp-land"),
    Tablet("w1280dp-h800dp-land"),
    TallTablet("w800dp-h1280dp-port"),
}

/** A test with a [phone]. It runs on the oldest and the newest Android that the app supports. */
@RunWith(RobolectricTestRunner::class)
abstract class PhoneTest {
    @get:Rule
    val compose = createEmptyComposeRule()

    val phone by lazy { Phone(compose) }

    @After
    fun closeTheApp() = phone.quit()

    /** The body of a test, which reads as what is done to the phone. */
    fun onPhone(steps: Phone.() -> Unit) = phone.steps()
}
