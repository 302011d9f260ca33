//! The validated grid, its cells and its packed key.

use core::fmt;

use crate::error::GridError;

/// The stones in each cell, as `grid[row][col]`. Not yet validated.
pub type Rows = [[u8; 3]; 3];

/// The stones in each cell, in reading order.
pub(crate) type Cells = [u8; 9];

/// The first eight cells, a byte each, the first lowest. The ninth follows from the total.
pub(crate) type Word = u64;

/// The stones in a valid grid: one for each cell.
pub(crate) const STONES: u8 = 9;

/// A 3×3 grid known to hold exactly nine stones.
///
/// Grids sort by [`index`](Self::index).
///
/// ```
/// use stone_moves::Grid;
///
/// let grid = Grid::new([[1, 1, 0], [1, 1, 1], [1, 2, 1]])?;
/// assert_eq!(grid.minimum_moves(), 3);
/// assert_eq!(grid.to_string(), "[[1,1,0],[1,1,1],[1,2,1]]");
/// # Ok::<(), stone_moves::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(Rows);

impl Grid {
    /// Validates a grid of bytes.
    ///
    /// # Errors
    ///
    /// [`GridError::WrongTotal`] unless the cells add up to nine.
    #[inline]
    pub const fn new(rows: Rows) -> Result<Self, GridError> {
        match total(&rows) {
            total if total == STONES as u32 => Ok(Self(rows)),
            total => Err(wrong_total(total)),
        }
    }

    /// Validates a grid of any shape and integer type, such as a `&Vec<Vec<i32>>`.
    ///
    /// # Errors
    ///
    /// The first of these: a wrong number of rows (so empty and one-cell grids are refused), a
    /// row of the wrong length, a negative or oversized cell, a wrong total.
    ///
    /// # Examples
    ///
    /// Some judges expect -1 for a bad grid:
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 {
    ///     Grid::from_rows(&grid).map_or(-1, |grid| grid.minimum_moves().into())
    /// }
    ///
    /// assert_eq!(minimum_moves(vec![vec![1, 3, 0], vec![1, 0, 0], vec![1, 0, 3]]), 4);
    /// assert_eq!(minimum_moves(vec![vec![257, 1, 1], vec![1; 3], vec![1; 3]]), -1);
    /// assert_eq!(minimum_moves(vec![vec![1]]), -1);
    /// assert_eq!(minimum_moves(vec![]), -1);
    /// ```
    pub fn from_rows<T: Copy + TryInto<i128>>(rows: &[impl AsRef<[T]>]) -> Result<Self, GridError> {
        let [top, middle, bottom] = rows else {
            return Err(GridError::WrongRowCount { rows: rows.len() });
        };
        let rows = [
            three_cells(top.as_ref(), 0)?,
            three_cells(middle.as_ref(), 1)?,
            three_cells(bottom.as_ref(), 2)?,
        ];
        let mut bytes = Rows::default();
        for ((bytes, cells), row) in bytes.iter_mut().zip(rows).zip(0..3) {
            for ((byte, cell), col) in bytes.iter_mut().zip(cells).zip(0..3) {
                *byte = narrow(cell, row, col)?;
            }
        }
        Self::new(bytes)
    }

    /// The stones in each cell.
    #[inline]
    #[must_use]
    pub const fn rows(self) -> Rows {
        self.0
    }

    /// The packed key: the first eight cells in reading order, four bits each, the first cell
    /// highest. The ninth follows from the total.
    ///
    /// Keys are safe to store: they are the same in every release and on every target.
    ///
    /// ```
    /// use stone_moves::Grid;
    ///
    /// let grid = Grid::new([[1, 1, 0], [1, 1, 1], [1, 2, 1]])?;
    /// assert_eq!(grid.pack(), 0x1101_1112);
    /// assert_eq!(Grid::unpack(0x1101_1112), Ok(grid));
    /// # Ok::<(), stone_moves::GridError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn pack(self) -> u32 {
        let [first_eight @ .., _] = self.cells();
        first_eight.iter().fold(0, |key, &stones| (key << 4) + u32::from(stones))
    }

    /// The grid with this [packed key](Self::pack).
    ///
    /// # Errors
    ///
    /// [`GridError::InvalidKey`] if the key's eight cells hold more than nine stones.
    #[inline]
    pub fn unpack(key: u32) -> Result<Self, GridError> {
        let mut cells = Cells::default();
        let mut left = STONES;
        for (cell, nibble) in cells.iter_mut().zip((0..8).rev()) {
            *cell = (key >> (4 * nibble)) as u8 & 0xf;
            left = left.checked_sub(*cell).ok_or(GridError::InvalidKey { key })?;
        }
        cells[8] = left;
        Ok(Self::from_cells(cells))
    }

    #[inline]
    pub(crate) const fn cells(self) -> Cells {
        flatten(&self.0)
    }

    #[inline]
    pub(crate) const fn word(self) -> Word {
        let [first_eight @ .., _] = self.cells();
        Word::from_le_bytes(first_eight)
    }

    /// The caller sees to it that the cells add up to nine.
    #[inline]
    pub(crate) const fn from_cells([a, b, c, d, e, f, g, h, i]: Cells) -> Self {
        Self([[a, b, c], [d, e, f], [g, h, i]])
    }
}

#[inline]
pub(crate) const fn flatten<T: Copy>(rows: &[[T; 3]; 3]) -> [T; 9] {
    let [[a, b, c], [d, e, f], [g, h, i]] = *rows;
    [a, b, c, d, e, f, g, h, i]
}

/// On x86-64 this loop becomes one `psadbw` and an add, which beats summing by multiplication.
#[inline]
const fn total(rows: &Rows) -> u32 {
    let cells = flatten(rows);
    let (mut total, mut cell) = (0, 0);
    while cell < cells.len() {
        total += cells[cell] as u32;
        cell += 1;
    }
    total
}

/// Cold, so that callers keep a predicted branch and a valid grid runs straight through.
#[cold]
#[inline]
const fn wrong_total(total: u32) -> GridError {
    // Nine bytes add up to 2,295 at most.
    GridError::WrongTotal { total: total as u16 }
}

fn three_cells<T: Copy>(cells: &[T], row: u8) -> Result<[T; 3], GridError> {
    cells.try_into().map_err(|_| GridError::WrongRowLength { row, cells: cells.len() })
}

fn narrow(cell: impl TryInto<i128>, row: u8, col: u8) -> Result<u8, GridError> {
    match cell.try_into() {
        Ok(stones @ 0..=255) => Ok(stones as u8),
        Ok(stones @ ..0) => Err(GridError::NegativeCell { row, col, stones }),
        Ok(stones) => Err(GridError::OversizedCell { row, col, stones }),
        Err(_) => Err(GridError::UnreadableCell { row, col }),
    }
}

impl TryFrom<Rows> for Grid {
    type Error = GridError;

    #[inline]
    fn try_from(rows: Rows) -> Result<Self, GridError> {
        Self::new(rows)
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
