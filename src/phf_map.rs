//! The answers in a map made by the `phf` crate, keyed by [`Grid::pack`]. Needs the `phf` feature.
//!
//! The map stores its keys, so [`get`] takes any `u32` as it comes. It is larger and slower than
//! the table behind [`crate::minimum_stone_moves`].

use crate::error::GridError;
use crate::grid::{Grid, Rows};

static MAP: phf::Map<u32, u8> = include!(concat!(env!("OUT_DIR"), "/phf_map.rs"));

/// The fewest moves that leave one stone in every cell, from the `phf` map.
///
/// # Errors
///
/// [`GridError::WrongTotal`] unless the cells add up to nine.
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

#[cfg(test)]
mod tests {
    use super::MAP;

    #[test]
    fn map_has_its_published_size() {
        assert_eq!(size_of_val(MAP.disps) + size_of_val(MAP.entries), 259_312);
    }
}
