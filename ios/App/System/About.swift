import UIKit

/// Which app this is, and what it runs on.
@MainActor
enum About {
    /// "Number Snake 1.1.0".
    static var app: String {
        let version = Bundle.main.object(forInfoDictionaryKey: "CFBundleShortVersionString")
        return "Number Snake \(version as? String ?? "")"
    }

    /// The first line of a report of a problem.
    static var report: String {
        "\(app), \(UIDevice.current.systemName) \(UIDevice.current.systemVersion)\n"
    }
}
