//! Stands in for `kernel/` in a build that has no vector kernel.

use crate::grid::Rows;

/// Leaves every slice to the table.
#[inline(always)]
pub(super) fn try_fill(_grids: &[Rows], _out: &mut [u8]) -> Option<bool> {
    None
}
