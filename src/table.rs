//! The lookup in the tuned perfect-hash table.

use crate::error::GridError;
use crate::grid::{Grid, Rows, bits_of, total};
use crate::hash::{BUCKETS, Hasher, SLOTS};

// Defines `OFFSETS: [Offset; BUCKETS]`, `ANSWERS: [u8; SLOTS]` and the `HASHER` that they are laid
// out for. `Offset` is a `u16` enum of the offsets in use, which tells the compiler the largest:
// the lookup needs no bounds check. Plain `u16`s would compile sooner, but run more slowly.
include!(concat!(env!("OUT_DIR"), "/table.rs"));

/// The fewest moves that leave one stone in every cell: validation, then one lookup.
///
/// # Errors
///
/// [`GridError::WrongTotal`] unless the cells add up to nine.
///
/// # Examples
///
/// ```
/// use stone_moves::minimum_stone_moves;
///
/// assert_eq!(minimum_stone_moves(&[[1, 1, 0], [1, 1, 1], [1, 2, 1]]), Ok(3));
///
/// let error = minimum_stone_moves(&[[1, 1, 1], [1, 2, 1], [1, 1, 1]]).unwrap_err();
/// assert_eq!(error.to_string(), "the grid holds 10 stones, but needs exactly 9");
/// ```
#[inline(always)]
pub const fn minimum_stone_moves(grid: &Rows) -> Result<u8, GridError> {
    // In a build for size, going through a `Result<Grid, _>` takes more instructions.
    let bits = bits_of(grid);
    if total::is_nine(grid) { Ok(lookup(bits)) } else { Err(total::error(bits, grid[2][2])) }
}

impl Grid {
    /// The fewest moves that leave one stone in every cell, from 0 to 18. The grid is already
    /// validated, so this is one lookup and cannot fail.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// let grid = Grid::new([[1, 3, 0], [1, 0, 0], [1, 0, 3]])?;
    /// assert_eq!(grid.minimum_moves(), 4);
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn minimum_moves(self) -> u8 {
        lookup(self.bits())
    }
}

/// The table stores no keys, so bits that are no grid read a meaningless byte.
#[inline(always)]
pub(crate) const fn lookup(bits: u64) -> u8 {
    let hash = HASHER.hash(bits);
    let slot = hash.slot(OFFSETS[hash.bucket] as usize);
    // Always true, and optimised away. It keeps a panic out of builds that fail to see so.
    if slot < SLOTS { ANSWERS[slot] } else { u8::MAX }
}

#[cfg(test)]
mod tests {
    use super::{ANSWERS, Grid, OFFSETS};

    /// `tests/firmware/run` runs this with the table of either hash.
    #[test]
    fn lookup_agrees_with_the_dp_on_every_grid() {
        assert!(Grid::all().all(|grid| grid.minimum_moves() == crate::dp::solve(grid)));
    }

    #[test]
    fn tables_have_their_published_size() {
        assert_eq!(size_of_val(&OFFSETS) + size_of_val(&ANSWERS), 33_312);
    }
}
