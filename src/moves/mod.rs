//! Single moves, and the rules that they follow.

mod error;
mod legal;
pub(crate) mod numbered;
mod plan;
mod print;

use crate::grid::{Grid, STONES, total};
pub use error::MoveError;
pub use legal::{LegalMoves, Successors};
pub use plan::{BestMoves, Moves};

/// A cell of the grid. Cells sort in reading order, and print as `(row,col)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub col: u8,
}

/// One stone's step to a cell that shares a side. Prints as `(0,0) to (0,1)`.
///
/// With the `serde` feature it is `{"from":[0,0],"to":[0,1]}` in JSON. Any two cells deserialize,
/// and [`Grid::apply`] checks the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The cell that gives the stone.
    pub from: Cell,
    /// The cell that takes it.
    pub to: Cell,
}

impl Grid {
    /// The stones in a cell, or `None` if it is off the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::{Cell, Grid};
    ///
    /// let grid = Grid::new([[1, 1, 0], [1, 1, 1], [1, 2, 1]])?;
    /// assert_eq!(grid.get(Cell { row: 2, col: 1 }), Some(2));
    /// assert_eq!(grid.get(Cell { row: 0, col: 3 }), None);
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn get(self, cell: Cell) -> Option<u8> {
        if cell.is_on_grid() { Some(self.cells()[cell.place() as usize]) } else { None }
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
    #[inline(always)]
    pub const fn apply(self, step: Move) -> Result<Self, MoveError> {
        if step.joins_neighbours() {
            // An empty source wraps round to 255 or, as the ninth cell, leaves ten in the others.
            let bits = move_stone(self.bits(), step.from.place(), step.to.place());
            if total::are_small(bits) && total::of_bits(bits) <= STONES {
                return Ok(Self::from_bits(bits));
            }
        }
        Err(refusal(step))
    }
}

/// Why `apply` refused this move. Finding the cause here keeps it out of a legal move's way.
#[cold]
#[inline]
const fn refusal(Move { from, to }: Move) -> MoveError {
    if !from.is_on_grid() {
        return MoveError::OffGrid { cell: from };
    }
    if !to.is_on_grid() {
        return MoveError::OffGrid { cell: to };
    }
    match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
        (0, 0) => MoveError::SameCell { cell: from },
        (1, 1) => MoveError::Diagonal { from, to },
        (0, 1) | (1, 0) => MoveError::EmptySource { cell: from },
        _ => MoveError::Jump { from, to },
    }
}

impl Move {
    /// Whether both cells are on the grid, and share a side.
    #[inline(always)]
    const fn joins_neighbours(self) -> bool {
        const ONES: u32 = u32::from_le_bytes([1; 4]);
        const ABOVE_THREE: u32 = u32::from_le_bytes([!3; 4]);
        /// A bit for each of 1, 4, -1 and -4, modulo 32.
        const NEIGHBOURS: u32 = 1 << 1 | 1 << 4 | 1 << 31 | 1 << 28;

        // A row or column is on the grid if neither it nor the next number is above three.
        let Self { from, to } = self;
        let bytes = u32::from_le_bytes([from.row, from.col, to.row, to.col]);
        if (bytes | bytes.wrapping_add(ONES)) & ABOVE_THREE != 0 {
            return false;
        }
        // If rows were four cells wide, neighbours and no others would be 1 or 4 apart.
        let apart = (4 * to.row + to.col).wrapping_sub(4 * from.row + from.col);
        NEIGHBOURS.wrapping_shr(apart as u32) & 1 == 1
    }
}

/// A grid's bits after a stone goes from one place to another.
#[inline(always)]
const fn move_stone(bits: u64, source: u8, target: u8) -> u64 {
    bits.wrapping_sub(one_stone(source)).wrapping_add(one_stone(target))
}

/// A stone in the ninth cell adds nothing to a grid's bits.
#[inline(always)]
const fn one_stone(place: u8) -> u64 {
    // An `if` would be a branch in a build for size, and it is unpredictable.
    ((place < 8) as u64).wrapping_shl(8 * place as u32)
}

impl Cell {
    /// The cell at this *place*, which is its number in reading order, from 0 to 8.
    #[inline(always)]
    const fn at(place: u8) -> Self {
        Self { row: place / 3, col: place % 3 }
    }

    #[inline(always)]
    const fn is_on_grid(self) -> bool {
        self.row < 3 && self.col < 3
    }

    #[inline(always)]
    const fn place(self) -> u8 {
        3 * self.row + self.col
    }
}
