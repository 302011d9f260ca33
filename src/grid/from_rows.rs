//! A grid from rows of any length and any integer type.

use super::{Grid, STONES, total};
use crate::error::GridError;

impl Grid {
    /// Validates a grid of any shape and integer type, such as a `&Vec<Vec<i32>>`.
    ///
    /// # Errors
    ///
    /// The first of these: a wrong number of rows (so empty and one-cell grids are refused), a
    /// row of the wrong length, a negative or oversized cell, a wrong total.
    ///
    /// # Examples
    ///
    /// Some judges expect -1 for a bad grid:
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 {
    ///     Grid::from_rows(&grid).map_or(-1, |grid| grid.minimum_moves().into())
    /// }
    ///
    /// assert_eq!(minimum_moves(vec![vec![1, 3, 0], vec![1, 0, 0], vec![1, 0, 3]]), 4);
    /// assert_eq!(minimum_moves(vec![vec![257, 1, 1], vec![1; 3], vec![1; 3]]), -1);
    /// assert_eq!(minimum_moves(vec![vec![1]]), -1);
    /// assert_eq!(minimum_moves(vec![]), -1);
    /// ```
    #[inline(always)]
    pub fn from_rows<T: Copy + TryInto<i128>>(rows: &[impl AsRef<[T]>]) -> Result<Self, GridError> {
        match bits_if_valid(rows) {
            Some(bits) => Ok(Self { bits }),
            None => Err(refusal(rows)),
        }
    }
}

#[inline(always)]
fn bits_if_valid<T: Copy + TryInto<i128>>(rows: &[impl AsRef<[T]>]) -> Option<u64> {
    let [top, middle, bottom] = rows else { return None };
    let &[nw, n, ne] = top.as_ref() else { return None };
    let &[w, centre, e] = middle.as_ref() else { return None };
    let &[sw, s, se] = bottom.as_ref() else { return None };
    let tally = Tally::default().row(sw, s, se).row(w, centre, e).row(nw, n, ne);

    // A total of nine shows that each cell's low 32 bits are in range, and then the bits above
    // need only be clear. For an `i32` or less, the compiler drops that second test.
    let Tally { bits, stones, any_bits } = tally;
    let is_valid = stones == u64::from(STONES) && any_bits == i128::from(any_bits as i32);
    if is_valid { Some(bits) } else { None }
}

/// The cells so far. They come last first, so that the ninth is shifted out of `bits`.
#[derive(Default)]
struct Tally {
    bits: u64,
    /// The sum of the cells' low 32 bits.
    stones: u64,
    /// The bits that are set in any cell.
    any_bits: i128,
}

impl Tally {
    #[inline(always)]
    fn row<T: TryInto<i128>>(self, left: T, centre: T, right: T) -> Self {
        self.cell(right).cell(centre).cell(left)
    }

    #[inline(always)]
    fn cell(self, cell: impl TryInto<i128>) -> Self {
        let wide = cell.try_into().unwrap_or(-1);
        let low = u64::from(wide as u32);
        Self {
            bits: self.bits << 8 | low,
            stones: self.stones + low,
            any_bits: self.any_bits | wide,
        }
    }
}

/// Why these rows are no grid.
///
/// In a `Result`, the error's fields overlap the `Grid`. If the caller wrote them one by one, it
/// would write a valid grid in the same pieces, and then wait to load it whole.
#[cold]
#[inline(never)]
fn refusal<T: Copy + TryInto<i128>>(rows: &[impl AsRef<[T]>]) -> GridError {
    if rows.len() != 3 {
        return GridError::WrongRowCount { rows: rows.len() };
    }
    for (row, cells) in (0..3).zip(rows) {
        let cells = cells.as_ref().len();
        if cells != 3 {
            return GridError::WrongRowLength { row, cells };
        }
    }
    let mut sum = 0;
    for (row, cells) in (0..3).zip(rows) {
        for (col, &cell) in (0..3).zip(cells.as_ref()) {
            match cell.try_into() {
                Ok(stones @ 0..=255) => sum += stones as u32,
                Ok(stones @ ..0) => return GridError::NegativeCell { row, col, stones },
                Ok(stones) => return GridError::OversizedCell { row, col, stones },
                Err(_) => return GridError::UnreadableCell { row, col },
            }
        }
    }
    total::wrong(sum)
}
