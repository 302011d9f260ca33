//! The bitmask dynamic program that fills the tables.
//!
//! It pairs the `n` spare stones with the `n` empty cells at the least total distance, in
//! O(2ⁿ·n) steps with no table. As `n` is at most 8, its working memory fits on the stack.

use crate::error::GridError;
use crate::grid::{Cells, Grid, Rows};

/// With all nine stones in one cell, eight are spare.
const MAX_SPARES: usize = 8;

/// Above any answer, with room to add a cost.
const UNSOLVED: u8 = 100;

/// The fewest moves that leave one stone in every cell, by dynamic programming.
///
/// # Errors
///
/// [`GridError::WrongTotal`] unless the cells add up to nine.
///
/// # Examples
///
/// ```
/// use stone_moves::dp;
///
/// assert_eq!(dp::minimum_stone_moves(&[[1, 1, 0], [1, 1, 1], [1, 2, 1]]), Ok(3));
/// ```
#[inline]
pub fn minimum_stone_moves(grid: &Rows) -> Result<u8, GridError> {
    Grid::new(*grid).map(solve)
}

pub(crate) fn solve(grid: Grid) -> u8 {
    let cells = grid.cells();
    // A copy for each size has loops of fixed length, which unroll and do not mispredict.
    match cells.iter().filter(|&&stones| stones == 0).count() {
        0 => 0,
        1 => pair_up::<1>(&cells),
        2 => pair_up::<2>(&cells),
        3 => pair_up::<3>(&cells),
        4 => pair_up::<4>(&cells),
        5 => pair_up::<5>(&cells),
        6 => pair_up::<6>(&cells),
        7 => pair_up::<7>(&cells),
        _ => pair_up::<MAX_SPARES>(&cells),
    }
}

/// The least cost of pairing `N` spare stones with `N` empty cells.
fn pair_up<const N: usize>(cells: &Cells) -> u8 {
    let spares = list::<N>(cells, |stones| stones.saturating_sub(1));
    let empties = list::<N>(cells, |stones| u8::from(stones == 0));
    let costs = spares.map(|from| empties.map(|to| from.0.abs_diff(to.0) + from.1.abs_diff(to.1)));

    // `least[set]` is the cheapest way to fill that set of empty cells with the first spares.
    let mut least = [UNSOLVED; 1 << MAX_SPARES];
    least[0] = 0;
    for set in 1_usize..1 << N {
        // This changes nothing, but spares the bounds checks in builds that optimise for size.
        let set = set % least.len();
        let last_spare = (set.count_ones() as usize - 1).min(N - 1);
        let mut best = UNSOLVED;
        for (empty, cost) in costs[last_spare].iter().enumerate() {
            // For a cell outside the set this reads `least[set]` itself, which is still unsolved.
            best = best.min(least[set & !(1 << empty)] + cost);
        }
        least[set] = best;
    }
    least[(1 << N) - 1]
}

/// Lists each cell's row and column as often as `copies` says, without branching on the grid.
#[inline]
fn list<const N: usize>(cells: &Cells, copies: impl Fn(u8) -> u8) -> [(u8, u8); N] {
    // An entry's cell is the number of cells whose entries all come before it.
    let mut list = [0; MAX_SPARES];
    let mut listed = 0;
    for &stones in cells {
        listed += copies(stones);
        for (cell, entry) in list.iter_mut().zip(0..) {
            *cell += u8::from(listed <= entry);
        }
    }
    core::array::from_fn(|entry| list.get(entry).map_or((0, 0), |cell| (cell / 3, cell % 3)))
}
