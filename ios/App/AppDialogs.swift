import NumberSnakeKit
import SwiftUI

/// The alerts and the share sheet that any screen can raise.
struct AppDialogs: ViewModifier {
    let app: AppModel
    /// A view that is covered cannot present anything.
    let isInFront: Bool

    func body(content: Content) -> some View {
        let (session, data) = (app.session, app.data)
        return
            content
            .alert(
                "Number Snake", isPresented: Bindable(session).isShowingMessage.only(if: isInFront)
            ) {
                Button("OK") {}
            } message: {
                Text(session.message ?? "")
            }
            .alert(
                "Import this backup?",
                isPresented: Bindable(data).isAskingToImport.only(if: isInFront),
                presenting: data.offeredBackup
            ) { backup in
                Button("Import") { Task { await data.importBackup(backup) } }
                Button("Cancel", role: .cancel) {}
            } message: { _ in
                Text("Adds to what is here, and removes nothing")
            }
            .alert(
                "Daily reminder",
                isPresented: Bindable(app.reminder).isExplainingRefusal.only(if: isInFront)
            ) {
                SystemSettings.notifications.button
                Button("OK", role: .cancel) {}
            } message: {
                Text(ReminderSettings.refusal)
            }
            .sheet(item: isInFront ? Bindable(session).sharing : .constant(nil)) { item in
                ShareSheet(item: item, session: session)
                    .ignoresSafeArea()
                    .presentationDetents([.medium, .large])
            }
    }
}
