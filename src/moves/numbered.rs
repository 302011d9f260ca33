//! The 24 moves between cells that share a side, numbered by source and then by destination.

use core::num::NonZeroU32;

use super::{Cell, Move, move_stone};
use crate::grid::Grid;

/// Twelve sides, each crossed both ways.
pub(super) const COUNT: usize = 24;

/// Each move, by its number.
static MOVES: [Move; COUNT] = {
    let mut moves = [Move { from: Cell::at(0), to: Cell::at(0) }; COUNT];
    let mut number = 0;
    let mut pair = 0;
    while number < COUNT {
        let step = Move { from: Cell::at(pair / 9), to: Cell::at(pair % 9) };
        if Grid::SOLVED.apply(step).is_ok() {
            moves[number] = step;
            number += 1;
        }
        pair += 1;
    }
    moves
};

/// What each move adds to a grid's bits.
static CHANGES: [u64; COUNT] = {
    let mut changes = [0; COUNT];
    let mut number = 0;
    while number < COUNT {
        changes[number] = work_out_change(MOVES[number]);
        number += 1;
    }
    changes
};

/// The number of the first move out of each cell, and then `COUNT`.
const FIRST: [u8; 10] = [0, 2, 5, 7, 10, 14, 17, 19, 22, 24];

/// The bits of a grid that are set only in cells of two stones or more.
const SPARES: u64 = 0xfefe_fefe_fefe_fefe;

/// The move with this number.
#[inline(always)]
pub(crate) fn step(number: usize) -> Option<Move> {
    if number < COUNT { Some(MOVES[number]) } else { None }
}

/// A grid's bits after this move. They are no grid unless the move is legal.
#[inline(always)]
pub(crate) fn after(bits: u64, number: usize) -> u64 {
    if number >= COUNT {
        return bits;
    }
    // AVR would copy the table to RAM.
    if usize::BITS < u32::BITS {
        after_by_arithmetic(bits, number)
    } else {
        after_by_table(bits, number)
    }
}

#[inline(always)]
fn after_by_arithmetic(bits: u64, number: usize) -> u64 {
    bits.wrapping_add(work_out_change(MOVES[number]))
}

#[inline(always)]
fn after_by_table(bits: u64, number: usize) -> u64 {
    bits.wrapping_add(CHANGES[number])
}

#[inline(always)]
const fn work_out_change(Move { from, to }: Move) -> u64 {
    move_stone(0, from.place(), to.place())
}

/// The numbers of the first and last moves out of the first cell that has a spare stone.
///
/// Every shortest plan takes a stone from that cell, and may do so first. So one of these moves
/// brings the answer down, unless the grid is solved.
#[inline(always)]
pub(crate) fn from_first_spare(bits: u64) -> (usize, usize) {
    // With no spare in the first eight cells, this comes to 8: the ninth.
    let source = (bits & SPARES).trailing_zeros() as usize / 8;
    (FIRST[source] as usize, FIRST[source + 1] as usize - 1)
}

/// A set of moves, as a bit for each number.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveSet(pub(super) u32);

impl MoveSet {
    /// The moves out of each cell that holds a stone.
    #[inline(always)]
    pub(super) const fn legal(grid: Grid) -> Self {
        let [nw, n, ne, w, centre, e, sw, s, se] = grid.cells();
        let top = out_of::<0>(nw) | out_of::<1>(n) | out_of::<2>(ne);
        let middle = out_of::<3>(w) | out_of::<4>(centre) | out_of::<5>(e);
        let bottom = out_of::<6>(sw) | out_of::<7>(s) | out_of::<8>(se);
        Self(top | middle | bottom)
    }

    /// Takes out the lowest number.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<usize> {
        let set = NonZeroU32::new(self.0)?;
        self.0 &= self.0 - 1;
        Some(set.trailing_zeros() as usize)
    }

    #[inline(always)]
    pub(super) fn size_hint(self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

/// The legal moves out of the cell at this place.
#[inline(always)]
const fn out_of<const PLACE: usize>(stones: u8) -> u32 {
    let all = const { (1 << FIRST[PLACE + 1]) - (1 << FIRST[PLACE]) };
    // An `if` would be a branch in some builds, and it is unpredictable.
    all & ((stones as i32).wrapping_neg() >> 31) as u32
}

#[cfg(test)]
mod tests {
    use super::{Grid, MOVES, after_by_arithmetic, after_by_table};

    /// A build uses only one of the forms, so this calls each by name.
    #[test]
    fn every_form_of_a_move_carries_one_stone() {
        let bits = Grid::SOLVED.bits();
        for (number, step) in MOVES.iter().enumerate() {
            let mut rows = Grid::SOLVED.rows();
            rows[usize::from(step.from.row)][usize::from(step.from.col)] = 0;
            rows[usize::from(step.to.row)][usize::from(step.to.col)] = 2;
            let forms = [after_by_arithmetic(bits, number), after_by_table(bits, number)];
            assert_eq!(forms, [Grid::new(rows).unwrap().bits(); 2], "{step}");
        }
    }
}
