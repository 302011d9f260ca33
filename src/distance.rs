//! The fewest moves between any two grids.

use core::fmt;

use crate::error::Count;
use crate::formula::generic::{Stones, fewest_moves};
use crate::grid::flatten;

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
    let (from, to) = (flatten(from), flatten(to));
    let total = |cells: [u32; 9]| cells.into_iter().map(u64::from).sum();
    if total(from) != total(to) {
        return Err(DistanceError::UnequalTotals { from: total(from), to: total(to) });
    }
    let (from, to) = (from.map(i64::from), to.map(i64::from));
    let edges = |[_, north, _, west, _, east, _, south, _]: [i64; 9]| north + west + east + south;
    Ok(fewest_moves(from, to, edges(from) - edges(to)) as u64)
}

/// A total is below 2³⁶, so an `i64` has room to spare.
impl Stones for i64 {
    #[inline]
    fn larger(self, other: Self) -> Self {
        self.max(other)
    }

    #[inline]
    fn excess(self, other: Self) -> Self {
        (self - other).max(0)
    }
}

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
