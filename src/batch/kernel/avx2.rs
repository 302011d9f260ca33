//! The AVX2 kernel: 32 grids at a time.
//!
//! Every `unsafe fn` here needs a processor with AVX2, and nothing more of its caller.

use core::arch::x86_64::*;
use core::hint::black_box;

use super::Kernel;
use super::lanes::lanes;
use super::short::{self, Group, group};
use crate::batch::INVALID;
use crate::grid::Rows;

cpufeatures::new!(has_avx2, "avx2");

const LANES: usize = 32;

type Block = [Rows; LANES];

/// A block is eight groups of four grids, A to D.
const GROUP_BYTES: usize = size_of::<Group>();

/// Asking for input this far ahead saves time once it outgrows the caches.
const PREFETCH_BYTES: usize = 2048;

const CACHE_LINE_BYTES: usize = 64;

/// Fills `out` and tells whether every grid was valid, if the processor has AVX2.
pub(crate) fn try_fill(grids: &[Rows], out: &mut [u8]) -> Option<bool> {
    if !has_avx2::get() {
        return None;
    }
    // SAFETY: the processor has AVX2.
    unsafe { fill(grids, out) }
}

#[target_feature(enable = "avx2")]
unsafe fn fill(grids: &[Rows], out: &mut [u8]) -> Option<bool> {
    if grids.len() < LANES {
        // SAFETY: the caller has checked for AVX2.
        return unsafe { fill_short(grids, out) };
    }
    // SAFETY: the caller has checked for AVX2.
    super::fill(unsafe { Avx2::new() }, grids, out)
}

/// A function of its own, so that whole blocks do not pay for its registers and its stack.
#[inline(never)]
#[target_feature(enable = "avx2")]
unsafe fn fill_short(grids: &[Rows], out: &mut [u8]) -> Option<bool> {
    // SAFETY: the caller has checked for AVX2.
    short::fill(unsafe { Avx2::new() }, grids, out)
}

/// Proof that the processor has AVX2. It holds the shuffles of the transposition.
#[derive(Clone, Copy)]
struct Avx2(&'static [Shuffle; 3]);

impl Avx2 {
    #[inline(always)]
    unsafe fn new() -> Self {
        // Seeing these constants, LLVM trades the shuffles round them for slower ones.
        Self(black_box(&SHUFFLES))
    }
}

lanes! {
    __m256i,
    add: _mm256_add_epi8,
    sub: _mm256_sub_epi8,
    larger: _mm256_max_epi8,
    excess: _mm256_subs_epu8,
    saturating_add: _mm256_adds_epu8,
    equals: _mm256_cmpeq_epi8,
    and: _mm256_and_si256,
}

impl Kernel<LANES> for Avx2 {
    type Lanes = Lanes;

    #[inline(always)]
    fn splat(self, byte: u8) -> Lanes {
        // SAFETY: `self` proves AVX2.
        unsafe { Lanes::new(_mm256_set1_epi8(byte as i8)) }
    }

    /// A block covers four and a half cache lines.
    #[inline(always)]
    fn prefetch(self, block: &Block) {
        let ahead = block.as_ptr().cast::<i8>().wrapping_add(PREFETCH_BYTES);
        // SAFETY: a prefetch cannot fault, whatever its address.
        unsafe {
            _mm_prefetch::<_MM_HINT_T0>(ahead);
            _mm_prefetch::<_MM_HINT_T0>(ahead.wrapping_add(CACHE_LINE_BYTES));
            _mm_prefetch::<_MM_HINT_T0>(ahead.wrapping_add(2 * CACHE_LINE_BYTES));
            _mm_prefetch::<_MM_HINT_T0>(ahead.wrapping_add(3 * CACHE_LINE_BYTES));
            _mm_prefetch::<_MM_HINT_T0>(ahead.wrapping_add(4 * CACHE_LINE_BYTES));
        }
    }

    #[inline(always)]
    fn load(self, block: &Block) -> [Lanes; 9] {
        const { assert!(size_of::<Block>() == size_of::<[Group; 8]>()) };
        // SAFETY: `self` proves AVX2, and a block is eight groups.
        unsafe {
            let [a, b, c, d, e, f, g, h] = &*block.as_ptr().cast::<[Group; 8]>();
            let middles = transpose([a, b, c, d, e, f, g, h], self.0);
            with_ends(middles, group_ends(block), self.0)
        }
    }

    /// Loads each group from where it lies. To copy the grids into a padded block would take twice
    /// as long: it calls `memcpy`, and loads what it has just stored in pieces.
    #[inline(always)]
    fn gather(self, grids: &[Rows]) -> Option<[Lanes; 9]> {
        let groups = [
            group(grids, 0)?,
            group(grids, 1)?,
            group(grids, 2)?,
            group(grids, 3)?,
            group(grids, 4)?,
            group(grids, 5)?,
            group(grids, 6)?,
            group(grids, 7)?,
        ];
        // SAFETY: `self` proves AVX2.
        unsafe {
            let middles = transpose(groups, self.0);
            Some(with_ends(middles, gather_ends(groups), self.0))
        }
    }

    #[inline(always)]
    fn store(self, moves: Lanes, valid: Lanes, out: &mut [u8; LANES]) {
        // SAFETY: `self` proves AVX2, and `out` is as long as the vector stored in it.
        unsafe {
            let moves = _mm256_blendv_epi8(self.splat(INVALID).get(), moves.get(), valid.get());
            let moves = _mm256_permute4x64_epi64::<0xd8>(moves);
            let moves = _mm256_shuffle_epi8(moves, load(&IN_ORDER));
            _mm256_storeu_si256(out.as_mut_ptr().cast(), moves);
        }
    }

    #[inline(always)]
    fn all(self, valid: Lanes) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_epi8(valid.get()) == -1 }
    }
}

