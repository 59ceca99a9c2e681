package org.numbersnake.app

import android.app.Notification
import android.content.Intent
import android.os.Build
import android.provider.Settings
import org.junit.Test
import org.numbersnake.app.harness.Phone
import org.numbersnake.app.harness.PhoneTest
import org.numbersnake.app.harness.Window
import org.numbersnake.app.harness.assertDoesNotSay
import org.numbersnake.app.harness.assertSays
import org.numbersnake.app.harness.noticeText
import org.numbersnake.app.harness.notifications
import org.numbersnake.app.harness.placeWidget
import org.numbersnake.app.harness.press
import org.numbersnake.app.harness.ringNextAlarm
import org.numbersnake.app.harness.text
import org.numbersnake.app.harness.translations
import org.robolectric.Shadows.shadowOf
import org.xmlpull.v1.XmlPullParser
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertNotEquals
import kotlin.test.assertTrue

class LanguageTest : PhoneTest() {
    private fun Phone.speak(language: String) = reconfigure(Window.Phone.qualifiers, language = language)

    @Test
    fun `the app's labels and the core's sentences are always in one language`() = onPhone {
        launch()
        for ((language, label, date) in listOf(
            Triple("de-rAT", "Kalender", "Freitag, 25."),
            Triple("pt-rPT", "Calendário", "25 de dezembro"),
            Triple("b+zh+Hans+SG", "日历", "12月25日"),
            Triple("zh-rCN", "日历", "12月25日"),
            Triple("zh-rTW", "Calendar", "Friday 25 December"),
            Triple("pl-rPL", "Calendar", "Friday 25 December"),
        )) {
            speak(language)
            assertSays(label)
            assertSays(date)
        }
    }

    @Test
    fun `only the United States get American English`() = onPhone {
        launch()
        for (language in listOf("en-rUS", "en-rGB", "en-rAU", "en-rIN", "en-rCA")) {
            speak(language)
            val isAmerican = language == "en-rUS"
            assertSays(if (isAmerican) "Friday, December 25" else "Friday 25 December")
            assertEquals(if (isAmerican) "Licenses" else "Licences", activity.getString(R.string.licences), language)
        }
    }

    @Test
    fun `the week begins as in the region, or else as in the language's likeliest one`() = onPhone {
        launch()
        for ((language, weekday) in listOf("de" to 1, "ru" to 1, "ja" to 7, "en-rGB" to 1, "en-rUS" to 7)) {
            speak(language)
            assertEquals(weekday, app.store.appearance.value?.firstWeekday, language)
        }
    }

    @Test
    fun `a hint that is on the screen changes its language, and comes back the same`() = onPhone {
        launch()
        press("Daily Snake", "Hint")
        val english = noticeText()
        speak("ru")
        assertNotEquals(english, noticeText())
        assertDoesNotSay("Snake")
        speak("en-rGB")
        assertEquals(english, noticeText())
    }

    @Test
    fun `the widget and the reminder follow a change of language with the app closed`() = onPhone {
        val widget = placeWidget()
        launch()
        press("Settings", "Daily reminder")
        quit()
        speak("ru")
        setTime(app.now.toString(), Intent.ACTION_LOCALE_CHANGED)
        assertContains(widget().text(), "25 декабря")
        ringNextAlarm()
        val title = "${notifications().single().extras.getCharSequence(Notification.EXTRA_TITLE)}"
        assertTrue(title.any { it in 'а'..'я' }, title)
    }

    @Test
    fun `the system's setting is told of every language, and Settings leads to it`() = onPhone {
        val offered = app.resources.getXml(R.xml.locales).use { xml ->
            generateSequence { xml.next().takeIf { it != XmlPullParser.END_DOCUMENT } }
                .filter { it == XmlPullParser.START_TAG && xml.name == "locale" }
                .map { xml.getAttributeValue(0) }.toSet()
        }
        assertEquals(translations.keys + "en", offered)

        launch()
        press("Settings", "Language")
        val isPerApp = Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU
        val page = if (isPerApp) Settings.ACTION_APP_LOCALE_SETTINGS else Settings.ACTION_LOCALE_SETTINGS
        assertEquals(page, shadowOf(activity).nextStartedActivity.action)
    }
}
