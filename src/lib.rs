//! The fewest moves that spread nine stones over a 3×3 grid, one to a cell. A move takes one
//! stone to a cell that shares a side.
//!
//! ```
//! let grid = [[1, 1, 0], [1, 1, 1], [1, 2, 1]];
//! assert_eq!(stone_moves::minimum_stone_moves(&grid), Ok(3));
//! ```

#![no_std]
#![deny(unsafe_code)]
#![cfg_attr(not(feature = "simd"), forbid(unsafe_code))]

pub mod batch;
mod closed_form;
mod distance;
pub mod dp;
mod error;
pub mod formula;
mod grid;
mod hash;
mod index;
mod moves;
mod parse;
#[cfg(feature = "phf")]
pub mod phf_map;
mod table;

pub use batch::error::BatchError;
pub use distance::{DistanceError, distance};
pub use error::GridError;
pub use grid::{Grid, Rows};
pub use index::Grids;
pub use moves::{BestMoves, Cell, Move, MoveError, Moves};
pub use parse::ParseGridError;
pub use table::minimum_stone_moves;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
