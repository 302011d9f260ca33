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
        let [top, middle, bottom] = rows else {
            return Err(GridError::WrongRowCount { rows: rows.len() });
        };
        let top = three_cells(top.as_ref(), 0)?;
        let middle = three_cells(middle.as_ref(), 1)?;
        let bottom = three_cells(bottom.as_ref(), 2)?;

        // A total of nine shows that each cell's low 32 bits are in range, and then the bits above
        // need only be clear. For an `i32` or less, the compiler drops that second test.
        let Tally { bits, stones, any_bits } = Tally::default().row(bottom).row(middle).row(top);
        if stones == u64::from(STONES) && any_bits == i128::from(any_bits as i32) {
            return Ok(Self { bits });
        }
        Err(match first_outside_a_byte(top, middle, bottom) {
            Some((row, col, Some(stones @ ..0))) => GridError::NegativeCell { row, col, stones },
            Some((row, col, Some(stones))) => GridError::OversizedCell { row, col, stones },
            Some((row, col, None)) => GridError::UnreadableCell { row, col },
            None => total::wrong(stones as u32),
        })
    }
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
    fn row<T: Copy + TryInto<i128>>(self, &[left, centre, right]: &[T; 3]) -> Self {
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

#[inline(always)]
fn three_cells<T>(cells: &[T], row: u8) -> Result<&[T; 3], GridError> {
    match cells.first_chunk() {
        Some(three) if cells.len() == 3 => Ok(three),
        _ => Err(GridError::WrongRowLength { row, cells: cells.len() }),
    }
}

/// The row, column and value of the first cell that is no byte. Returning the error itself would
/// hide from the compiler that the result is one, and send every valid grid through memory.
#[cold]
fn first_outside_a_byte<T: Copy + TryInto<i128>>(
    top: &[T; 3],
    middle: &[T; 3],
    bottom: &[T; 3],
) -> Option<(u8, u8, Option<i128>)> {
    let cells = (0..9).zip(super::flatten(&[*top, *middle, *bottom]));
    let mut values = cells.map(|(place, cell)| (place / 3, place % 3, cell.try_into().ok()));
    values.find(|(_, _, value)| !matches!(value, Some(0..=255)))
}
