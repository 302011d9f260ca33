//! A closed-form formula, with no table and no loop that depends on the grid.
//!
//! It takes little flash, and has no data that other work could push out of the cache.

pub(crate) mod generic;
mod ring;

use crate::error::GridError;
use crate::grid::{Grid, Rows, STONES, flatten, total};
use crate::moves::{Move, numbered};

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

/// The same as [`Grid::minimum_moves`], by the formula. The grid is already validated, so this
/// cannot fail.
///
/// # Examples
///
/// ```
/// use stone_moves::{Grid, formula};
///
/// let grid = Grid::new([[1, 3, 0], [1, 0, 0], [1, 0, 3]])?;
/// assert_eq!(formula::minimum_moves(grid), 4);
/// # Ok::<(), stone_moves::GridError>(())
/// ```
#[inline(always)]
#[must_use]
pub const fn minimum_moves(grid: Grid) -> u8 {
    ring::fewest_moves(grid.cells())
}

/// A hint that needs no table: the first move of [`Grid::moves`], or `None` if the grid is solved.
///
/// It always lifts a spare stone, and works the formula out four times at most.
///
/// # Examples
///
/// ```
/// use stone_moves::{Grid, formula};
///
/// let grid = Grid::new([[1, 1, 0], [1, 1, 1], [1, 2, 1]])?;
/// assert_eq!(formula::next_move(grid).unwrap().to_string(), "(2,1) to (1,1)");
/// assert_eq!(formula::next_move(Grid::SOLVED), None);
/// # Ok::<(), stone_moves::GridError>(())
/// ```
#[inline]
#[must_use]
pub fn next_move(grid: Grid) -> Option<Move> {
    let answer = minimum_moves(grid);
    if answer == 0 {
        return None;
    }
    let (first, last) = numbered::from_first_spare(grid.bits());
    for number in first..last {
        let next = Grid::from_bits(numbered::after(grid.bits(), number));
        if minimum_moves(next) < answer {
            return numbered::step(number);
        }
    }
    numbered::step(last)
}
