import NumberSnakeCore
import NumberSnakeKit
import PhotosUI
import SwiftUI

/// The two ways to a picture. Either opens the solver, which then shows the camera or the picker.
struct ScanMenu<Face: View>: View {
    let scan: ScanModel
    @ViewBuilder let label: Face

    @Environment(Navigator.self) private var navigator
    @State private var isCameraRefused = false

    var body: some View {
        Menu {
            Group {
                if Camera.isAvailable {
                    Button("Take a photo", systemImage: "camera") { Task { await takePhoto() } }
                }
                Button("Choose a picture", systemImage: "photo") { start(\.isChoosingPicture) }
            }
            .labelStyle(.titleAndIcon)
        } label: {
            label
        }
        .menuStyle(.button)
        .alert("Take a photo", isPresented: $isCameraRefused) {
            SystemSettings.app.button
            Button("OK", role: .cancel) {}
        } message: {
            Text("The camera is turned off for Number Snake. You can still choose a picture.")
        }
    }

    private func takePhoto() async {
        if await Camera.requestAccess() { start(\.isTakingPhoto) } else { isCameraRefused = true }
    }

    private func start(_ source: ReferenceWritableKeyPath<ScanModel, Bool>) {
        navigator.show(.solver)
        scan[keyPath: source] = true
    }
}

/// Presents the camera and the photo picker, and hands on what they return.
struct PictureSources: ViewModifier {
    @Bindable var scan: ScanModel

    @State private var picked: PhotosPickerItem?
    /// False while the solver slides in. A view that is still being presented may fail to present.
    @State private var hasArrived = false

    func body(content: Content) -> some View {
        content
            .task {
                try? await Task.sleep(for: .milliseconds(600))
                hasArrived = true
            }
            .fullScreenCover(isPresented: $scan.isTakingPhoto.only(if: hasArrived)) {
                Camera { read($0) }.ignoresSafeArea()
            }
            .photosPicker(
                isPresented: $scan.isChoosingPicture.only(if: hasArrived), selection: $picked,
                matching: .images
            )
            .onChange(of: picked) {
                guard let item = picked else { return }
                picked = nil
                Task { await scan.read { try await item.loadTransferable(type: Data.self) } }
            }
    }

    private func read(_ photo: UIImage?) {
        scan.isTakingPhoto = false
        guard let photo else { return }
        let file = Task.detached { photo.jpegData(compressionQuality: 0.95) }
        Task { await scan.read { await file.value } }
    }
}

/// The straightened picture, exactly over the grid. A touch goes through to the cell under it.
struct ComparisonOverlay: View {
    let solver: SolverModel

    var body: some View {
        if solver.scan.isComparing, let picture = solver.scan.picture {
            GeometryReader { room in
                let frame = solver.board.frame(in: room.size)
                PictureView(picture: picture)
                    .frame(width: frame.width, height: frame.height)
                    .offset(x: frame.minX, y: frame.minY)
            }
            .clipped()
            .allowsHitTesting(false)
            .accessibilityHidden(true)
        }
    }
}

/// The straightened picture in small. Pressing it lays it over the grid, and takes it away again.
struct CompareButton: View {
    let scan: ScanModel
    let picture: GreyPicture
    /// What VoiceOver says of the picture.
    let spoken: String

    var body: some View {
        Button {
            scan.isComparing.toggle()
        } label: {
            VStack(spacing: 2) {
                PictureView(picture: picture).aspectRatio(contentMode: .fit)
                Text("Compare").font(.system(size: 11, weight: .semibold)).keepingToOneRow()
            }
            .padding(.vertical, 2)
        }
        .keyStyle(scan.isComparing ? .main : .quiet)
        .accessibilityValue(Text(spoken))
        .accessibilityAddTraits(scan.isComparing ? .isSelected : [])
    }
}

private struct PictureView: View {
    let picture: GreyPicture

    var body: some View {
        picture.image.map { Image(decorative: $0, scale: 1).resizable() }
    }
}
