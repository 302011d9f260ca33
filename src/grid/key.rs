//! The packed key: a grid in a `u32`.

use super::total::{self, LOW_NIBBLES};
use super::{Grid, STONES};
use crate::error::GridError;

const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
const EVEN_HALVES: u64 = 0x0000_ffff_0000_ffff;

impl Grid {
    /// The packed key: the first eight cells in reading order, four bits each, the first cell
    /// highest. The ninth follows from the total.
    ///
    /// Keys are safe to store: they are the same in every release and on every target.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// let grid = Grid::new([[1, 1, 0], [1, 1, 1], [1, 2, 1]])?;
    /// assert_eq!(grid.pack(), 0x1101_1112);
    /// assert_eq!(Grid::unpack(0x1101_1112), Ok(grid));
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn pack(self) -> u32 {
        if usize::BITS < u64::BITS {
            pack_in_32_bits(self.bits)
        } else {
            pack_in_64_bits(self.bits)
        }
    }

    /// The grid with this [packed key](Self::pack). This is the fast way from a stored key to its
    /// answer, and in a `const` it checks the key at compile time.
    ///
    /// Key 0 is a valid grid, with all nine stones in the last cell. So zeroed memory gives no
    /// error.
    ///
    /// # Errors
    ///
    /// [`GridError::InvalidKey`] if the key's eight cells hold more than nine stones.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// assert_eq!(Grid::unpack(0x1101_1112).map(Grid::minimum_moves), Ok(3));
    /// assert_eq!(Grid::unpack(0).map(Grid::rows), Ok([[0, 0, 0], [0, 0, 0], [0, 0, 9]]));
    ///
    /// const LEVEL: Grid = match Grid::unpack(0x1301_0010) {
    ///     Ok(grid) => grid,
    ///     Err(_) => panic!("the level is no grid"),
    /// };
    /// assert_eq!(LEVEL.minimum_moves(), 4);
    /// ```
    #[inline(always)]
    pub const fn unpack(key: u32) -> Result<Self, GridError> {
        let pairs = (key & LOW_NIBBLES as u32) + (key >> 4 & LOW_NIBBLES as u32);
        if total::of_pairs(pairs) > STONES {
            return Err(invalid_key(key));
        }
        // The rounds of `pack_in_64_bits`, backwards. Swapping the bytes last stops the compiler
        // from working out each cell on its own, which takes twice as long.
        let key = key as u64;
        let fours = (key | key << 16) & EVEN_HALVES;
        let pairs = (fours | fours << 8) & EVEN_BYTES;
        let cells = (pairs | pairs << 4) & LOW_NIBBLES;
        Ok(Self { bits: cells.swap_bytes() })
    }
}

/// Each round joins neighbours: cells, then pairs, then fours.
#[inline(always)]
const fn pack_in_64_bits(bits: u64) -> u32 {
    let cells = bits.swap_bytes();
    let pairs = (cells | cells >> 4) & EVEN_BYTES;
    let fours = (pairs | pairs >> 8) & EVEN_HALVES;
    (fours | fours >> 16) as u32
}

/// Where pointers are narrower, WebAssembly included, a cell at a time is faster.
#[inline(always)]
const fn pack_in_32_bits(bits: u64) -> u32 {
    let [a, b, c, d, e, f, g, h] = bits.to_le_bytes();
    u32::from_be_bytes([a << 4 | b, c << 4 | d, e << 4 | f, g << 4 | h])
}

#[cold]
#[inline]
const fn invalid_key(key: u32) -> GridError {
    GridError::InvalidKey { key }
}

#[cfg(test)]
mod tests {
    use super::{Grid, pack_in_32_bits, pack_in_64_bits};

    /// A build uses only one of the forms, so this calls each by name.
    #[test]
    fn every_form_packs_every_grid() {
        for grid in Grid::all() {
            let key = grid.cells()[..8].iter().fold(0, |key, &cell| 16 * key + u32::from(cell));
            assert_eq!([pack_in_32_bits(grid.bits), pack_in_64_bits(grid.bits)], [key; 2]);
        }
    }
}
