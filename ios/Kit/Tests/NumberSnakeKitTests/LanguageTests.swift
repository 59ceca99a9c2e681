import NumberSnakeCore
import NumberSnakeShared
import Testing

@testable import NumberSnakeKit

@MainActor
struct LanguageTests {
    @Test(arguments: [
        ("en-US", "Friday, December 25"), ("de", "Freitag, 25."), ("pt-BR", "25 de dezembro"),
        ("zh-Hans", "12月25日"),
    ])
    func homeTheWidgetAndTheReminderFollowTheApp(language: String, date: String) async throws {
        let phone = TestDevice()
        phone.language = language
        let player = try await Player.atHome(phone: phone)
        player.app.reminder.isOn = true
        try await player.killAndRelaunch()

        #expect(try player.home.date.contains(date))
        let widget = try #require(phone.widget).timeline(from: phone.date, in: phone.timeZone)
        #expect(widget.first?.day.title?.contains(date) == true)
        let reminder = try #require(phone.reminders.first)
        #expect((reminder.title == "Time for today’s puzzle") == (language == "en-US"))
    }
}
