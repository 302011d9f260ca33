//! A closed-form formula, with no table and no loop that depends on the grid.
//!
//! Choose it if your program works on enough other data between calls to push the table out of
//! cache, or if flash is short.

pub(crate) mod generic;
mod ring;

use crate::error::GridError;
use crate::grid::{Rows, STONES, flatten, total};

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
    Ok(ring::fewest_moves(flatten(grid)))
}
