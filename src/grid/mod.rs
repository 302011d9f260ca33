//! The validated grid, which is one `u64`.
//!
//! Validation and the key have no loop, closure or iterator, and are `#[inline(always)]` down to
//! their leaves. A build that optimises for size would keep each of those as a loop or a call.
//!
//! Validation and the formula use `wrapping_` operations wherever the compiler cannot see that
//! nothing overflows. So they link no panic, even with `overflow-checks`.

mod from_rows;
mod key;
pub(crate) mod total;

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::error::GridError;

/// The stones in each cell, as `grid[row][col]`. Not yet validated.
pub type Rows = [[u8; 3]; 3];

/// The stones in each cell, in reading order.
pub(crate) type Cells = [u8; 9];

/// The stones in a valid grid: one for each cell.
pub(crate) const STONES: u8 = 9;

/// A 3×3 grid known to hold exactly nine stones.
///
/// [`minimum_moves`](Self::minimum_moves) gives its answer. Grids sort by [`index`](Self::index).
///
/// # Examples
///
/// ```
/// use stone_moves::Grid;
///
/// let grid = Grid::new([[1, 1, 0], [1, 1, 1], [1, 2, 1]])?;
/// assert_eq!(grid.minimum_moves(), 3);
/// assert_eq!(grid.to_string(), "[[1,1,0],[1,1,1],[1,2,1]]");
/// # Ok::<(), stone_moves::GridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
// Programs rely on an alignment of 1: in packed structs, and for the size of an `Option<Grid>`.
#[repr(Rust, packed)]
pub struct Grid {
    /// The first eight cells, a byte each, the first lowest. The ninth follows from the total.
    bits: u64,
}

impl Grid {
    /// The goal: one stone in every cell.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// assert_eq!(Grid::SOLVED.rows(), [[1; 3]; 3]);
    /// assert_eq!(Grid::SOLVED.minimum_moves(), 0);
    /// ```
    pub const SOLVED: Self = Self { bits: bits_of(&[[1; 3]; 3]) };

    /// Validates a grid of bytes.
    ///
    /// # Errors
    ///
    /// [`GridError::WrongTotal`] unless the cells add up to nine.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::{Grid, GridError};
    ///
    /// assert!(Grid::new([[9, 0, 0], [0, 0, 0], [0, 0, 0]]).is_ok());
    /// assert!(matches!(Grid::new([[2; 3]; 3]), Err(GridError::WrongTotal { total: 18, .. })));
    /// ```
    #[inline(always)]
    pub const fn new(rows: Rows) -> Result<Self, GridError> {
        let bits = bits_of(&rows);
        if total::is_nine(&rows) { Ok(Self { bits }) } else { Err(total::error(bits, rows[2][2])) }
    }

    /// Validates nine bytes in reading order, as a packet or a record holds them. From
    /// `opt-level` 1 up, it costs the same as [`new`](Self::new).
    ///
    /// # Errors
    ///
    /// [`GridError::WrongTotal`] unless the cells add up to nine.
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// // Two bytes of header, the grid, and a checksum.
    /// let message: &[u8] = &[0xa5, 0x01, 1, 1, 0, 1, 1, 1, 1, 2, 1, 0xaf];
    /// let cells = message.get(2..11).ok_or("the message is too short")?;
    /// let grid = Grid::from_cells(cells.try_into()?)?;
    /// assert_eq!(grid.rows(), [[1, 1, 0], [1, 1, 1], [1, 2, 1]]);
    /// assert_eq!(grid.minimum_moves(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub const fn from_cells(cells: [u8; 9]) -> Result<Self, GridError> {
        let [a, b, c, d, e, f, g, h, i] = cells;
        Self::new([[a, b, c], [d, e, f], [g, h, i]])
    }

    /// The stones in each cell.
    #[inline(always)]
    #[must_use]
    pub const fn rows(self) -> Rows {
        let [a, b, c, d, e, f, g, h, i] = self.cells();
        [[a, b, c], [d, e, f], [g, h, i]]
    }

    /// The stones in each cell, as nine bytes in reading order. It is the inverse of
    /// [`from_cells`](Self::from_cells).
    ///
    /// # Examples
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// let grid = Grid::new([[1, 1, 0], [1, 1, 1], [1, 2, 1]])?;
    /// assert_eq!(grid.cells(), [1, 1, 0, 1, 1, 1, 1, 2, 1]);
    /// assert_eq!(Grid::from_cells(grid.cells()), Ok(grid));
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn cells(self) -> [u8; 9] {
        let [a, b, c, d, e, f, g, h] = self.bits.to_le_bytes();
        [a, b, c, d, e, f, g, h, STONES.wrapping_sub(total::of_bits(self.bits))]
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u64 {
        self.bits
    }

    /// The caller sees to it that these eight cells hold nine stones at most.
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self { bits }
    }
}

/// The first eight cells, as a `Grid` holds them.
#[inline(always)]
pub(crate) const fn bits_of(rows: &Rows) -> u64 {
    let [[a, b, c], [d, e, f], [g, h, _]] = *rows;
    u64::from_le_bytes([a, b, c, d, e, f, g, h])
}

#[inline(always)]
pub(crate) const fn flatten<T: Copy>(rows: &[[T; 3]; 3]) -> [T; 9] {
    let [[a, b, c], [d, e, f], [g, h, i]] = *rows;
    [a, b, c, d, e, f, g, h, i]
}

impl TryFrom<Rows> for Grid {
    type Error = GridError;

    #[inline(always)]
    fn try_from(rows: Rows) -> Result<Self, GridError> {
        Self::new(rows)
    }
}

impl From<Grid> for Rows {
    #[inline(always)]
    fn from(grid: Grid) -> Self {
        grid.rows()
    }
}

// To its users a grid is its rows, so it sorts and prints as they do.

impl Ord for Grid {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.bits.swap_bytes().cmp(&other.bits.swap_bytes())
    }
}

impl PartialOrd for Grid {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Grid").field(&self.rows()).finish()
    }
}

/// Prints `[[1,1,0],[1,1,1],[1,2,1]]`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = *b"[[0,0,0],[0,0,0],[0,0,0]]";
        for (digit, stones) in text.iter_mut().filter(|byte| **byte == b'0').zip(self.cells()) {
            *digit += stones;
        }
        f.pad(core::str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

/// Hashes one `u32`, which differs for every grid. It may change in a later release, so store
/// [`pack`](Self::pack) or [`index`](Self::index) instead.
impl Hash for Grid {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        /// 2⁶⁴ over the golden ratio, which is odd.
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

        // Some hashers only multiply, so a map's bucket depends on the word's low bits alone. For
        // every cell to reach those, the last four cells first join the others, a nibble each.
        let nibbles = (self.bits | self.bits >> 28) as u32;
        state.write_u32((u64::from(nibbles).wrapping_mul(MIXER) >> 32) as u32);
    }
}
