//! Between spaces, fields are counted, so an empty cell and a cell of two words can cancel out.
//! In a table that is lined up, positions show such a row. They never choose its grid.

use std::ops::Range;

use super::csv::split;
use super::header::Header;
use super::shape::without_comment;

/// Where a name or a field stands in its line, in characters.
type Extent = Range<usize>;

pub struct Alignment {
    names: Vec<Extent>,
    grid_name: Extent,
    column: usize,
}

impl Alignment {
    /// There is none unless the header is padded, and has room for two cells beside the grid.
    pub fn of(header: &Header, columns: &[usize]) -> Option<Self> {
        let &[column] = columns else { return None };
        if header.separator != b' ' || header.count < 3 || !header.text.contains("  ") {
            return None;
        }
        let names = extents(&header.text, &split(&header.text, b' ')?);
        // A `#` or an added index changes the start of the list, so count from its end.
        let grid_name = names.iter().nth_back(header.names.len() - 1 - column)?.clone();
        Some(Self { names, grid_name, column })
    }

    /// The last two conditions spare good rows with uneven spaces, or tabs turned into spaces.
    pub fn shows_wrong_column(&self, line: &str, row: &[&str]) -> bool {
        let fields = extents(line, row);
        self.is_under_another_name(&fields[self.column])
            && !fields.iter().any(|field| self.overlaps_two_names(field))
            && self.is_lined_up(without_comment(line))
    }

    fn is_under_another_name(&self, field: &Extent) -> bool {
        let overlaps_own = field.start < self.grid_name.end && self.grid_name.start < field.end;
        !overlaps_own && self.meets_name(field)
    }

    fn overlaps_two_names(&self, field: &Extent) -> bool {
        let first = self.names.partition_point(|name| name.end <= field.start);
        self.names.get(first + 1).is_some_and(|second| second.start < field.end)
    }

    fn is_lined_up(&self, line: &str) -> bool {
        let pieces = Vec::from_iter(line.split("  ").map(str::trim).filter(|it| !it.is_empty()));
        let is_index = |piece: &Extent| piece.end <= self.names[0].start;
        extents(line, &pieces).iter().all(|piece| self.meets_name(piece) || is_index(piece))
    }

    fn meets_name(&self, part: &Extent) -> bool {
        self.names.binary_search_by_key(&part.start, |name| name.start).is_ok()
            || self.names.binary_search_by_key(&part.end, |name| name.end).is_ok()
    }
}

/// The parts are slices of the line, in order.
fn extents(line: &str, parts: &[&str]) -> Vec<Extent> {
    let mut last_offset = 0;
    let mut start = 0;
    let extent = |part: &&str| {
        let offset = part.as_ptr().addr() - line.as_ptr().addr();
        start += line[last_offset..offset].chars().count();
        last_offset = offset;
        start..start + part.chars().count()
    };
    parts.iter().map(extent).collect()
}
