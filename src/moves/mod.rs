//! Single moves, and the rules that they follow.

mod error;
mod legal;
mod plan;
mod print;

use crate::grid::{Grid, Word};
pub use error::MoveError;
pub use legal::LegalMoves;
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
    /// The stones in a cell, or `None` if it is off the grid.
    ///
    /// ```
    /// use stone_moves::{Cell, Grid};
    ///
    /// let grid = Grid::new([[1, 1, 0], [1, 1, 1], [1, 2, 1]])?;
    /// assert_eq!(grid.get(Cell { row: 2, col: 1 }), Some(2));
    /// assert_eq!(grid.get(Cell { row: 0, col: 3 }), None);
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn get(self, Cell { row, col }: Cell) -> Option<u8> {
        if row < 3 && col < 3 { Some(self.rows()[row as usize][col as usize]) } else { None }
    }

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
    pub const fn apply(self, Move { from, to }: Move) -> Result<Self, MoveError> {
        let Some(stones) = self.get(from) else { return Err(MoveError::OffGrid { cell: from }) };
        if self.get(to).is_none() {
            return Err(MoveError::OffGrid { cell: to });
        }
        match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
            (0, 1) | (1, 0) => {}
            (0, 0) => return Err(MoveError::SameCell { cell: from }),
            (1, 1) => return Err(MoveError::Diagonal { from, to }),
            _ => return Err(MoveError::Jump { from, to }),
        }
        if stones == 0 {
            return Err(MoveError::EmptySource { cell: from });
        }
        let (source, target) = (from.place(), to.place());
        let ninth = self.cells()[8] - (source == 8) as u8 + (target == 8) as u8;
        Ok(Self::from_word(carry(self.word(), source, target), ninth))
    }
}

/// The word after a stone goes from one place to another.
#[inline]
const fn carry(word: Word, source: u8, target: u8) -> Word {
    word.wrapping_sub(one_stone(source)).wrapping_add(one_stone(target))
}

/// A stone in the ninth cell adds nothing to a word.
#[inline]
const fn one_stone(place: u8) -> Word {
    match (1 as Word).checked_shl(8 * place as u32) {
        Some(stone) => stone,
        None => 0,
    }
}

impl Cell {
    /// The cell at this place in reading order.
    #[inline]
    const fn at(place: u8) -> Self {
        Self { row: place / 3, col: place % 3 }
    }

    #[inline]
    const fn place(self) -> u8 {
        3 * self.row + self.col
    }
}
