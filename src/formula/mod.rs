//! A closed-form formula, with no table and no loop that depends on the grid.
//!
//! Choose it if your program works on enough other data between calls to push the table out of
//! cache, or if flash is short.

pub(crate) mod generic;

use crate::error::GridError;
use crate::grid::{Rows, STONES, total};

// A `const fn` cannot call `generic`'s trait methods, so this is a second copy. It puts the four
// choices for north and south side by side in the bytes of a `u32`, which is a third faster.
const ALL: u32 = u32::from_le_bytes([1, 1, 1, 1]);
const NORTH_HIGH: u32 = u32::from_le_bytes([0, 0, 1, 1]);
const SOUTH_HIGH: u32 = u32::from_le_bytes([0, 1, 0, 1]);
const TOP_BITS: u32 = 0x80 * ALL;

/// The fewest moves that leave one stone in every cell, by the formula.
///
/// # Errors
///
/// [`GridError::WrongTotal`] unless the cells add up to nine.
///
/// # Examples
///
/// ```
/// use stone_moves::formula;
///
/// assert_eq!(formula::minimum_stone_moves(&[[1, 1, 0], [1, 1, 1], [1, 2, 1]]), Ok(3));
/// ```
#[inline(always)]
pub const fn minimum_stone_moves(grid: &Rows) -> Result<u8, GridError> {
    // The formula loads each cell anyway, so a plain sum is the fastest validation.
    let stones = total::of_rows(grid);
    if stones != STONES as u32 {
        return Err(total::wrong(stones));
    }
    let [[nw, n, ne], [w, _, e], [sw, s, se]] = *grid;
    let sides = (column(nw, w, sw) + column(ne, e, se)).to_le_bytes();

    let [north, south, west, east] = [surplus(n), surplus(s), surplus(w), surplus(e)];
    let north_low = max(sides[0] as i32, sides[1] as i32 + south);
    let north_high = max(sides[2] as i32, sides[3] as i32 + south) + north;
    Ok((2 * max(north_low, north_high) - (north + south + west + east)) as u8)
}

/// The best gain from one side's edge and corners, a byte for each choice of north and south.
#[inline(always)]
const fn column(top: u8, edge: u8, bottom: u8) -> u32 {
    let [top, edge, bottom] = [top as u32, edge as u32, bottom as u32];
    let low = (top == 0) as u32 * (ALL - NORTH_HIGH) + (bottom == 0) as u32 * (ALL - SOUTH_HIGH);
    let spares = top.saturating_sub(1) * NORTH_HIGH + bottom.saturating_sub(1) * SOUTH_HIGH;

    // Each byte is 128 plus the high edge's lead, so its top bit says whether to take the lead.
    let lead = (TOP_BITS - ALL) + edge * ALL + spares - low;
    let ahead = lead & TOP_BITS;
    low + (lead & (ahead - (ahead >> 7)))
}

#[inline(always)]
const fn surplus(stones: u8) -> i32 {
    stones as i32 - 1
}

#[inline(always)]
const fn max(a: i32, b: i32) -> i32 {
    if a > b { a } else { b }
}
