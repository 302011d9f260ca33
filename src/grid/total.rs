//! Validation, which is counting the stones: byte by byte, or by one multiplication.

use super::{Rows, STONES, bits_of};
use crate::error::GridError;

pub(super) const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// Multiplying by this adds every byte to each byte above it.
const ONES: u64 = u64::from_le_bytes([1; 8]);

/// Whether the processor multiplies in 64 bits at full speed. On others it may be a library call.
const MULTIPLIES_IN_64_BITS: bool = usize::BITS >= u64::BITS || cfg!(target_arch = "wasm32");

/// Whether the cells add up to nine. A plain sum is as fast only in some builds, and only while the
/// caller drops the error, which reads the cells too.
#[inline(always)]
pub(crate) const fn is_nine(rows: &Rows) -> bool {
    let bits = bits_of(rows);
    are_small(bits) && of_bits(bits) as u32 + rows[2][2] as u32 == STONES as u32
}

/// The plain sum, of any bytes.
#[inline(always)]
pub(crate) const fn of_rows(rows: &Rows) -> u32 {
    let [[a, b, c], [d, e, f], [g, h, i]] = *rows;
    a as u32 + b as u32 + c as u32 + d as u32 + e as u32 + f as u32 + g as u32 + h as u32 + i as u32
}

/// Whether each of eight cells is below 16.
#[inline(always)]
pub(crate) const fn are_small(bits: u64) -> bool {
    bits & !LOW_NIBBLES == 0
}

/// The sum of eight small cells.
#[inline(always)]
pub(crate) const fn of_bits(bits: u64) -> u8 {
    if MULTIPLIES_IN_64_BITS { in_64_bits(bits) } else { in_32_bits(bits) }
}

/// With every cell below 16, no byte of the product carries, so the top byte is the sum.
#[inline(always)]
const fn in_64_bits(bits: u64) -> u8 {
    (bits.wrapping_mul(ONES) >> 56) as u8
}

#[inline(always)]
const fn in_32_bits(bits: u64) -> u8 {
    of_pairs((bits as u32).wrapping_add((bits >> 32) as u32))
}

/// The sum of four bytes, each of them the sum of two small cells.
#[inline(always)]
pub(super) const fn of_pairs(pairs: u32) -> u8 {
    (pairs.wrapping_mul(ONES as u32) >> 24) as u8
}

/// What a grid holds up to and including each of its first eight cells.
#[inline(always)]
pub(crate) const fn running(bits: u64) -> [u8; 8] {
    let [a, b, c, d] = (bits as u32).wrapping_mul(ONES as u32).to_le_bytes();
    let second_half = (bits >> 32) as u32 + d as u32;
    let [e, f, g, h] = second_half.wrapping_mul(ONES as u32).to_le_bytes();
    [a, b, c, d, e, f, g, h]
}

/// The error for cells that do not add up to nine.
#[inline(always)]
pub(crate) const fn error(bits: u64, ninth: u8) -> GridError {
    wrong(of_any_bits(bits) + ninth as u32)
}

/// It takes no rows, since they would then go through memory for a valid grid too.
#[cold]
#[inline]
const fn of_any_bits(bits: u64) -> u32 {
    let [a, b, c, d, e, f, g, h] = bits.to_le_bytes();
    of_rows(&[[a, b, c], [d, e, f], [g, h, 0]])
}

/// Cold, so that callers keep a predicted branch and a valid grid runs straight through.
#[cold]
#[inline]
pub(crate) const fn wrong(total: u32) -> GridError {
    // Nine bytes add up to 2,295 at most.
    GridError::WrongTotal { total: total as u16 }
}

#[cfg(test)]
mod tests {
    use super::super::{Grid, GridError, Rows, bits_of};
    use super::{are_small, error, in_32_bits, in_64_bits, is_nine, of_rows};

    /// A build uses only some of the forms, so this calls each by name.
    fn check_every_form(rows: &Rows) {
        let sum: u16 = rows.as_flattened().iter().copied().map(u16::from).sum();
        let (bits, ninth) = (bits_of(rows), rows[2][2]);
        assert_eq!(of_rows(rows), sum.into(), "{rows:?}");
        assert_eq!(is_nine(rows), sum == 9, "{rows:?}");
        assert_eq!(error(bits, ninth), GridError::WrongTotal { total: sum }, "{rows:?}");

        let small = rows.as_flattened()[..8].iter().all(|&stones| stones < 16);
        assert_eq!(are_small(bits), small, "{rows:?}");
        if small {
            let sums = [in_32_bits(bits), in_64_bits(bits)].map(u16::from);
            assert_eq!(sums, [sum - u16::from(ninth); 2], "{rows:?}");
        }
    }

    #[test]
    fn every_form_is_right_on_every_grid_and_with_any_one_cell_off() {
        for grid in Grid::all() {
            check_every_form(&grid.rows());
            for cell in 0..9 {
                for extra in [1, 15, 16, 32, 64, 128, u8::MAX] {
                    let mut rows = grid.rows();
                    rows[cell / 3][cell % 3] = rows[cell / 3][cell % 3].wrapping_add(extra);
                    check_every_form(&rows);
                }
            }
        }
    }

    #[test]
    fn every_form_is_right_where_two_cells_wrap_round_to_nine() {
        for (first, second) in (0..9).flat_map(|first| (0..9).map(move |second| (first, second))) {
            for stones in 0..=u8::MAX {
                let mut rows = Rows::default();
                rows.as_flattened_mut()[first] = stones;
                rows.as_flattened_mut()[second] = 9_u8.wrapping_sub(stones);
                check_every_form(&rows);
            }
        }
    }

    #[test]
    fn every_form_is_right_with_all_cells_alike() {
        (0..=u8::MAX).for_each(|stones| check_every_form(&[[stones; 3]; 3]));
    }
}
