//! What can be wrong with a batch.

use core::fmt;

use crate::error::{Count, GridError};

/// Why [`batch::minimum_stone_moves`](super::minimum_stone_moves) did not answer every grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BatchError {
    /// The slices differ in length. Nothing was written.
    #[non_exhaustive]
    UnequalLengths {
        /// The number of grids.
        grids: usize,
        /// The number of slots for their answers.
        slots: usize,
    },
    /// At least one grid is invalid. Each such slot holds [`INVALID`](super::INVALID), and all
    /// the others hold their answers.
    #[non_exhaustive]
    InvalidGrid {
        /// Where the first invalid grid is, counted from 0.
        position: usize,
        /// What is wrong with it.
        cause: GridError,
    },
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnequalLengths { grids, slots } => {
                let slots = Count(slots as u64, "slot");
                write!(f, "the output has {slots}, but needs {grids}, one for each grid")
            }
            Self::InvalidGrid { position, cause } => write!(f, "at position {position}, {cause}"),
        }
    }
}

impl core::error::Error for BatchError {}
