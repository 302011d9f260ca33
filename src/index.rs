//! The dense numbering of grids, in ascending lexicographic order of their cells.

use core::iter::FusedIterator;
use core::ops::Range;

use crate::grid::{Grid, STONES};

/// `WAYS[cell][stones]` counts the ways to share `stones` among `cell` and the cells after it.
static WAYS: [[u16; 10]; 9] = {
    let mut ways = [[1; 10]; 9];
    let mut cell = 8;
    while cell > 0 {
        cell -= 1;
        let mut stones = 1;
        while stones <= STONES as usize {
            // Either this cell takes no more stones, or it takes at least one more.
            ways[cell][stones] = ways[cell + 1][stones] + ways[cell][stones - 1];
            stones += 1;
        }
    }
    ways
};

#[inline]
const fn ways(cell: usize, stones: u8) -> u16 {
    // Always true. It keeps a panic out of builds that fail to see so.
    if cell < WAYS.len() && stones <= STONES { WAYS[cell][stones as usize] } else { 0 }
}

impl Grid {
    /// The number of grids.
    pub const COUNT: u16 = WAYS[0][STONES as usize];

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
    #[inline]
    #[must_use]
    pub const fn index(self) -> u16 {
        let cells = self.cells();
        let (mut index, mut left, mut cell) = (0, STONES, 0);
        // The ninth cell has no choice.
        while cell < 8 {
            // Of the grids that agree so far, those with fewer stones here come first.
            index += ways(cell, left) - ways(cell, left - cells[cell]);
            left -= cells[cell];
            cell += 1;
        }
        index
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
    pub const fn from_index(mut index: u16) -> Option<Self> {
        if index >= Self::COUNT {
            return None;
        }
        let (mut cells, mut left, mut cell) = ([0; 8], STONES, 0);
        while cell < 8 {
            // Pass over the grids in which this cell takes no more stones.
            while let Some(rest) = index.checked_sub(ways(cell + 1, left)) {
                index = rest;
                cells[cell] += 1;
                left -= 1;
            }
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
