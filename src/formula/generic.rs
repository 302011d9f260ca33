//! The formula for any goal and any number type, shared by `distance` and the vector kernels.
//!
//! Put the centre at height 0 and each edge cell one step *low* or *high*. The fewest moves are
//! the best of those 16 choices, where a choice scores twice its gain less the edges' total
//! surplus. It gains the surplus of each high edge, the spare stones of each corner between two
//! high edges, and the lack of each corner between two low ones. `docs/design.md` has the proof.

use core::ops::{Add, Sub};

/// A signed count of stones, or a vector of them. Each value comes from another, so code that is
/// generic over this cannot make a vector on a processor that has none.
pub(crate) trait Stones: Copy + Add<Output = Self> + Sub<Output = Self> {
    fn larger(self, other: Self) -> Self;

    /// `self - other`, or zero if that is less. Neither is negative.
    fn excess(self, other: Self) -> Self;
}

/// The fewest moves between two grids of equal total, with their cells in reading order.
/// `edge_surplus` is what the four edge cells hold less what they should: callers that have added
/// up the cells have most of it already.
///
/// Always inlined, so that vector code stays inside the function that enables its instructions.
#[inline(always)]
pub(crate) fn fewest_moves<T: Stones>(have: [T; 9], want: [T; 9], edge_surplus: T) -> T {
    let [north, south] = [have[1] - want[1], have[7] - want[7]];
    let [west, east] = [have[3] - want[3], have[5] - want[5]];

    // With north and south fixed, west and east choose independently.
    let w = column(west, [have[0], have[6]], [want[0], want[6]]);
    let e = column(east, [have[2], have[8]], [want[2], want[8]]);
    let north_low = (w[0] + e[0]).larger(w[1] + e[1] + south);
    let north_high = (w[2] + e[2]).larger(w[3] + e[3] + south) + north;

    let gain = north_low.larger(north_high);
    gain + gain - edge_surplus
}

/// The best gain from one side's edge and its top and bottom corners, for north and south in turn
/// low and low, low and high, high and low, high and high.
#[inline(always)]
fn column<T: Stones>(surplus: T, have: [T; 2], want: [T; 2]) -> [T; 4] {
    let [top_spare, bottom_spare] = [have[0].excess(want[0]), have[1].excess(want[1])];
    let [top_lack, bottom_lack] = [want[0].excess(have[0]), want[1].excess(have[1])];
    let zero = want[0].excess(want[0]);
    // This edge low, or else high.
    [
        (top_lack + bottom_lack).larger(surplus),
        top_lack.larger(surplus + bottom_spare),
        bottom_lack.larger(surplus + top_spare),
        zero.larger(surplus + top_spare + bottom_spare),
    ]
}
