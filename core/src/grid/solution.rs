//! A finished board, and the checker that every one has passed.

use std::sync::Arc;

use super::{Cell, Number, Position, Puzzle, Shape};

/// A path through every open cell that keeps a puzzle's clues.
///
/// The only way to make one is through the checker, which shares no logic with any search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    filled: Puzzle,
    path: Vec<Cell>,
}

impl Solution {
    /// Accepts `path`, the cells of 1 to N, if it solves `puzzle`.
    pub(crate) fn check(puzzle: &Puzzle, path: Vec<Cell>) -> Option<Self> {
        let shape = puzzle.shape();
        let mut filled = Puzzle::blank(Arc::clone(shape));
        if path.len() != shape.last().get() {
            return None;
        }
        let mut previous = None;
        for (index, &cell) in path.iter().enumerate() {
            let (number, position) = (Number::new(index + 1), shape.position(cell));
            let is_free =
                cell.index() < shape.area() && shape.is_open(cell) && filled.clue(cell).is_none();
            let step = previous.map(|it| position.rows_and_columns_from(it));
            let is_joined =
                step.is_none_or(|(rows, columns)| shape.moves().steps(rows, columns) == 1);
            if !(is_free && is_joined && puzzle.clue(cell).unwrap_or(number) == number) {
                return None;
            }
            filled.set_clue(cell, Some(number));
            previous = Some(position);
        }
        Some(Self { filled, path })
    }

    /// Accepts `filled`, a board with a number in every open cell, if it solves `puzzle`.
    pub(crate) fn check_board(puzzle: &Puzzle, filled: &Puzzle) -> Option<Self> {
        let mut numbered: Vec<(Cell, Number)> = filled.clues().collect();
        numbered.sort_by_key(|&(_, number)| number);
        let path = numbered.into_iter().map(|(cell, _)| cell).collect();
        Self::check(puzzle, path).filter(|solution| solution.filled == *filled)
    }

    /// The rows of the finished board, with -1 for a blocked cell.
    pub fn to_rows(&self) -> Vec<Vec<i32>> {
        self.filled.to_rows()
    }

    /// The cells of this board, in reading order, in which `other` has something else.
    pub fn differences(&self, other: &Self) -> Vec<Position> {
        self.differing_cells(other).into_iter().map(|cell| self.shape().position(cell)).collect()
    }

    pub(crate) fn differing_cells(&self, other: &Self) -> Vec<Cell> {
        let theirs = |cell| other.number_at(other.shape().cell_at(self.shape().position(cell))?);
        self.shape().cells().filter(|&cell| self.number_at(cell) != theirs(cell)).collect()
    }

    /// The finished board, as a puzzle in which every number is given.
    pub(crate) fn filled(&self) -> &Puzzle {
        &self.filled
    }

    pub(crate) fn shape(&self) -> &Arc<Shape> {
        self.filled.shape()
    }

    /// The cells of 1 to N.
    pub(crate) fn path(&self) -> &[Cell] {
        &self.path
    }

    pub(crate) fn cell_of(&self, number: Number) -> Cell {
        self.path[number.index()]
    }

    /// Nothing only for a blocked cell.
    pub(crate) fn number_at(&self, cell: Cell) -> Option<Number> {
        self.filled.clue(cell)
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{king, side};
    use super::*;

    #[test]
    fn a_diagonal_step_needs_king_moves() {
        assert!(Solution::check_board(&king("1 . / . ."), &king("1 3 / 4 2")).is_some());
        assert!(Solution::check_board(&side("1 . / . ."), &side("1 3 / 4 2")).is_none());
    }

    #[test]
    fn a_board_must_hold_each_number_once_and_keep_the_clues() {
        let puzzle = side("1 . / . .");
        assert!(Solution::check_board(&puzzle, &side("1 2 / 4 3")).is_some());
        for wrong in ["1 2 / . 3", "1 2 / 3 3", "1 2 / 5 3", "2 1 / 3 4", "1 2 / # 3"] {
            assert!(Solution::check_board(&puzzle, &side(wrong)).is_none(), "{wrong}");
        }
    }

    #[test]
    fn differences_are_found_by_place_even_between_boards_of_two_sizes() {
        let [square, row] = ["1 2 / 4 3", "1 2 3"]
            .map(|board| Solution::check_board(&side(board), &side(board)).unwrap());
        assert_eq!(row.differences(&square), [Position { row: 0, column: 2 }]);
    }

    #[test]
    fn a_path_may_not_repeat_a_cell_or_leave_the_open_cells() {
        for wrong in [[0, 1, 0], [0, 1, 3], [0, 1, 9]] {
            assert!(Solution::check(&king(". . / . #"), wrong.map(Cell::new).to_vec()).is_none());
        }
    }
}
