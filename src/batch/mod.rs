//! Many grids at once.
//!
//! With the `simd` feature, a vector *kernel* answers a block of grids at a time: 32 with AVX2 on
//! x86-64, and 16 with NEON on 64-bit Arm.
//!
//! # Short slices
//!
//! Where a kernel runs, a slice of any length reads no table, so it stays fast after other work has
//! pushed the table out of the cache. From four grids up to a block, a call costs about as much as
//! a block. One to three grids go through the [`formula`](crate::formula).
//!
//! While the table is in the cache, a loop of lookups is faster for eight grids or fewer. A hot loop
//! over so few should call [`crate::minimum_stone_moves`].
//!
//! # Hints
//!
//! A service that returns a hint with each answer should loop, and not call `batch`. A hint from
//! [`Grid::moves`](crate::Grid::moves) needs a `Grid` and looks its answer up again, so the batch
//! would only add work. Where the table is often out of the cache, call
//! [`formula::minimum_moves`](crate::formula::minimum_moves) and
//! [`formula::next_move`](crate::formula::next_move) in that loop.
//!
//! ```
//! # let requests = [[1, 1, 0, 1, 1, 1, 1, 2, 1]];
//! for cells in requests {
//!     let grid = stone_moves::Grid::from_cells(cells)?;
//!     let answer = grid.minimum_moves();
//!     let hint = grid.moves().next();
//!     assert_eq!(hint.is_some(), answer > 0);
//! }
//! # Ok::<(), stone_moves::GridError>(())
//! ```
//!
//! # Reusing a buffer
//!
//! `out` must be exactly as long as `grids`, so pass the front of a buffer that you keep.
//!
//! ```
//! let mut out = [0; 64];
//! let grids = [[[1, 1, 0], [1, 1, 1], [1, 2, 1]], [[1; 3]; 3]];
//! stone_moves::batch::minimum_stone_moves(&grids, &mut out[..grids.len()])?;
//! assert_eq!(out[..grids.len()], [3, 0]);
//! # Ok::<(), stone_moves::BatchError>(())
//! ```
//!
//! # Where there is no kernel
//!
//! In these cases a loop reads the table instead. It gives the same answers, about as fast as your
//! own loop over [`crate::minimum_stone_moves`].
//!
//! - The `simd` feature is off, or this crate is built at `opt-level = 0`.
//! - The x86-64 processor has no AVX2, which is checked at run time. Under SGX and Miri that check
//!   finds none, unless you compile with `-Ctarget-feature=+avx2`.
//! - The target is `x86_64-unknown-none`, UEFI, or Arm that is big-endian or has NEON turned off.
//! - The architecture is any other.
//!
//! # From a flat buffer
//!
//! A [`Rows`] is nine bytes in reading order, so a `&[u8]` or a `&[[u8; 9]]` needs no copy. Cast it
//! with the `bytemuck` crate. Or, from Rust 1.88, call `as_chunks::<3>()` twice on the bytes and
//! check that nothing is left over; `as_flattened()` gives the bytes of a `&[[u8; 9]]`.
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
// Bare-metal x86-64 and UEFI have soft floats even with `+sse2`, and cannot compile vectors.
#[cfg_attr(
    not(all(
        feature = "simd",
        any(
            all(
                target_arch = "x86_64",
                target_feature = "sse2",
                not(any(target_os = "none", target_os = "uefi"))
            ),
            all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
        )
    )),
    path = "no_kernel.rs"
)]
mod kernel;

use crate::error::GridError;
use crate::grid::Rows;
use crate::table;
use error::BatchError;

/// What an invalid grid's slot gets. No answer is this large.
pub const INVALID: u8 = u8::MAX;

/// Writes the fewest moves for each grid to the same position in `out`.
///
/// # Errors
///
/// [`BatchError::UnequalLengths`] if the slices differ in length; nothing is written.
///
/// [`BatchError::InvalidGrid`] for the first invalid grid. Each invalid grid's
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
    if fill(grids, out) { Ok(()) } else { first_error(grids, out) }
}

/// Fills `out`, which is as long as `grids`, and tells whether every grid was valid.
fn fill(grids: &[Rows], out: &mut [u8]) -> bool {
    // Unoptimised, a kernel is slower than the table, and takes some 50 KiB of stack.
    if !cfg!(unoptimised) {
        if let Some(all_valid) = kernel::try_fill(grids, out) {
            return all_valid;
        }
    }
    one_by_one(grids, out, table::minimum_stone_moves)
}

/// Does the work of `fill` with a call for each grid.
#[inline(always)]
fn one_by_one(
    mut grids: &[Rows],
    mut out: &mut [u8],
    solve: impl Fn(&Rows) -> Result<u8, GridError>,
) -> bool {
    // A `zip` takes more instructions for each grid, most of all at level `z`.
    let mut all_valid = true;
    while let ([grid, other_grids @ ..], [slot, other_slots @ ..]) = (grids, out) {
        match solve(grid) {
            Ok(moves) => *slot = moves,
            Err(_) => (*slot, all_valid) = (INVALID, false),
        }
        (grids, out) = (other_grids, other_slots);
    }
    all_valid
}

/// Searches the answers, which is several times faster than validating the grids again.
#[cold]
fn first_error(grids: &[Rows], out: &[u8]) -> Result<(), BatchError> {
    let position = first_invalid(out);
    match grids.get(position).map(table::minimum_stone_moves) {
        Some(Err(cause)) => Err(BatchError::InvalidGrid { position, cause }),
        _ => Ok(()),
    }
}

/// Where the first `INVALID` is, or else the length. It passes over 16 answers at a time.
#[inline(always)]
fn first_invalid(out: &[u8]) -> usize {
    // Only `INVALID` has its top bit set.
    const { assert!(INVALID & 0x80 != 0) };
    const TOP_BITS: u128 = u128::from_ne_bytes([0x80; 16]);
    let mut remaining = out;
    while let Some((answers, others)) = remaining.split_first_chunk() {
        if u128::from_ne_bytes(*answers) & TOP_BITS != 0 {
            break;
        }
        remaining = others;
    }
    let passed_over = out.len() - remaining.len();
    passed_over + remaining.iter().take_while(|&&moves| moves != INVALID).count()
}
