//! The fewest moves between any two grids.

use core::fmt;

use crate::error::Count;
use crate::formula::generic::{Stones, fewest_moves};
use crate::grid::{Grid, flatten};

/// The fewest moves that turn one 3×3 grid into another with as many stones.
///
/// This is the earth mover's distance under the Manhattan metric. It is exact for all counts,
/// takes the same few steps for each, and needs no table.
///
/// # Errors
///
/// [`DistanceError::UnequalTotals`] if the grids hold different numbers of stones.
///
/// # Examples
///
/// Spread 900 stones evenly:
///
/// ```
/// let pile = [[900, 0, 0], [0, 0, 0], [0, 0, 0]];
/// assert_eq!(stone_moves::distance(&pile, &[[100; 3]; 3]), Ok(1800));
/// ```
#[inline]
pub fn distance(from: &[[u32; 3]; 3], to: &[[u32; 3]; 3]) -> Result<u64, DistanceError> {
    // A total is below 2³⁶, so an `i64` has room to spare.
    let from: [i64; 9] = widen(flatten(from));
    let to: [i64; 9] = widen(flatten(to));
    if total(from) != total(to) {
        let (from, to) = (total(from) as u64, total(to) as u64);
        return Err(DistanceError::UnequalTotals { from, to });
    }
    Ok(between(from, to) as u64)
}

impl Grid {
    /// The fewest moves that turn this grid into another, from 0 to 36. Both hold nine stones, so
    /// unlike the function [`distance`], this cannot fail. It needs no table.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// let pile = Grid::new([[9, 0, 0], [0, 0, 0], [0, 0, 0]])?;
    /// let opposite = Grid::new([[0, 0, 0], [0, 0, 0], [0, 0, 9]])?;
    /// assert_eq!(pile.distance(opposite), 36);
    /// assert_eq!(pile.distance(Grid::SOLVED), pile.minimum_moves());
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    // Inside a caller's loop, the compiler would turn the maxima into unpredictable branches.
    #[inline(never)]
    #[must_use]
    pub fn distance(self, other: Self) -> u8 {
        between::<isize>(widen(self.cells()), widen(other.cells())) as u8
    }
}

#[inline(always)]
fn between<T: Stones>(from: [T; 9], to: [T; 9]) -> T {
    fewest_moves(from, to, edges(from) - edges(to))
}

/// `map` would be a loop or a call in a build for size.
#[inline(always)]
fn widen<T: Into<U>, U>([a, b, c, d, e, f, g, h, i]: [T; 9]) -> [U; 9] {
    [a.into(), b.into(), c.into(), d.into(), e.into(), f.into(), g.into(), h.into(), i.into()]
}

#[inline(always)]
fn edges<T: Stones>([_, north, _, west, _, east, _, south, _]: [T; 9]) -> T {
    north + west + east + south
}

#[inline(always)]
fn total(cells: [i64; 9]) -> i64 {
    let [nw, _, ne, _, centre, _, sw, _, se] = cells;
    edges(cells) + nw + ne + centre + sw + se
}

macro_rules! impl_stones {
    ($integer:ty) => {
        impl Stones for $integer {
            #[inline(always)]
            fn larger(self, other: Self) -> Self {
                if self > other { self } else { other }
            }

            #[inline(always)]
            fn excess(self, other: Self) -> Self {
                (self - other).larger(0)
            }
        }
    };
}

impl_stones!(i64);
impl_stones!(isize);

/// Why two grids have no [`distance`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DistanceError {
    /// The grids hold different numbers of stones.
    #[non_exhaustive]
    UnequalTotals {
        /// The stones in the first grid.
        from: u64,
        /// The stones in the second grid.
        to: u64,
    },
}

impl fmt::Display for DistanceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::UnequalTotals { from, to } = *self;
        let from = Count(from, "stone");
        write!(f, "the first grid holds {from} and the second {to}, but they need equal totals")
    }
}

impl core::error::Error for DistanceError {}
