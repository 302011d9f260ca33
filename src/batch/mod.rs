//! Many grids at once.
//!
//! With the `simd` feature, the closed form answers a block of grids at a time: 32 on an x86-64
//! processor found at run time to have AVX2, and 16 on 64-bit Arm with NEON. Elsewhere, and for
//! fewer grids, a loop reads the table.
//!
//! # From a flat buffer
//!
//! A [`Rows`] is nine bytes in reading order, so a byte buffer needs no copy. Cast it with the
//! `bytemuck` crate or, from Rust 1.88, call `as_chunks::<3>()` twice and check that nothing is
//! left over.
//!
//! ```
//! let bytes: &[u8] = &[1, 1, 0, 1, 1, 1, 1, 2, 1, 1, 3, 0, 1, 0, 0, 1, 0, 3];
//! let grids = bytemuck::try_cast_slice(bytes).expect("a whole number of grids");
//! let mut out = [0; 2];
//! stone_moves::batch::minimum_stone_moves(grids, &mut out)?;
//! assert_eq!(out, [3, 4]);
//! # Ok::<(), stone_moves::BatchError>(())
//! ```

pub(crate) mod error;
#[cfg(kernel)]
mod kernel;

use crate::grid::{Grid, Rows};
use error::BatchError;

/// What an invalid grid's slot gets. No answer is this large.
pub const INVALID: u8 = u8::MAX;

/// Writes the fewest moves for each grid to the same position in `out`.
///
/// # Errors
///
/// [`BatchError::UnequalLengths`] if the slices differ in length; nothing is written.
///
/// [`BatchError::InvalidGrid`] for the first invalid grid. Nothing is lost: each invalid grid's
/// slot gets [`INVALID`], and all the others get their answers.
///
/// # Examples
///
/// ```
/// use stone_moves::{BatchError, batch};
///
/// let grids = [[[1, 1, 0], [1, 1, 1], [1, 2, 1]], [[2; 3]; 3], [[1; 3]; 3]];
/// let mut out = [0; 3];
/// let result = batch::minimum_stone_moves(&grids, &mut out);
///
/// assert_eq!(out, [3, batch::INVALID, 0]);
/// assert!(matches!(result, Err(BatchError::InvalidGrid { position: 1, .. })));
/// ```
pub fn minimum_stone_moves(grids: &[Rows], out: &mut [u8]) -> Result<(), BatchError> {
    if grids.len() != out.len() {
        return Err(BatchError::UnequalLengths { grids: grids.len(), slots: out.len() });
    }
    if fill(grids, out) {
        return Ok(());
    }
    grids.iter().enumerate().try_for_each(|(position, &grid)| {
        Grid::new(grid).map(drop).map_err(|cause| BatchError::InvalidGrid { position, cause })
    })
}

/// Fills `out`, which is as long as `grids`, and tells whether every grid was valid.
fn fill(grids: &[Rows], out: &mut [u8]) -> bool {
    #[cfg(kernel)]
    if let Some(all_valid) = kernel::try_fill(grids, out) {
        return all_valid;
    }
    let mut all_valid = true;
    for (&grid, slot) in grids.iter().zip(out) {
        *slot = Grid::new(grid).map_or_else(
            |_| {
                all_valid = false;
                INVALID
            },
            Grid::minimum_moves,
        );
    }
    all_valid
}
