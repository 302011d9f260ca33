//! What can be wrong with a grid.

use core::fmt;

/// Why the input is not a 3×3 grid of nine stones.
///
/// Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridError {
    /// The cells do not add up to nine. Nothing else can be wrong with a [`Rows`](crate::Rows).
    #[non_exhaustive]
    WrongTotal {
        /// What they add up to.
        total: u16,
    },
    /// A cell is below zero.
    #[non_exhaustive]
    NegativeCell {
        /// The cell's row.
        row: u8,
        /// The cell's column.
        col: u8,
        /// What the cell holds.
        stones: i128,
    },
    /// A cell is above 255. A cell from 10 to 255 gives [`WrongTotal`](Self::WrongTotal)
    /// instead, as it does in a grid of bytes.
    #[non_exhaustive]
    OversizedCell {
        /// The cell's row.
        row: u8,
        /// The cell's column.
        col: u8,
        /// What the cell holds.
        stones: i128,
    },
    /// A cell does not fit in an `i128`, such as `u128::MAX`.
    #[non_exhaustive]
    UnreadableCell {
        /// The cell's row.
        row: u8,
        /// The cell's column.
        col: u8,
    },
    /// There are not three rows. The empty grid and the grid of one cell get this error.
    #[non_exhaustive]
    WrongRowCount {
        /// How many there are.
        rows: usize,
    },
    /// A row does not have three cells.
    #[non_exhaustive]
    WrongRowLength {
        /// The first such row.
        row: u8,
        /// How many cells it has.
        cells: usize,
    },
    /// A packed key's eight cells hold more than nine stones.
    #[non_exhaustive]
    InvalidKey {
        /// The key.
        key: u32,
    },
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WrongTotal { total } => {
                let stones = Count(total.into(), "stone");
                write!(f, "the grid holds {stones}, but needs exactly 9")
            }
            Self::NegativeCell { row, col, stones } | Self::OversizedCell { row, col, stones } => {
                write!(f, "cell ({row},{col}) holds {}, but needs 0 to 9 stones", Decimal(stones))
            }
            Self::UnreadableCell { row, col } => {
                write!(f, "cell ({row},{col}) does not fit in an i128, but needs 0 to 9 stones")
            }
            Self::WrongRowCount { rows } => {
                write!(f, "the grid has {}, but needs exactly 3", Count(rows as u64, "row"))
            }
            Self::WrongRowLength { row, cells } => {
                write!(f, "row {row} has {}, but needs exactly 3", Count(cells as u64, "cell"))
            }
            Self::InvalidKey { key } => {
                write!(f, "key {key:#010x} holds more than 9 stones, so it is no grid")
            }
        }
    }
}

impl core::error::Error for GridError {}

/// Prints `1 row` or `2 rows`.
pub(crate) struct Count(pub(crate) u64, pub(crate) &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(count, noun) = *self;
        write!(f, "{} {noun}{}", Decimal(count.into()), if count == 1 { "" } else { "s" })
    }
}

/// Prints a wide integer. `core` would divide in 64 and 128 bits, which takes much flash.
struct Decimal(i128);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Lowest first. Each byte multiplies the number so far by 256, and is added to it.
        let (mut digits, mut used) = ([0_u8; 39], 1);
        for byte in self.0.unsigned_abs().to_be_bytes() {
            let mut carry = u16::from(byte);
            for (at, digit) in digits.iter_mut().enumerate() {
                if at >= used && carry == 0 {
                    break;
                }
                carry += u16::from(*digit) << 8;
                (*digit, carry, used) = ((carry % 10) as u8, carry / 10, used.max(at + 1));
            }
        }
        f.write_str(if self.0 < 0 { "-" } else { "" })?;
        digits.iter().take(used).rev().try_for_each(|digit| write!(f, "{digit}"))
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::string::ToString;

    #[test]
    fn decimal_prints_as_core_does() {
        let near_powers = (0..127).map(|bits| 1 << bits).chain((0..39).map(|n| 10_i128.pow(n)));
        let sizes = near_powers.flat_map(|power| [power - 1, power, power + 1]).chain(0..70_000);
        for number in sizes.flat_map(|size| [size, -size]).chain([i128::MIN, i128::MAX]) {
            assert_eq!(super::Decimal(number).to_string(), number.to_string());
        }
    }
}
