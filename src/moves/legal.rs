//! The moves that the rules allow. Nothing here reads the table.

use core::iter::FusedIterator;

use super::Move;
use super::numbered::{self, MoveSet};
use crate::grid::Grid;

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
    #[inline(always)]
    pub fn legal_moves(self) -> LegalMoves {
        LegalMoves { remaining: MoveSet::legal(self) }
    }

    /// Each of the [legal moves](Self::legal_moves) in turn, with the grid that it gives. This is
    /// the fast way to expand a node in a search, since nothing is validated. It does not use the
    /// table.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// let grid = Grid::new([[2, 0, 1], [1, 1, 1], [1, 1, 1]])?;
    /// let (step, next) = grid.successors().next().unwrap();
    /// assert_eq!(step.to_string(), "(0,0) to (0,1)");
    /// assert_eq!(next, Grid::SOLVED);
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    #[inline(always)]
    pub fn successors(self) -> Successors {
        Successors { grid: self, remaining: MoveSet::legal(self) }
    }
}

/// The iterator returned by [`Grid::legal_moves`].
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct LegalMoves {
    pub(super) remaining: MoveSet,
}

impl Iterator for LegalMoves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        numbered::step(self.remaining.pop()?)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.remaining.size_hint()
    }
}

impl ExactSizeIterator for LegalMoves {}

impl FusedIterator for LegalMoves {}

/// The iterator returned by [`Grid::successors`].
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Successors {
    grid: Grid,
    remaining: MoveSet,
}

impl Iterator for Successors {
    type Item = (Move, Grid);

    #[inline(always)]
    fn next(&mut self) -> Option<(Move, Grid)> {
        let number = self.remaining.pop()?;
        let step = numbered::step(number)?;
        Some((step, Grid::from_bits(numbered::after(self.grid.bits(), number))))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.remaining.size_hint()
    }
}

impl ExactSizeIterator for Successors {}

impl FusedIterator for Successors {}