/// Turns 32 grids into a vector for each of cells 0 to 6, and one for cells 7 and 8 of B and C.
///
/// Shuffles stay within a vector's halves, so the load is placed to suit them. The middle 32
/// bytes of a group put all of B and most of A in the low half, and all of C and most of D in the
/// high half. Read backwards, the low half is laid out like the high one; that turns A and B by
/// 180°, which does not change their answers. Pairing each half's two grids cell by cell leaves
/// an 8×8 transposition of two-byte pairs, and the two bytes that the load cut from each end.
///
/// Pair `k` of a cell's vector holds B and A of group `k` in the low half, and C and D in the high.
#[inline(always)]
unsafe fn transpose(groups: [&Group; 8], shuffles: &[Shuffle; 3]) -> [__m256i; 8] {
    // SAFETY: the caller has checked for AVX2.
    unsafe {
        let [pair_up, split_whole, _] = shuffles;
        let pairs = [
            group_middle(groups[0], pair_up),
            group_middle(groups[1], pair_up),
            group_middle(groups[2], pair_up),
            group_middle(groups[3], pair_up),
            group_middle(groups[4], pair_up),
            group_middle(groups[5], pair_up),
            group_middle(groups[6], pair_up),
            group_middle(groups[7], pair_up),
        ];
        let [c0, c1, c2, c3, c4, c5, c6, whole] = interleave(interleave(interleave(pairs)));
        [c0, c1, c2, c3, c4, c5, c6, _mm256_shuffle_epi8(whole, load(split_whole))]
    }
}

/// Completes `transpose` with the ends that it cut off, which are cells 7 and 8 of A and D.
/// It is a step of its own so that the ends load last, or LLVM orders the whole block differently.
#[inline(always)]
unsafe fn with_ends(middles: [__m256i; 8], ends: __m256i, shuffles: &[Shuffle; 3]) -> [Lanes; 9] {
    // SAFETY: the caller has checked for AVX2.
    unsafe {
        let [_, _, split_cut] = shuffles;
        let [c0, c1, c2, c3, c4, c5, c6, whole] = middles;
        let cut = _mm256_shuffle_epi8(ends, load(split_cut));
        let (c7, c8) = (_mm256_unpacklo_epi8(whole, cut), _mm256_unpackhi_epi8(whole, cut));
        Lanes::nine([c0, c1, c2, c3, c4, c5, c6, c7, c8])
    }
}

/// The middle 32 bytes of a group, in pairs.
#[inline(always)]
unsafe fn group_middle(group: &Group, pair_up: &Shuffle) -> __m256i {
    let start = const { within::<Group>(2, size_of::<__m256i>()) };
    // SAFETY: the caller has checked for AVX2, and the load is within the group.
    unsafe {
        let middle = _mm256_loadu_si256(group.as_ptr().byte_add(start).cast());
        _mm256_shuffle_epi8(middle, load(pair_up))
    }
}

/// Three rounds of this transpose 8×8 pairs, in each half.
#[inline(always)]
unsafe fn interleave([a, b, c, d, e, f, g, h]: [__m256i; 8]) -> [__m256i; 8] {
    use {_mm256_unpackhi_epi16 as high, _mm256_unpacklo_epi16 as low};
    // SAFETY: the caller has checked for AVX2.
    unsafe {
        [low(a, e), high(a, e), low(b, f), high(b, f), low(c, g), high(c, g), low(d, h), high(d, h)]
    }
}

