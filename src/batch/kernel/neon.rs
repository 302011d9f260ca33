//! The NEON kernel: 16 grids at a time.
//!
//! It is compiled only for targets on which every processor has NEON.

use core::arch::aarch64::*;
use core::hint::black_box;

use super::Kernel;
use super::lanes::lanes;
use super::short::{self, group};
use crate::batch::INVALID;
use crate::grid::Rows;

const LANES: usize = 16;

/// Where each grid's top row is, among a block's 48 rows.
const TOP_ROWS: [u8; LANES] = [0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 42, 45];

/// Fills `out` and tells whether every grid was valid.
pub(crate) fn try_fill(grids: &[Rows], out: &mut [u8]) -> Option<bool> {
    if grids.len() < LANES { fill_short(grids, out) } else { super::fill(Neon, grids, out) }
}

/// A function of its own, so that whole blocks do not pay for its registers and its stack.
#[inline(never)]
fn fill_short(grids: &[Rows], out: &mut [u8]) -> Option<bool> {
    short::fill(Neon, grids, out)
}

#[derive(Clone, Copy)]
struct Neon;

lanes! {
    uint8x16_t,
    add: vaddq_u8,
    sub: vsubq_u8,
    larger: signed_max,
    excess: vqsubq_u8,
    saturating_add: vqaddq_u8,
    equals: vceqq_u8,
    and: vandq_u8,
}

#[inline(always)]
unsafe fn signed_max(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
    // SAFETY: the target has NEON.
    unsafe { vreinterpretq_u8_s8(vmaxq_s8(vreinterpretq_s8_u8(a), vreinterpretq_s8_u8(b))) }
}

impl Kernel<LANES> for Neon {
    type Lanes = Lanes;

    #[inline(always)]
    fn splat(self, byte: u8) -> Lanes {
        // SAFETY: the target has NEON.
        unsafe { Lanes::new(vdupq_n_u8(byte)) }
    }

    /// Three loads split the block's 48 rows by column, and lookups split each column by row.
    #[inline(always)]
    fn load(self, block: &[Rows; LANES]) -> [Lanes; 9] {
        let start = block.as_ptr().cast::<u8>();
        // SAFETY: the target has NEON. A block has 144 bytes, and the last load ends at 96 + 48.
        unsafe {
            let [a, b, c] = [vld3q_u8(start), vld3q_u8(start.add(48)), vld3q_u8(start.add(96))];
            let [nw, w, sw] = split_by_row(uint8x16x3_t(a.0, b.0, c.0));
            let [n, centre, s] = split_by_row(uint8x16x3_t(a.1, b.1, c.1));
            let [ne, e, se] = split_by_row(uint8x16x3_t(a.2, b.2, c.2));
            Lanes::nine([nw, n, ne, w, centre, e, sw, s, se])
        }
    }

    /// A load takes more rows than a group has, so the groups are copied side by side first.
    #[inline(always)]
    fn gather(self, grids: &[Rows]) -> Option<[Lanes; 9]> {
        let groups = [*group(grids, 0)?, *group(grids, 1)?, *group(grids, 2)?, *group(grids, 3)?];
        // Seeing through the copy, LLVM trades the loads for a move of each byte.
        Some(self.load(black_box(&groups).as_flattened().first_chunk()?))
    }

    #[inline(always)]
    fn store(self, moves: Lanes, valid: Lanes, out: &mut [u8; LANES]) {
        // SAFETY: the target has NEON, and `out` is as long as the vector stored in it.
        unsafe {
            vst1q_u8(out.as_mut_ptr(), vbslq_u8(valid.get(), moves.get(), vdupq_n_u8(INVALID)))
        }
    }

    #[inline(always)]
    fn all(self, valid: Lanes) -> bool {
        // SAFETY: the target has NEON.
        unsafe { vminvq_u8(valid.get()) == u8::MAX }
    }
}

/// From one column of 48 rows, to that column's top, middle and bottom cells.
#[inline(always)]
fn split_by_row(column: uint8x16x3_t) -> [uint8x16_t; 3] {
    // SAFETY: the target has NEON, and `TOP_ROWS` is as long as a vector.
    unsafe {
        let top = vld1q_u8(TOP_ROWS.as_ptr());
        let (middle, bottom) = (vaddq_u8(top, vdupq_n_u8(1)), vaddq_u8(top, vdupq_n_u8(2)));
        [vqtbl3q_u8(column, top), vqtbl3q_u8(column, middle), vqtbl3q_u8(column, bottom)]
    }
}
