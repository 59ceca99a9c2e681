import NumberSnakeCore
import NumberSnakeKit
import SwiftUI
import UniformTypeIdentifiers

/// The settings, and what can be done with the player's data.
struct SettingsScreen: View {
    @Bindable var session: Session
    @Bindable var data: DataModel
    let reminder: ReminderModel

    var body: some View {
        Form {
            Group {
                language
                theme
                playing
                ReminderSettings(reminder: reminder)
                progress
                about
            }
            .listRowBackground(session.colors.card)
        }
        .scrollContentBackground(.hidden)
        .background(session.colors.page)
        .navigationTitle("Settings")
    }

    private var language: some View {
        Section {
            button("Language", "Choose it in the system’s settings") { SystemSettings.app.open() }
        }
    }

    private var theme: some View {
        Section {
            Picker("Theme", selection: $session.preferences.theme) {
                Text("System").tag(Theme.system)
                Text("Light").tag(Theme.light)
                Text("Dark").tag(Theme.dark)
            }
            toggle("True black", "In the dark theme", $session.preferences.trueBlack)
        }
    }

    private var playing: some View {
        let setting = $session.preferences
        return Section("Playing") {
            toggle("Show the timer", "Your time is kept either way", setting.showTimer)
            toggle("Keep the screen on", "While you are solving", setting.keepScreenOn)
            toggle("Haptics", "A light tick for each number", setting.haptics)
            toggle("Pencil lines", "Join cells before you know their numbers", setting.pencil)
            toggle("Number pad", "For typing numbers into cells", setting.numberPad)
            toggle("Mark mistakes at once", "Such a game sets no best time", setting.markMistakes)
            toggle("Tools on the left", "For playing with the left hand", setting.leftHanded)
        }
    }

    private func toggle(
        _ title: LocalizedStringKey, _ detail: LocalizedStringKey, _ isOn: Binding<Bool>
    ) -> some View {
        Toggle(isOn: isOn) { SettingLabel(title: title, detail: detail) }
    }

    /// Each picker hangs on its own button: of two on one view, only the last would open.
    private var progress: some View {
        Section("Your data") {
            button("Export a backup", "One file, for an Android phone or an iPhone") {
                data.exportBackup()
            }
            .fileExporter(
                isPresented: $data.isExporting,
                document: data.backup.map(BackupFile.init(bytes:)),
                contentType: .plainText, defaultFilename: data.backupName
            ) { reportExport($0) }
            button("Import a backup", "Adds to what is here, and removes nothing") {
                data.isImporting = true
            }
            .fileImporter(isPresented: $data.isImporting, allowedContentTypes: [.data]) {
                importBackup($0)
            }
            Button("Erase all data", role: .destructive) { data.isAskingToErase = true }
                .alert("Erase all data?", isPresented: $data.isAskingToErase) {
                    Button("Erase", role: .destructive) { eraseAll() }
                    Button("Cancel", role: .cancel) {}
                } message: {
                    Text(
                        "Every game, result, streak and setting on this device will be gone for good."
                    )
                }
        }
    }

    private func button(
        _ title: LocalizedStringKey, _ detail: LocalizedStringKey,
        action: @escaping @MainActor @Sendable () -> Void
    ) -> some View {
        Button(action: action) { SettingLabel(title: title, detail: detail) }
    }

    private var about: some View {
        Section("About") {
            SettingLabel(
                title: "Privacy",
                detail: """
                    Number Snake collects no data. It has no account, no adverts and no network \
                    access. Your games stay on this phone and in its own backups, unless you \
                    share or export them.
                    """)
            SettingLabel(
                title: "Translations",
                detail: """
                    An AI model wrote the translations, and no native speaker has checked them. If \
                    something reads badly, please send a correction with “Report a problem”.
                    """)
            Button("Report a problem") { session.sharing = SharedItem(text: About.report) }
            NavigationLink("Licences", value: Route.licences)
            Text(About.app).foregroundStyle(session.colors.softInk)
        }
    }

    private func eraseAll() {
        data.eraseAll(confirmation: String(localized: "All data is erased."))
    }

    private func reportExport(_ outcome: Result<URL, any Error>) {
        session.message =
            switch outcome {
            case .success: String(localized: "The backup is saved.")
            case .failure(let error): error.userMessage
            }
    }

    private func importBackup(_ picked: Result<URL, any Error>) {
        switch picked {
        case .failure(let error): session.message = error.userMessage
        case .success(let file): Task { await data.importBackup(from: file) }
        }
    }
}

/// A backup, as the file picker wants it.
private struct BackupFile: FileDocument {
    static let readableContentTypes: [UTType] = [.plainText]

    let bytes: Data

    init(bytes: Data) {
        self.bytes = bytes
    }

    init(configuration: ReadConfiguration) throws {
        bytes = configuration.file.regularFileContents ?? Data()
    }

    func fileWrapper(configuration: WriteConfiguration) throws -> FileWrapper {
        FileWrapper(regularFileWithContents: bytes)
    }
}
