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

const LOW_NIBBLES: Word = 0x0f0f_0f0f_0f0f_0f0f;
const EVEN_BYTES: Word = 0x00ff_00ff_00ff_00ff;
const EVEN_HALVES: Word = 0x0000_ffff_0000_ffff;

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
    #[inline]
    pub fn from_rows<T: Copy + TryInto<i128>>(rows: &[impl AsRef<[T]>]) -> Result<Self, GridError> {
        let [top, middle, bottom] = rows else {
            return Err(GridError::WrongRowCount { rows: rows.len() });
        };
        let [a, b, c] = *three_cells(top.as_ref(), 0)?;
        let [d, e, f] = *three_cells(middle.as_ref(), 1)?;
        let [g, h, i] = *three_cells(bottom.as_ref(), 2)?;

        // A total of nine shows that each cell's low 32 bits are in range, and then the bits above
        // need only be clear. For an `i32` or less, the compiler drops that second test.
        let (mut any_bits, mut total, mut word) = (0, 0_u64, 0);
        let mut take = |cell: T| {
            let wide = cell.try_into().unwrap_or(-1);
            any_bits |= wide;
            total += u64::from(wide as u32);
            wide as u32
        };
        let ninth = take(i);
        for cell in [h, g, f, e, d, c, b, a] {
            word = word << 8 | Word::from(take(cell));
        }
        if total == u64::from(STONES) && i32::try_from(any_bits).is_ok() {
            return Ok(Self::from_word(word, ninth as u8));
        }
        Err(match first_outside_a_byte([a, b, c, d, e, f, g, h, i]) {
            Some((row, col, Some(stones @ ..0))) => GridError::NegativeCell { row, col, stones },
            Some((row, col, Some(stones))) => GridError::OversizedCell { row, col, stones },
            Some((row, col, None)) => GridError::UnreadableCell { row, col },
            None => wrong_total(total as u32),
        })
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
    pub const fn pack(self) -> u32 {
        if usize::BITS < Word::BITS {
            // With no register for a word, a cell at a time is faster.
            let (mut key, mut cell) = (0, 0);
            while cell < 8 {
                key = (key << 4) + self.cells()[cell] as u32;
                cell += 1;
            }
            return key;
        }
        // Each round joins neighbours: cells, then pairs, then fours.
        let cells = self.word().swap_bytes();
        let pairs = (cells | cells >> 4) & EVEN_BYTES;
        let fours = (pairs | pairs >> 8) & EVEN_HALVES;
        (fours | fours >> 16) as u32
    }

    /// The grid with this [packed key](Self::pack). This is the fast way from a stored key to its
    /// answer, and in a `const` it checks the key at compile time.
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
    ///
    /// const LEVEL: Grid = match Grid::unpack(0x1301_0010) {
    ///     Ok(grid) => grid,
    ///     Err(_) => panic!("the level is no grid"),
    /// };
    /// assert_eq!(LEVEL.minimum_moves(), 4);
    /// ```
    #[inline]
    pub const fn unpack(key: u32) -> Result<Self, GridError> {
        // Eight cells add up to 120 at most, so no byte of the product carries, and the top byte
        // is their total.
        let pairs = (key & LOW_NIBBLES as u32) + (key >> 4 & LOW_NIBBLES as u32);
        let total = (pairs.wrapping_mul(0x0101_0101) >> 24) as u8;
        if total > STONES {
            return Err(invalid_key(key));
        }
        // The rounds of `pack`, backwards. Swapping the bytes last stops the compiler from working
        // out each cell on its own, which takes twice as long.
        let key = key as Word;
        let fours = (key | key << 16) & EVEN_HALVES;
        let pairs = (fours | fours << 8) & EVEN_BYTES;
        let cells = (pairs | pairs << 4) & LOW_NIBBLES;
        Ok(Self::from_word(cells.swap_bytes(), STONES - total))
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
    pub(crate) const fn from_word(word: Word, ninth: u8) -> Self {
        let [a, b, c, d, e, f, g, h] = word.to_le_bytes();
        Self::from_cells([a, b, c, d, e, f, g, h, ninth])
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

#[cold]
#[inline]
const fn invalid_key(key: u32) -> GridError {
    GridError::InvalidKey { key }
}

#[inline]
fn three_cells<T>(cells: &[T], row: u8) -> Result<&[T; 3], GridError> {
    cells.try_into().map_err(|_| GridError::WrongRowLength { row, cells: cells.len() })
}

/// The row, column and value of the first cell that is no byte. Returning the error itself would
/// hide from the compiler that the result is one, and send every valid grid through memory.
#[cold]
fn first_outside_a_byte<T: TryInto<i128>>(cells: [T; 9]) -> Option<(u8, u8, Option<i128>)> {
    let mut values =
        (0..9).zip(cells).map(|(place, cell)| (place / 3, place % 3, cell.try_into().ok()));
    values.find(|(_, _, value)| !matches!(value, Some(0..=255)))
}

impl TryFrom<Rows> for Grid {
    type Error = GridError;

    #[inline]
    fn try_from(rows: Rows) -> Result<Self, GridError> {
        Self::new(rows)
    }
}

impl From<Grid> for Rows {
    #[inline]
    fn from(grid: Grid) -> Self {
        grid.rows()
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
