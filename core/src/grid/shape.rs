//! Which cells there are, and which of them touch.

use super::error::{MAX_CELLS, MAX_SIDE};
use super::{Cell, CellSet, GridError, Moves, Number, Position};

/// A rectangle of open and blocked cells, with the moves that join them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    moves: Moves,
    width: usize,
    height: usize,
    open: Vec<bool>,
    open_cells: Vec<Cell>,
    neighbours: Vec<Neighbours>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Neighbours {
    cells: [Cell; 8],
    count: u8,
}

impl Shape {
    pub(crate) const MAX_SIDE: usize = MAX_SIDE;
    pub(crate) const MAX_CELLS: usize = MAX_CELLS;

    /// `is_open` is asked about every cell, once the size has been accepted.
    pub(crate) fn new(
        moves: Moves,
        width: usize,
        height: usize,
        is_open: impl Fn(Cell) -> bool,
    ) -> Result<Self, GridError> {
        Self::check_size(width, height)?;
        let cells = (0..width * height).map(Cell::new);
        let open: Vec<bool> = cells.clone().map(is_open).collect();
        let open_cells: Vec<Cell> = cells.clone().filter(|cell| open[cell.index()]).collect();
        if open_cells.is_empty() {
            return Err(GridError::AllBlocked);
        }
        let mut shape = Self { moves, width, height, open, open_cells, neighbours: Vec::new() };
        shape.neighbours = cells.map(|cell| shape.find_neighbours(cell)).collect();
        Ok(shape)
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), GridError> {
        if width == 0 || height == 0 {
            Err(GridError::NoCells)
        } else if width.max(height) > Self::MAX_SIDE {
            Err(GridError::SideTooLong { width, height })
        } else if width * height > Self::MAX_CELLS {
            Err(GridError::TooManyCells { cells: width * height })
        } else {
            Ok(())
        }
    }

    fn find_neighbours(&self, cell: Cell) -> Neighbours {
        let Position { row, column } = self.position(cell);
        let mut found = Neighbours { cells: [cell; 8], count: 0 };
        for (down, right) in self.moves.offsets() {
            let position = Position { row: row + down, column: column + right };
            if self.is_open(cell)
                && let Some(neighbour) = self.open_cell_at(position)
            {
                found.cells[usize::from(found.count)] = neighbour;
                found.count += 1;
            }
        }
        found
    }

    pub(crate) fn moves(&self) -> Moves {
        self.moves
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn height(&self) -> usize {
        self.height
    }

    /// The number of cells, blocked ones included: the length of a table indexed by cell.
    pub(crate) fn area(&self) -> usize {
        self.open.len()
    }

    /// N, the number that ends the path.
    pub(crate) fn last(&self) -> Number {
        Number::new(self.open_cells.len())
    }

    /// Every cell in reading order, blocked ones included.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.area()).map(Cell::new)
    }

    /// In reading order.
    pub(crate) fn open_cells(&self) -> &[Cell] {
        &self.open_cells
    }

    pub(crate) fn open_set<const W: usize>(&self) -> CellSet<W> {
        CellSet::from_flags(&self.open)
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.open[cell.index()]
    }

    pub(crate) fn has_blocked_cells(&self) -> bool {
        self.open_cells.len() < self.area()
    }

    /// The open cells one move away. They come in reading order, which the dailies depend on.
    pub(crate) fn neighbours(&self, cell: Cell) -> &[Cell] {
        let neighbours = &self.neighbours[cell.index()];
        &neighbours.cells[..usize::from(neighbours.count)]
    }

    pub(crate) fn touch(&self, one: Cell, other: Cell) -> bool {
        self.neighbours(one).contains(&other)
    }

    /// The fewest moves between two cells if nothing were in the way.
    pub(crate) fn distance(&self, one: Cell, other: Cell) -> usize {
        let (rows, columns) = self.rows_and_columns_apart(one, other);
        self.moves.steps(rows, columns)
    }

    /// Whether just one shortest way would join two cells if nothing were in the way.
    pub(crate) fn are_in_line(&self, one: Cell, other: Cell) -> bool {
        let (rows, columns) = self.rows_and_columns_apart(one, other);
        self.moves.is_line(rows, columns)
    }

    pub(crate) fn rows_and_columns_apart(&self, one: Cell, other: Cell) -> (usize, usize) {
        self.position(one).rows_and_columns_from(self.position(other))
    }

    /// The cell's colour on a chessboard. Each side move changes it.
    pub(crate) fn has_corner_colour(&self, cell: Cell) -> bool {
        let Position { row, column } = self.position(cell);
        (row + column) % 2 == 0
    }

    pub(crate) fn position(&self, cell: Cell) -> Position {
        let (row, column) = (cell.index() / self.width, cell.index() % self.width);
        Position { row: row as i32, column: column as i32 }
    }

    pub(crate) fn cell_at(&self, position: Position) -> Option<Cell> {
        let row = usize::try_from(position.row).ok().filter(|&row| row < self.height)?;
        let column = usize::try_from(position.column).ok().filter(|&column| column < self.width)?;
        Some(Cell::new(row * self.width + column))
    }

    pub(crate) fn open_cell_at(&self, position: Position) -> Option<Cell> {
        self.cell_at(position).filter(|&cell| self.is_open(cell))
    }
}
