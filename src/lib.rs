//! LeetCode 2850, *Minimum Moves to Spread Stones Over Grid*, in one table lookup.
//!
//! A 3×3 grid holds nine stones, and a move takes one stone to a cell that shares a side. This
//! crate gives the fewest moves that leave one stone in each cell.
//!
//! ```
//! let grid = [[1, 1, 0], [1, 1, 1], [1, 2, 1]];
//! assert_eq!(stone_moves::minimum_stone_moves(&grid), Ok(3));
//! ```
//!
//! All 24,310 grids are solved at build time, with a bitmask dynamic program. The crate is
//! `no_std`, and never allocates or panics. Bad input gets an error that names the cause.
//!
//! [`minimum_stone_moves`] reads the table, and works in a `const` too. [`formula`] gives the same
//! answers with no table, and [`batch`] gives many at once. [`dp`] and `phf_map` are there to
//! compare with.
//!
//! A [`Grid`] has been validated. It [reads text](Grid#impl-FromStr-for-Grid) and
//! [rows of any integer type](Grid::from_rows), and gives [plans and hints](Grid::moves) and
//! [successors](Grid::successors). [`Grid::from_cells`] takes nine bytes, as from a packet, and
//! [`Grid::cells`] gives them back. [`distance`] takes any two grids of equal total.
//!
//! # Features
//!
//! - `phf` (default) adds the `phf_map` module, except on 16-bit targets.
//! - `simd` (default) adds the AVX2 and NEON kernels behind [`batch`].
//! - `serde` adds `Serialize` and `Deserialize` to [`Grid`], [`Cell`] and [`Move`]. It needs no
//!   `std` or allocation.
//! - `cli` builds the `stone-moves` command.
//!
//! With none of them, the library has no dependency and no `unsafe`.
//!
//! # Compatibility
//!
//! What these docs show keeps working in later releases, except where `CHANGELOG.md` gives an
//! upgrade step. A new method may shadow one of your own trait's. The [packed key](Grid::pack), the
//! [index](Grid::index) and the shapes that `serde` writes never change, so they are safe to store.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![deny(unsafe_code)]
#![cfg_attr(not(feature = "simd"), forbid(unsafe_code))]

// First, so that `minimum_moves` is the first method on `Grid`'s page.
mod table;

pub mod batch;
mod distance;
pub mod dp;
mod error;
pub mod formula;
mod grid;
mod hash;
mod index;
mod moves;
mod parse;
#[cfg(all(feature = "phf", not(target_pointer_width = "16")))]
#[cfg_attr(docsrs, doc(cfg(feature = "phf")))]
pub mod phf_map;
#[cfg(feature = "serde")]
#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
mod serde_impls;

pub use batch::error::BatchError;
pub use distance::{DistanceError, distance};
pub use error::GridError;
pub use grid::{Grid, Rows};
pub use index::Grids;
pub use moves::{BestMoves, Cell, LegalMoves, Move, MoveError, Moves, Successors};
pub use parse::ParseGridError;
pub use table::minimum_stone_moves;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(all(doctest, feature = "serde"))]
#[doc = include_str!("../docs/library.md")]
struct Library;
