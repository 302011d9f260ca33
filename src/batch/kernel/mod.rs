//! The closed form on a block of grids, a byte lane each, for any instruction set.
//!
//! The kernels hold all of the library's `unsafe`. This file has none: a kernel's value proves that
//! its instructions exist, and every vector comes from one.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
#[allow(unused_unsafe, reason = "value intrinsics need `unsafe` on Rust 1.85, but not later")]
mod avx2;
mod lanes;
#[cfg(target_arch = "aarch64")]
#[allow(unsafe_code)]
mod neon;

use crate::closed_form::fewest_moves;
use crate::grid::{Rows, STONES};
#[cfg(target_arch = "x86_64")]
pub(super) use avx2::try_fill;
use lanes::Vector;
#[cfg(target_arch = "aarch64")]
pub(super) use neon::try_fill;

/// An instruction set whose vectors have `N` lanes.
trait Kernel<const N: usize>: Copy {
    type Lanes: Vector;

    fn splat(self, byte: u8) -> Self::Lanes;

    /// Asks for the input that comes well after this block.
    #[inline(always)]
    fn prefetch(self, _block: &[Rows; N]) {}

    /// A vector for each cell. The grids may take the lanes in any order.
    fn load(self, block: &[Rows; N]) -> [Self::Lanes; 9];

    /// Writes the answers in the grids' order, with `INVALID` wherever `valid` is zero.
    fn store(self, moves: Self::Lanes, valid: Self::Lanes, out: &mut [u8; N]);

    /// Whether every lane is all ones.
    fn all(self, valid: Self::Lanes) -> bool;
}

/// Fills `out` and tells whether every grid was valid, if there is a whole block.
///
/// Always inlined, so that vector code stays inside the function that enables its instructions.
#[inline(always)]
fn fill<const N: usize>(kernel: impl Kernel<N>, grids: &[Rows], out: &mut [u8]) -> Option<bool> {
    // The last block may overlap the one before, so that no grids are left over. Leaving out the
    // last grid keeps the loop from solving that same block again.
    let mut valid = solve(kernel, grids.last_chunk()?, out.last_chunk_mut()?);
    let (_, earlier) = grids.split_last()?;
    for (block, out) in earlier.chunks_exact(N).zip(out.chunks_exact_mut(N)) {
        let (block, out) = (block.first_chunk()?, out.first_chunk_mut()?);
        kernel.prefetch(block);
        valid = valid.and(solve(kernel, block, out));
    }
    Some(kernel.all(valid))
}

/// Answers one block. Returns all ones in the lane of each valid grid.
#[inline(always)]
fn solve<const N: usize, K: Kernel<N>>(
    kernel: K,
    block: &[Rows; N],
    out: &mut [u8; N],
) -> K::Lanes {
    let cells = kernel.load(block);

    // A saturating sum cannot wrap round to nine.
    let [nw, n, ne, w, centre, e, sw, s, se] = cells;
    let edges = n.saturating_add(s).saturating_add(w.saturating_add(e));
    let mut total = edges;
    for stones in [nw, ne, centre, sw, se] {
        total = total.saturating_add(stones);
    }
    let valid = total.equals(kernel.splat(STONES));

    let moves = fewest_moves(cells, [kernel.splat(1); 9], edges - kernel.splat(4));
    kernel.store(moves, valid, out);
    valid
}
