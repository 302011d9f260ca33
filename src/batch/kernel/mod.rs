//! The formula on a block of grids, a byte lane each, for any instruction set.
//!
//! The kernels hold all of the library's `unsafe`. This file has none: a kernel's value proves that
//! its instructions exist, and every vector comes from one.
//!
//! The work on a block has no loop or closure, which a build for size would not unroll or inline.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
#[allow(unused_unsafe, reason = "value intrinsics need `unsafe` on Rust 1.85, but not later")]
mod avx2;
mod lanes;
#[cfg(target_arch = "aarch64")]
#[allow(unsafe_code)]
mod neon;
mod short;

use crate::formula::generic::fewest_moves;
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

    /// A vector for each cell. The grids may take the lanes in any order, and any of them may be
    /// turned by 180°, as AVX2 turns half. So a goal must look the same when it is turned.
    fn load(self, block: &[Rows; N]) -> [Self::Lanes; 9];

    /// The same for the block that a short batch's groups make. `None` if it has no group.
    fn gather(self, grids: &[Rows]) -> Option<[Self::Lanes; 9]>;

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
    let last_block = grids.last_chunk()?;
    let last_slots = out.last_chunk_mut()?;
    let mut valid = solve(kernel, kernel.load(last_block), last_slots);
    let earlier = grids.len() - 1;
    let (mut grids, mut out) = (grids.get(..earlier)?, out.get_mut(..earlier)?);
    while let Some((block, other_grids)) = grids.split_first_chunk() {
        let (slots, other_slots) = out.split_first_chunk_mut()?;
        kernel.prefetch(block);
        valid = valid.and(solve(kernel, kernel.load(block), slots));
        (grids, out) = (other_grids, other_slots);
    }
    Some(kernel.all(valid))
}

/// Answers one block. Returns all ones in the lane of each valid grid.
#[inline(always)]
fn solve<const N: usize, K: Kernel<N>>(
    kernel: K,
    cells: [K::Lanes; 9],
    out: &mut [u8; N],
) -> K::Lanes {
    #[cfg(test)]
    tests::BLOCKS_SOLVED.set(tests::BLOCKS_SOLVED.get() + 1);

    // A saturating sum cannot wrap round to nine.
    let [nw, n, ne, w, centre, e, sw, s, se] = cells;
    let edges = n.saturating_add(s).saturating_add(w.saturating_add(e));
    let upper = edges.saturating_add(nw).saturating_add(ne).saturating_add(centre);
    let valid = upper.saturating_add(sw).saturating_add(se).equals(kernel.splat(STONES));

    // The formula never reads the centre. `[one; 9]` compiles to a loop in a build for size.
    let one = kernel.splat(1);
    let goal = [one, one, one, one, centre, one, one, one, one];
    let moves = fewest_moves(cells, goal, edges - kernel.splat(4));
    kernel.store(moves, valid, out);
    valid
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::cell::Cell;
    use std::vec::Vec;

    use crate::{Grid, Rows, batch, dp};

    std::thread_local!(pub(super) static BLOCKS_SOLVED: Cell<usize> = const { Cell::new(0) });

    /// The table would give the right answers too, so no other test would notice it standing in.
    #[test]
    fn batch_uses_the_kernel_wherever_the_processor_allows() {
        #[cfg(target_arch = "x86_64")]
        let allowed = std::is_x86_feature_detected!("avx2");
        #[cfg(target_arch = "aarch64")]
        let allowed = true;
        let lanes = if cfg!(target_arch = "x86_64") { 32 } else { 16 };

        for length in 1..=64 {
            let grids: Vec<Rows> = Grid::all().take(length).map(Grid::rows).collect();
            let out = &mut [0; 64][..length];
            BLOCKS_SOLVED.set(0);
            assert_eq!(batch::minimum_stone_moves(&grids, out), Ok(()));
            let takes_a_block = allowed && !cfg!(unoptimised) && length >= 4;
            let blocks = if takes_a_block { length.div_ceil(lanes) } else { 0 };
            assert_eq!(BLOCKS_SOLVED.get(), blocks, "{length} grids");
            assert_eq!(super::try_fill(&grids, out), allowed.then_some(true), "{length} grids");
        }
    }

    /// `tests/firmware/run` runs this with a table of wrong answers, to show that none is read.
    #[test]
    fn batch_of_any_length_agrees_with_the_dp() {
        for length in 1..=64 {
            let grids: Vec<Rows> = Grid::all().take(length).map(Grid::rows).collect();
            let answers: Vec<u8> = Grid::all().take(length).map(dp::solve).collect();
            let out = &mut [0; 64][..length];
            assert_eq!(batch::minimum_stone_moves(&grids, out), Ok(()));
            assert_eq!(out, answers);
        }
    }
}
