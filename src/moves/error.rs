//! What can be wrong with a move.

use core::fmt;

use super::Cell;

/// Why [`Grid::apply`](crate::Grid::apply) refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveError {
    /// A row or column is above 2.
    #[non_exhaustive]
    OffGrid {
        /// The source if that is off the grid, or else the destination.
        cell: Cell,
    },
    /// The move ends where it starts.
    #[non_exhaustive]
    SameCell {
        /// That cell.
        cell: Cell,
    },
    /// The cells share only a corner.
    #[non_exhaustive]
    Diagonal {
        /// The source.
        from: Cell,
        /// The destination.
        to: Cell,
    },
    /// The cells do not touch.
    #[non_exhaustive]
    Jump {
        /// The source.
        from: Cell,
        /// The destination.
        to: Cell,
    },
    /// The source holds no stone.
    #[non_exhaustive]
    EmptySource {
        /// The source.
        cell: Cell,
    },
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RULE: &str = "but a stone moves to a cell that shares a side";
        match *self {
            Self::OffGrid { cell } => {
                write!(f, "cell {cell} is off the grid, whose rows and columns run from 0 to 2")
            }
            Self::SameCell { cell } => write!(f, "{cell} to {cell} stays in one cell, {RULE}"),
            Self::Diagonal { from, to } => write!(f, "{from} to {to} is a diagonal, {RULE}"),
            Self::Jump { from, to } => write!(f, "{from} to {to} is a jump, {RULE}"),
            Self::EmptySource { cell } => {
                write!(f, "cell {cell} is empty, but needs a stone to move")
            }
        }
    }
}

impl core::error::Error for MoveError {}
