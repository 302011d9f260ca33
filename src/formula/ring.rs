//! The formula for one stone a cell, as a walk round the ring of edges and corners.
//!
//! Each edge is *low* or *high*, and the answer follows from the best gain of those 16 choices.
//! `docs/design.md` has the proof. A set of gains is a bit mask, so the walk never compares: `|`
//! joins two sets, and a shift to the right adds to every gain in one.

use crate::grid::Cells;

/// The bit for a gain of nothing. Gains run from -4 to 11, so a set fits in 16 bits.
const NO_GAIN: u32 = 11;

/// The ring must close, so each set comes twice: for north low, and shifted by this for high.
const NORTH_HIGH: u32 = 16;

/// The gains so far, by whether the latest edge is low or high.
#[derive(Clone, Copy)]
struct Gains {
    low: u32,
    high: u32,
}

/// The fewest moves for cells that add up to nine.
#[inline(always)]
pub(super) const fn fewest_moves([nw, n, ne, w, _, e, sw, s, se]: Cells) -> u8 {
    let start = Gains { low: 1 << NO_GAIN, high: 1 << NO_GAIN << NORTH_HIGH };
    let halfway = start.edge(n).corner(ne).edge(e).corner(se);
    let end = halfway.edge(s).corner(sw).edge(w).corner(nw);

    // The walk is back at north, which must be as it was at the start.
    let gains = end.low | end.high >> NORTH_HIGH;
    let edge_stones = n as u32 + w as u32 + e as u32 + s as u32;
    // Twice the best gain, less the four edges' surplus.
    (2 * NO_GAIN + 4).wrapping_sub(2 * gains.trailing_zeros()).wrapping_sub(edge_stones) as u8
}

impl Gains {
    /// A high edge gains its surplus, which may be -1.
    #[inline(always)]
    const fn edge(self, stones: u8) -> Self {
        // A rotation is faster, but takes much flash where registers are narrow.
        if usize::BITS < u32::BITS {
            self.edge_by_shifts(stones)
        } else {
            self.edge_by_rotation(stones)
        }
    }

    #[inline(always)]
    const fn edge_by_shifts(self, stones: u8) -> Self {
        // `wrapping_shr` does the same, but takes more flash.
        Self { high: self.high << 1 >> (stones % 32), ..self }
    }

    #[inline(always)]
    const fn edge_by_rotation(self, stones: u8) -> Self {
        Self { high: self.high.rotate_right((stones as u32).wrapping_sub(1)), ..self }
    }

    /// A corner gains its lack between two low edges, and its spares between two high ones.
    #[inline(always)]
    const fn corner(self, stones: u8) -> Self {
        let surplus = stones.wrapping_sub(1);
        // The sign bit takes fewer instructions than a comparison.
        let lack = surplus >> 7;
        let spares = surplus.wrapping_add(lack);
        Self {
            low: self.low >> lack | self.high,
            high: self.high.wrapping_shr(spares as u32) | self.low,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Gains;

    /// A build uses only one of the forms, so this calls each by name.
    #[test]
    fn every_form_of_an_edge_adds_its_surplus() {
        let gains = Gains { low: 1, high: 1 << 16 };
        for stones in 0..=9 {
            for after in [gains.edge_by_shifts(stones), gains.edge_by_rotation(stones)] {
                assert_eq!((after.low, after.high), (1, 1 << (17 - stones)));
            }
        }
    }
}
