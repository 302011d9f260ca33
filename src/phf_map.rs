//! The stock perfect-hash map to compare with: the answers in a map made by the `phf` crate, keyed
//! by [`Grid::pack`]. It needs the `phf` feature, and is left out on 16-bit targets.
//!
//! It is larger and slower than the table behind [`crate::minimum_stone_moves`]. For a stored key,
//! [`Grid::unpack`] and [`Grid::minimum_moves`] are several times faster than [`get`].

use crate::error::GridError;
use crate::grid::{Grid, Rows};

static MAP: phf::Map<u32, u8> = include!(concat!(env!("OUT_DIR"), "/phf_map.rs"));

/// The fewest moves that leave one stone in every cell, from the `phf` map.
///
/// # Errors
///
/// [`GridError::WrongTotal`] unless the cells add up to nine.
///
/// # Examples
///
/// ```
/// use stone_moves::phf_map;
///
/// assert_eq!(phf_map::minimum_stone_moves(&[[1, 1, 0], [1, 1, 1], [1, 2, 1]]), Ok(3));
/// ```
#[inline]
pub fn minimum_stone_moves(grid: &Rows) -> Result<u8, GridError> {
    let key = Grid::new(*grid)?.pack();
    get(key).ok_or(GridError::InvalidKey { key })
}

/// The answer for a [packed key](Grid::pack), or `None` if the key is no grid.
///
/// # Examples
///
/// ```
/// use stone_moves::phf_map;
///
/// assert_eq!(phf_map::get(0x1101_1112), Some(3));
/// assert_eq!(phf_map::get(0x5500_0000), None);
/// ```
#[inline]
#[must_use]
pub fn get(key: u32) -> Option<u8> {
    MAP.get(&key).copied()
}
