//! Shortest plans, found by asking the table which moves bring the answer down.
//!
//! Which moves do so is unpredictable, so it is faster to try them all than to branch.

use core::iter::FusedIterator;

use super::legal::{LegalMoves, ON_GRID, neighbour};
use super::{Cell, Move, carry};
use crate::grid::Grid;
use crate::table::lookup;

/// The bits of a grid that are set only in cells of two stones or more.
const SPARES: u64 = 0xfefe_fefe_fefe_fefe;

impl Grid {
    /// One shortest plan: [`minimum_moves`](Self::minimum_moves) moves, to play in order.
    ///
    /// Each move lifts a spare stone from the first cell in reading order that holds two or more.
    /// It goes to the first neighbour in reading order that brings the answer down.
    /// `moves().next()` is the natural hint, and costs only that one move.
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
        Moves { bits: self.bits(), left: self.minimum_moves() }
    }

    /// Every legal move that brings the answer down, by source and then by destination in reading
    /// order. Some of them may lift a cell's only stone.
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
        let (bits, answer) = (self.bits(), self.minimum_moves());
        let mut left = 0;
        for (source, stones) in (0..9).zip(self.cells()) {
            let best = best_directions(bits, answer, source) * u8::from(stones > 0);
            left |= u64::from(best) << (4 * source);
        }
        BestMoves(LegalMoves { left })
    }
}

/// The directions that bring the answer down, as in `ON_GRID`, if `source` has a stone.
#[inline(always)]
fn best_directions(bits: u64, answer: u8, source: u8) -> u8 {
    let mut best = 0;
    for direction in 0..4 {
        let next = carry(bits, source, neighbour(source, direction));
        best |= u8::from(lookup(next) < answer) << direction;
    }
    best & ON_GRID.get(usize::from(source)).unwrap_or(&0)
}

/// The iterator returned by [`Grid::moves`].
#[derive(Clone, Debug)]
#[must_use = "iterators do nothing unless consumed"]
pub struct Moves {
    bits: u64,
    left: u8,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.left == 0 {
            return None;
        }
        // Every shortest plan takes a stone from each cell that has a spare, and may do so first.
        // With no spare in the first eight cells, this comes to 8: the ninth.
        let source = (self.bits & SPARES).trailing_zeros() as u8 / 8;
        let direction = best_directions(self.bits, self.left, source).trailing_zeros();
        let target = neighbour(source, direction);
        self.bits = carry(self.bits, source, target);
        self.left -= 1;
        Some(Move { from: Cell::at(source), to: Cell::at(target) })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left.into(), Some(self.left.into()))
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

    #[inline]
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
