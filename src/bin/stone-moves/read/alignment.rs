//! Between spaces, fields are counted, so an empty cell and a cell of two words can cancel out.
//! In a table that is lined up, positions show such a row. They never choose its grid.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::csv::split;
use super::header::Header;
use super::holds::{Holds, Known};
use super::name::Name;
use super::shape::without_comment;

pub const WHY: &str = "an empty cell or a space shifts the columns, so save the table with commas";

/// Where a name or a field stands in its line, by one measure.
type Extent = Range<usize>;
type Measure = fn(&str) -> usize;

pub struct Alignment {
    names: Vec<Extent>,
    grid_name: Extent,
    column: usize,
    name_count: usize,
    /// Whether the grid's name is a piece by itself, as it is not in a sentence or a log line.
    is_apart: bool,
    measure: Measure,
}

impl Alignment {
    /// One by characters and one by display width, since a printer may pad by either.
    pub fn of(header: &Header, columns: &[usize]) -> Vec<Self> {
        let measures: [Measure; 2] = [|text| text.chars().count(), UnicodeWidthStr::width];
        measures.into_iter().filter_map(|measure| Self::new(header, columns, measure)).collect()
    }

    fn new(header: &Header, columns: &[usize], measure: Measure) -> Option<Self> {
        let &[column] = columns else { return None };
        if header.separator != b' ' || header.count < 2 || !header.text.contains("  ") {
            return None;
        }
        let names = extents(&header.text, &split(&header.text, b' ')?, measure);
        // A `#` or an added index changes the start of the list, so count from its end.
        let grid_name = names.iter().nth_back(header.names.len() - 1 - column)?.clone();
        let is_apart = pieces(&header.text, measure).any(|(piece, _)| piece == grid_name);
        Some(Self { names, grid_name, column, name_count: header.count, is_apart, measure })
    }

    /// The last two conditions spare good rows with uneven spaces, or tabs turned into spaces.
    pub fn shows_wrong_column(&self, line: &str, row: &[&str]) -> bool {
        let fields = extents(line, row, self.measure);
        (self.name_count > 2 || (row[0].parse::<u64>().is_ok() && self.is_index(&fields[0])))
            && self.is_under_another_name(&fields[self.column], line)
            && !fields.iter().any(|field| self.overlaps_two_names(field))
            && self.is_lined_up(line)
    }

    /// Whether a line of text, under a header that was skipped, has a grid in another column.
    pub fn shows_other_grid(&self, line: &str) -> bool {
        let overlaps = |it: &Extent| self.overlaps_grid_name(it) || self.overlaps_two_names(it);
        let has_grid = |text| Holds::of(text, Name::Default, &mut Known::new()) != Holds::Nothing;
        let is_other_grid = |(at, text)| !overlaps(&at) && !self.is_index(&at) && has_grid(text);
        self.is_apart && pieces(line, self.measure).any(is_other_grid) && self.is_lined_up(line)
    }

    fn is_under_another_name(&self, field: &Extent, line: &str) -> bool {
        let is_piece = || pieces(line, self.measure).any(|(piece, _)| piece == *field);
        !self.overlaps_grid_name(field)
            && (self.meets_name(field) || (self.is_centred(field) && is_piece()))
    }

    fn overlaps_grid_name(&self, part: &Extent) -> bool {
        part.start < self.grid_name.end && self.grid_name.start < part.end
    }

    fn overlaps_two_names(&self, field: &Extent) -> bool {
        let first = self.names.partition_point(|name| name.end <= field.start);
        self.names.get(first + 1).is_some_and(|second| second.start < field.end)
    }

    fn is_lined_up(&self, line: &str) -> bool {
        let fits = |it: &Extent| self.meets_name(it) || self.is_centred(it) || self.is_index(it);
        pieces(line, self.measure).all(|(piece, _)| fits(&piece))
    }

    fn is_index(&self, part: &Extent) -> bool {
        part.end <= self.names[0].start
    }

    /// Whether its middle is within half a character of a name's. A sum is twice the middle.
    fn is_centred(&self, piece: &Extent) -> bool {
        let sum = |part: &Extent| part.start + part.end;
        let first = self.names.partition_point(|name| sum(name) + 1 < sum(piece));
        self.names.get(first).is_some_and(|name| sum(name) <= sum(piece) + 1)
    }

    fn meets_name(&self, part: &Extent) -> bool {
        self.names.binary_search_by_key(&part.start, |name| name.start).is_ok()
            || self.names.binary_search_by_key(&part.end, |name| name.end).is_ok()
    }
}

/// The text between runs of two spaces, up to any comment.
fn pieces(line: &str, measure: Measure) -> impl Iterator<Item = (Extent, &str)> {
    let line = without_comment(line);
    let pieces = Vec::from_iter(line.split("  ").map(str::trim).filter(|it| !it.is_empty()));
    extents(line, &pieces, measure).into_iter().zip(pieces)
}

/// The parts are slices of the line, in order.
fn extents(line: &str, parts: &[&str], measure: Measure) -> Vec<Extent> {
    let mut last_offset = 0;
    let mut start = 0;
    let extent = |part: &&str| {
        let offset = part.as_ptr().addr() - line.as_ptr().addr();
        start += measure(&line[last_offset..offset]);
        last_offset = offset;
        start..start + measure(part)
    };
    parts.iter().map(extent).collect()
}
