//! The dense numbering of grids, in ascending lexicographic order of their cells.

use core::iter::FusedIterator;
use core::ops::Range;

use crate::grid::{Grid, STONES, total};

/// `LATER[cell][stones]` counts the grids that agree with a grid before `cell`, but have more in
/// that cell. `stones` is what the grid holds up to and including the cell.
///
/// Each row has room for any four bits, which spares a bounds check. The ninth cell has no choice.
static LATER: [[u16; 16]; 8] = {
    let mut later = [[0; 16]; 8];
    let mut cell = 8;
    while cell > 0 {
        cell -= 1;
        let mut stones = STONES as usize;
        while stones > 0 {
            stones -= 1;
            // The cell takes exactly one more stone, or else at least two more.
            let one_more = if cell < 7 { later[cell + 1][stones] } else { 1 };
            later[cell][stones] = one_more + later[cell][stones + 1];
        }
    }
    later
};

#[inline(always)]
const fn later(cell: usize, stones: u8) -> u16 {
    LATER[cell % 8][stones as usize % 16]
}

impl Grid {
    /// The number of grids.
    pub const COUNT: u16 = 1 + Self::from_bits(0).grids_after();

    /// This grid's rank among all grids in ascending lexicographic order of their cells: a
    /// number below [`COUNT`](Self::COUNT), for side tables and random draws.
    ///
    /// Indices are safe to store: they are the same in every release and on every target.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// let grid = Grid::new([[1, 1, 0], [1, 1, 1], [1, 2, 1]])?;
    /// assert_eq!(grid.index(), 14_885);
    /// assert_eq!(Grid::from_index(14_885), Some(grid));
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn index(self) -> u16 {
        Self::COUNT - 1 - self.grids_after()
    }

    #[inline(always)]
    const fn grids_after(self) -> u16 {
        let [a, b, c, d, e, f, g, h] = total::running(self.bits());
        let first_half = later(0, a) + later(1, b) + later(2, c) + later(3, d);
        let second_half = later(4, e) + later(5, f) + later(6, g) + later(7, h);
        first_half + second_half
    }

    /// The grid with this [`index`](Self::index), or `None` from [`COUNT`](Self::COUNT) up.
    ///
    /// This is for random draws and side tables. It searches, and takes many times as long as a
    /// lookup, so a hot loop should store [keys](Self::pack) instead.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// assert_eq!(Grid::from_index(0).map(Grid::rows), Some([[0, 0, 0], [0, 0, 0], [0, 0, 9]]));
    /// assert_eq!(Grid::from_index(Grid::COUNT), None);
    /// ```
    #[must_use]
    pub const fn from_index(index: u16) -> Option<Self> {
        let Some(mut grids_after) = (Self::COUNT - 1).checked_sub(index) else { return None };
        let mut cells = [0; 8];
        let mut stones = 0;
        let mut cell = 0;
        while cell < 8 {
            // The cell takes the fewest stones that do not leave too many grids after it.
            while later(cell, stones) > grids_after {
                cells[cell] += 1;
                stones += 1;
            }
            grids_after -= later(cell, stones);
            cell += 1;
        }
        Some(Self::from_bits(u64::from_le_bytes(cells)))
    }

    /// Every grid, in order of [`index`](Self::index).
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// assert_eq!(Grid::all().len(), 24_310);
    /// assert_eq!(Grid::all().map(Grid::minimum_moves).max(), Some(18));
    /// ```
    #[inline]
    pub fn all() -> Grids {
        Grids { indices: 0..Self::COUNT }
    }
}

/// The iterator returned by [`Grid::all`].
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Grids {
    indices: Range<u16>,
}

impl Iterator for Grids {
    type Item = Grid;

    #[inline]
    fn next(&mut self) -> Option<Grid> {
        self.indices.next().and_then(Grid::from_index)
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Grid> {
        self.indices.nth(n).and_then(Grid::from_index)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl DoubleEndedIterator for Grids {
    #[inline]
    fn next_back(&mut self) -> Option<Grid> {
        self.indices.next_back().and_then(Grid::from_index)
    }
}

impl ExactSizeIterator for Grids {}

impl FusedIterator for Grids {}
