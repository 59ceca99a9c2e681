import NumberSnakeCore
import NumberSnakeKit
import UIKit

/// One cell, as VoiceOver, Voice Control and Switch Control meet it.
final class CellElement: UIAccessibilityElement {
    let position: Position
    private let board: BoardModel
    private var cell: CellView?

    init(at position: Position, of board: BoardModel, in container: UIView) {
        self.position = position
        self.board = board
        super.init(accessibilityContainer: container)
        isAccessibilityElement = true
        accessibilityIdentifier = "cell \(position.row + 1),\(position.column + 1)"
    }

    func show(_ new: CellView, offersHold: Bool) {
        guard new != cell else { return }
        cell = new
        accessibilityLabel = new.spoken
        accessibilityTraits = new.selected ? [.button, .selected] : .button
        accessibilityCustomActions = offersHold && new.kind == .entry ? [hold] : nil
    }

    override func accessibilityActivate() -> Bool {
        board.send(.activate(position))
        return true
    }

    private var hold: UIAccessibilityCustomAction {
        let name = String(localized: "Erase the numbers joined to it")
        return UIAccessibilityCustomAction(name: name) { [board, position] _ in
            board.send(.hold(position))
            return true
        }
    }
}