/// Pair `k` is the first two bytes of group `k` in the low half, and its last two in the high.
#[inline(always)]
unsafe fn group_ends(block: &Block) -> __m256i {
    // SAFETY: the caller has checked for AVX2.
    unsafe {
        let even = _mm_blend_epi16::<0b0000_0110>(seam::<0>(block), seam::<2>(block));
        let even = _mm_blend_epi16::<0b0001_1000>(even, seam::<4>(block));
        let even = _mm_blend_epi16::<0b0110_0000>(even, seam::<6>(block));
        let even = _mm_blend_epi16::<0b1000_0000>(even, seam::<8>(block));
        let odd = _mm_blend_epi16::<0b0000_1100>(seam::<1>(block), seam::<3>(block));
        let odd = _mm_blend_epi16::<0b0011_0000>(odd, seam::<5>(block));
        let odd = _mm_blend_epi16::<0b1100_0000>(odd, seam::<7>(block));
        let starts = _mm_blend_epi16::<0b1010_1010>(even, odd);
        let ends = _mm_blend_epi16::<0b1010_1010>(odd, even);
        _mm256_set_m128i(ends, starts)
    }
}

/// The eight pairs in which pair `K` starts group `K`, and so pair `K - 1` ends group `K - 1`.
#[inline(always)]
fn seam<const K: usize>(block: &Block) -> __m128i {
    let start = const { within::<Block>(K * (GROUP_BYTES - 2), size_of::<__m128i>()) };
    // SAFETY: the target has SSE2, and the load is within the block.
    unsafe { _mm_loadu_si128(block.as_ptr().byte_add(start).cast()) }
}

/// Gives `start` back, but fails the build if a load from there would leave a `T`.
const fn within<T>(start: usize, bytes: usize) -> usize {
    assert!(start + bytes <= size_of::<T>());
    start
}

/// The same as `group_ends`, for groups that do not lie side by side and so have no seams.
#[inline(always)]
unsafe fn gather_ends([a, b, c, d, e, f, g, h]: [&Group; 8]) -> __m256i {
    // SAFETY: the caller has checked for AVX2.
    unsafe {
        let heads =
            _mm_setr_epi16(head(a), head(b), head(c), head(d), head(e), head(f), head(g), head(h));
        let tails =
            _mm_setr_epi16(tail(a), tail(b), tail(c), tail(d), tail(e), tail(f), tail(g), tail(h));
        _mm256_set_m128i(tails, heads)
    }
}

/// A group's first two bytes.
#[inline(always)]
fn head(group: &Group) -> i16 {
    let [nw, n, _] = group[0][0];
    i16::from_le_bytes([nw, n])
}

/// A group's last two bytes.
#[inline(always)]
fn tail(group: &Group) -> i16 {
    let [_, s, se] = group[3][2];
    i16::from_le_bytes([s, se])
}

/// For each half of a vector, where each byte comes from.
type Shuffle = [[u8; 16]; 2];

/// Cells 0 to 6 of two grids side by side, then cells 7 and 8 of the one that is whole.
const PAIR_UP: Shuffle = [
    [15, 6, 14, 5, 13, 4, 12, 3, 11, 2, 10, 1, 9, 0, 8, 7],
    [0, 9, 1, 10, 2, 11, 3, 12, 4, 13, 5, 14, 6, 15, 7, 8],
];

/// From eight pairs, to cell 7 of each and then cell 8 of each.
const SPLIT: [u8; 16] = [0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15];
const SPLIT_BACKWARDS: [u8; 16] = [1, 3, 5, 7, 9, 11, 13, 15, 0, 2, 4, 6, 8, 10, 12, 14];

/// What `transpose` and `with_ends` need, in the order of use. A's two bytes come backwards.
const SHUFFLES: [Shuffle; 3] = [PAIR_UP, [SPLIT, SPLIT], [SPLIT_BACKWARDS, SPLIT]];

/// From four pairs of B and A and four of C and D, to A, B, C, D four times.
const IN_ORDER: Shuffle = [[1, 0, 8, 9, 3, 2, 10, 11, 5, 4, 12, 13, 7, 6, 14, 15]; 2];

#[inline(always)]
unsafe fn load(shuffle: &Shuffle) -> __m256i {
    // SAFETY: the caller has checked for AVX2, and a `Shuffle` is as long as a vector.
    unsafe { _mm256_loadu_si256(shuffle.as_ptr().cast()) }
}
