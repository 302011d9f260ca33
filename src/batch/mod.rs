//! Many grids at once.
//!
//! With the `simd` feature, on an x86-64 processor found at run time to have AVX2, the closed
//! form answers 32 grids at a time. Elsewhere, and for fewer grids, a loop reads the table.

// Kernels and firmware for x86-64 turn SSE2 off, and cannot compile vector code.
#[cfg(all(feature = "simd", target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
pub(crate) mod error;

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
    #[cfg(all(feature = "simd", target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(all_valid) = avx2::try_fill(grids, out) {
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
