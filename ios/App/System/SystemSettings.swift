import SwiftUI
import UIKit

/// A page of the system's settings.
@MainActor
enum SystemSettings {
    /// It has the app's language and its permissions.
    case app
    case notifications

    func open() {
        if let page = URL(string: address) { UIApplication.shared.open(page) }
    }

    /// Leads to where a permission that was refused is granted.
    var button: some View {
        Button("Open settings") { open() }
    }

    private var address: String {
        switch self {
        case .app: UIApplication.openSettingsURLString
        case .notifications: UIApplication.openNotificationSettingsURLString
        }
    }
}
