//! A batch that is shorter than a block. It reads no table, which may have left the cache.
//!
//! Its block is made of groups of four grids. A group that would end after the batch moves back to
//! end with it. So every lane holds a grid of the batch, and validity needs no mask.

use core::ops::Range;

use super::{Kernel, solve};
use crate::batch::one_by_one;
use crate::formula;
use crate::grid::Rows;

const GROUP_GRIDS: usize = 4;

pub(super) type Group = [Rows; GROUP_GRIDS];

/// Fills `out` and tells whether every grid was valid, if there is no whole block.
#[inline(always)]
pub(super) fn fill<const N: usize>(
    kernel: impl Kernel<N>,
    grids: &[Rows],
    out: &mut [u8],
) -> Option<bool> {
    if grids.len() < GROUP_GRIDS {
        return Some(by_formula(grids, out));
    }
    // Never true. Knowing that, the compiler drops the bounds check of each group.
    if grids.len() >= N || grids.len() != out.len() {
        return None;
    }
    let mut answers = [0; N];
    let valid = solve(kernel, kernel.gather(grids)?, &mut answers);
    // The widest block has eight groups. A build for size would not unroll a loop over them.
    copy_group(&answers, 0, out);
    copy_group(&answers, 1, out);
    copy_group(&answers, 2, out);
    copy_group(&answers, 3, out);
    copy_group(&answers, 4, out);
    copy_group(&answers, 5, out);
    copy_group(&answers, 6, out);
    copy_group(&answers, 7, out);
    Some(kernel.all(valid))
}

/// Not inlined, so that a call with a group does not pay for the formula's registers.
#[inline(never)]
fn by_formula(grids: &[Rows], out: &mut [u8]) -> bool {
    one_by_one(grids, out, formula::minimum_stone_moves)
}

/// The grids of group `k`.
#[inline(always)]
pub(super) fn group(grids: &[Rows], k: usize) -> Option<&Group> {
    grids.get(place(k, grids.len()))?.first_chunk()
}

/// Copies the answers of group `k` to their slots, if the block has such a group.
#[inline(always)]
fn copy_group(answers: &[u8], k: usize, out: &mut [u8]) -> Option<()> {
    let answers: &[u8; GROUP_GRIDS] = answers.get(k * GROUP_GRIDS..)?.first_chunk()?;
    let slots: &mut [u8; GROUP_GRIDS] = out.get_mut(place(k, out.len()))?.first_chunk_mut()?;
    *slots = *answers;
    Some(())
}

/// Where group `k` lies in a batch of this length, which is a group or more.
#[inline(always)]
fn place(k: usize, length: usize) -> Range<usize> {
    let start = (k * GROUP_GRIDS).min(length - GROUP_GRIDS);
    start..start + GROUP_GRIDS
}
