import NumberSnakeKit
import SwiftUI

/// The reminder's section of the settings.
struct ReminderSettings: View {
    static var refusal: LocalizedStringKey {
        "Notifications are turned off for Number Snake, so the reminder cannot ring."
    }

    @Bindable var reminder: ReminderModel

    @Environment(Session.self) private var session

    var body: some View {
        Section {
            Toggle(isOn: $reminder.isOn) {
                SettingLabel(title: "Daily reminder", detail: "Silent once the daily is solved")
            }
            if reminder.isOn {
                DatePicker("Time", selection: $reminder.time, displayedComponents: .hourAndMinute)
            }
            if reminder.isRefused {
                Text(Self.refusal).font(.footnote).foregroundStyle(session.colors.error)
                SystemSettings.notifications.button
            }
        }
    }
}
