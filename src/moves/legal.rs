//! The moves that the rules allow. Nothing here reads the table.

use core::iter::FusedIterator;

use super::{Cell, Move};
use crate::grid::Grid;

/// What going up, left, right and down adds to a cell's place in reading order.
const DIRECTIONS: [i8; 4] = [-3, -1, 1, 3];

/// The directions that stay on the grid from each cell, a bit for each, up lowest.
pub(super) const ON_GRID: [u8; 9] =
    [0b1100, 0b1110, 0b1010, 0b1101, 0b1111, 0b1011, 0b0101, 0b0111, 0b0011];

#[inline]
pub(super) fn neighbour(source: u8, direction: u32) -> u8 {
    source.wrapping_add_signed(DIRECTIONS[direction as usize % 4])
}

impl Grid {
    /// Every move that [`apply`](Self::apply) takes, by source and then by destination in reading
    /// order. It does not use the table, so it suits chips with little flash.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// let grid = Grid::new([[9, 0, 0], [0, 0, 0], [0, 0, 0]])?;
    /// let moves: Vec<String> = grid.legal_moves().map(|step| step.to_string()).collect();
    /// assert_eq!(moves, ["(0,0) to (0,1)", "(0,0) to (1,0)"]);
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    #[inline]
    pub fn legal_moves(self) -> LegalMoves {
        let mut left = 0;
        for (source, (stones, directions)) in (0..9).zip(self.cells().into_iter().zip(ON_GRID)) {
            left |= u64::from(directions * u8::from(stones > 0)) << (4 * source);
        }
        LegalMoves { left }
    }
}

/// The iterator returned by [`Grid::legal_moves`].
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct LegalMoves {
    /// Bit `4 * source + direction` for each move to come.
    pub(super) left: u64,
}

impl Iterator for LegalMoves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let bit = self.left.trailing_zeros();
        self.left &= self.left.checked_sub(1)?;
        let source = bit as u8 / 4;
        Some(Move { from: Cell::at(source), to: Cell::at(neighbour(source, bit % 4)) })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.left.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for LegalMoves {}

impl FusedIterator for LegalMoves {}
