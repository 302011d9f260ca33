//! Shortest plans, found by asking the table which moves bring the answer down.
//!
//! Which moves do so is unpredictable, so it is faster to try them all than to branch.

use core::iter::FusedIterator;

use super::Move;
use super::legal::LegalMoves;
use super::numbered::{self, MoveSet};
use crate::grid::Grid;
use crate::table::lookup;

impl Grid {
    /// One shortest plan: [`minimum_moves`](Self::minimum_moves) moves, to play in order.
    ///
    /// Each move lifts a spare stone from the first cell in reading order that holds two or more.
    /// It goes to the first neighbour in reading order that brings the answer down.
    ///
    /// # Which hint to call
    ///
    /// - `moves().next()` gives one hint, and costs only that one move.
    /// - [`formula::next_move`](crate::formula::next_move) gives the same hint without the table.
    /// - [`best_moves`](Self::best_moves) gives them all. It tries every move before it returns,
    ///   even if you take only the first.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// let grid = Grid::new([[1, 1, 0], [1, 1, 1], [1, 2, 1]])?;
    /// let plan: Vec<String> = grid.moves().map(|step| step.to_string()).collect();
    /// assert_eq!(plan, ["(2,1) to (1,1)", "(1,1) to (0,1)", "(0,1) to (0,2)"]);
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    #[inline]
    pub fn moves(self) -> Moves {
        Moves { bits: self.bits(), remaining: self.minimum_moves() }
    }

    /// Every legal move that brings the answer down, by source and then by destination in reading
    /// order. Some of them may lift a cell's only stone. See
    /// [which hint to call](Self::moves).
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// let grid = Grid::new([[2, 1, 0], [1, 1, 1], [1, 1, 1]])?;
    /// let hints: Vec<String> = grid.best_moves().map(|step| step.to_string()).collect();
    /// assert_eq!(hints, ["(0,0) to (0,1)", "(0,1) to (0,2)"]);
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    #[inline]
    pub fn best_moves(self) -> BestMoves {
        let answer = self.minimum_moves();
        let mut best = 0;
        for number in (0..numbered::COUNT).rev() {
            best = 2 * best + helps(self.bits(), answer, number);
        }
        BestMoves(LegalMoves { remaining: MoveSet(best & MoveSet::legal(self).0) })
    }
}

/// 1 if this move brings the answer down, and 0 if not. For an illegal move, it may be either.
#[inline(always)]
fn helps(bits: u64, answer: u8, number: usize) -> u32 {
    u32::from(lookup(numbered::after(bits, number)) < answer)
}

/// The iterator returned by [`Grid::moves`].
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Moves {
    bits: u64,
    remaining: u8,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let answer = self.remaining;
        self.remaining = answer.checked_sub(1)?;

        // One of the cell's own two to four moves helps. So a try that runs past them is never the
        // first to help, and the fourth needs no try.
        let (first, _) = numbered::from_first_spare(self.bits);
        let helping = helps(self.bits, answer, first)
            | helps(self.bits, answer, first + 1) << 1
            | helps(self.bits, answer, first + 2) << 2
            | 1 << 3;
        let number = first + helping.trailing_zeros() as usize;
        self.bits = numbered::after(self.bits, number);
        numbered::step(number)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining.into(), Some(self.remaining.into()))
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}

/// The iterator returned by [`Grid::best_moves`].
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct BestMoves(LegalMoves);

impl Iterator for BestMoves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for BestMoves {}

impl FusedIterator for BestMoves {}
