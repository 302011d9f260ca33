//! Finds the rows among a text's numbers, from the gaps between them.

use core::ops::Range;

use super::error::Cause;
use super::scan::Gap;
use crate::error::GridError;

/// What is wrong with some of a text's numbers.
pub(super) struct BadNumbers {
    pub(super) cause: Cause,
    /// Which they are, counted from 0.
    pub(super) numbers: Range<usize>,
}

/// How the numbers so far fall into groups.
#[derive(Default)]
pub(super) struct Groups {
    pub(super) numbers: usize,
    strongest: Option<Gap>,
    /// Bit `n` is set if the strongest gap follows number `n`.
    ends: u32,
}

impl Groups {
    pub(super) fn push(&mut self, gap: Gap) {
        if (1..u32::BITS as usize).contains(&self.numbers) && Some(gap) >= self.strongest {
            if Some(gap) > self.strongest {
                (self.strongest, self.ends) = (Some(gap), 0);
            }
            self.ends |= 1 << (self.numbers - 1);
        }
        self.numbers += 1;
    }

    pub(super) fn check(&self) -> Result<(), BadNumbers> {
        let all = 0..self.numbers;
        let wrong_count =
            BadNumbers { cause: Cause::NumberCount(self.numbers), numbers: all.clone() };
        if !(2..=u32::BITS as usize).contains(&self.numbers) {
            return Err(wrong_count);
        }
        let others = !self.ends & ((1 << (self.numbers - 1)) - 1);
        if others == 0 {
            return if self.numbers == 9 { Ok(()) } else { Err(wrong_count) };
        }
        let rarer =
            self.strongest < Some(Gap::NEWLINE) && others.count_ones() < self.ends.count_ones();
        let ends = if rarer { others } else { self.ends };

        let rows = ends.count_ones() as usize + 1;
        if rows != 3 {
            let cause = Cause::Grid(GridError::WrongRowCount { rows });
            return Err(BadNumbers { cause, numbers: all });
        }
        let [middle, bottom] = [ends.trailing_zeros() + 1, u32::BITS - ends.leading_zeros()];
        let [middle, bottom] = [middle as usize, bottom as usize];
        for (row, numbers) in (0..).zip([0..middle, middle..bottom, bottom..all.end]) {
            let cells = numbers.end - numbers.start;
            if cells != 3 {
                let cause = Cause::Grid(GridError::WrongRowLength { row, cells });
                return Err(BadNumbers { cause, numbers });
            }
        }
        Ok(())
    }
}
