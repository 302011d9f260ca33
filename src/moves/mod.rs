//! Single moves, and the rules that they follow.

mod error;
mod plan;

use core::fmt;

use crate::grid::Grid;
pub use error::MoveError;
pub use plan::{BestMoves, Moves};

/// A place on the grid. Cells sort in reading order, and print as `(row,col)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub col: u8,
}

/// One stone's step to a cell that shares a side. Prints as `(0,0) to (0,1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The cell that gives the stone.
    pub from: Cell,
    /// The cell that takes it.
    pub to: Cell,
}

impl Grid {
    /// The grid after one move. Any stone may move, spare or not.
    ///
    /// # Errors
    ///
    /// The first of these: a cell off the grid; a move that stays put, goes diagonally or jumps;
    /// an empty source.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::{Cell, Grid, Move, MoveError};
    ///
    /// let grid = Grid::new([[2, 0, 1], [1, 1, 1], [1, 1, 1]])?;
    /// let from = Cell { row: 0, col: 0 };
    ///
    /// let right = grid.apply(Move { from, to: Cell { row: 0, col: 1 } })?;
    /// assert_eq!(right.rows(), [[1; 3]; 3]);
    ///
    /// let across = grid.apply(Move { from, to: Cell { row: 1, col: 1 } });
    /// assert!(matches!(across, Err(MoveError::Diagonal { .. })));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn apply(self, Move { from, to }: Move) -> Result<Self, MoveError> {
        if let Some(cell) = [from, to].into_iter().find(|cell| cell.row > 2 || cell.col > 2) {
            return Err(MoveError::OffGrid { cell });
        }
        match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
            (0, 1) | (1, 0) => {}
            (0, 0) => return Err(MoveError::SameCell { cell: from }),
            (1, 1) => return Err(MoveError::Diagonal { from, to }),
            _ => return Err(MoveError::Jump { from, to }),
        }
        let mut cells = self.cells();
        for (stones, cell) in cells.iter_mut().zip((0..).map(Cell::at)) {
            let left = stones.checked_sub(u8::from(cell == from));
            *stones = left.ok_or(MoveError::EmptySource { cell })? + u8::from(cell == to);
        }
        Ok(Self::from_cells(cells))
    }
}

impl Cell {
    /// The cell at this place in reading order.
    #[inline]
    const fn at(place: u8) -> Self {
        Self { row: place / 3, col: place % 3 }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.from, self.to)
    }
}
