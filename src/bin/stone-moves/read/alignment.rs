//! Between spaces, fields are counted, so an empty cell and a cell of two words can cancel out.
//! Under a padded header, positions must confirm a row's grid. They never choose it.

use std::iter::zip;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::csv::split;
use super::header::Header;
use super::shape::{is_comment, without_comment};

pub const WHY: &str = "an empty cell or a space shifts the columns, so save the table with commas";

/// A printer pads `grid` by at least this much, since a grid takes nine characters or more.
const GRID_PADDING: &str = "     ";

/// Where a word or a field stands in its line, by one measure.
type Extent = Range<usize>;
type Measure = fn(&str) -> usize;

/// A printer may pad by characters or by display width.
const MEASURES: [Measure; 2] = [|text| text.chars().count(), UnicodeWidthStr::width];

pub struct Alignment {
    /// Whether it looks like a printer's header, and not like a sentence or a log line.
    pub is_printed: bool,
    /// The header's words, by each measure.
    words: [Vec<Extent>; 2],
    /// Each of the grid's columns, and which of the words is its name.
    grid_names: Vec<(usize, usize)>,
    piece_count: usize,
}

impl Alignment {
    /// There is none unless the header is padded, by more than an indent that the row shares.
    pub fn of(header: &Header, columns: &[usize], first_row: &str) -> Option<Self> {
        let text = &header.text;
        let mut row = first_row.chars();
        let is_shared = |c: char| c.is_whitespace() && row.next() == Some(c);
        let unindented = text.trim_end().trim_start_matches(is_shared);
        if header.separator != b' ' || header.count < 2 || !unindented.contains("  ") {
            return None;
        }
        let words = split(text, b' ')?;
        // With no other column, none can take the grid's place.
        let columns = if header.count > columns.len() { columns } else { &[] };
        // A `#` or an added index changes the start of the list, so count from its end.
        let with_name = |&column| (column, words.len() - (header.names.len() - column));
        let grid_names = Vec::from_iter(columns.iter().map(with_name));
        let is_piece = |name: usize| pieces(text).any(|piece| piece == words[name]);
        let has_room = !is_comment(text) && unindented.contains(GRID_PADDING);
        Some(Self {
            is_printed: grid_names.iter().any(|&(_, name)| has_room || is_piece(name)),
            words: MEASURES.map(|measure| extents(text, &words, measure)),
            grid_names,
            piece_count: pieces(text).count(),
        })
    }

    /// Whether a row that fits shows that its grid is the named one.
    pub fn confirms(&self, line: &str, row: &[&str]) -> bool {
        if self.grid_names.is_empty() {
            return true;
        }
        let fields = MEASURES.map(|measure| extents(line, row, measure));
        let by_measure = || zip(&fields, &self.words);
        // If one measure were enough here, wide text could hide a shift.
        let is_under_name = |&(column, name): &(usize, usize)| {
            by_measure().all(|(fields, words)| overlap(&fields[column], &words[name]))
        };
        let has_only_pieces = || self.piece_count == row.len() && pieces(line).count() == row.len();
        let starts_alike = by_measure().any(|(fields, words)| overlap(&fields[0], &words[0]));
        self.grid_names.iter().all(is_under_name)
            || by_measure().any(|(fields, words)| is_lined_up(fields, words))
            || (starts_alike && has_only_pieces())
    }
}

/// Whether each field starts or ends with its name. An index has none, so pair from the right.
fn is_lined_up(fields: &[Extent], words: &[Extent]) -> bool {
    let mut pairs = zip(fields.iter().rev(), words.iter().rev());
    pairs.all(|(field, name)| field.start == name.start || field.end == name.end)
}

fn overlap(field: &Extent, word: &Extent) -> bool {
    field.start < word.end && word.start < field.end
}

/// The text between runs of two spaces, up to any comment.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    without_comment(line).split("  ").map(str::trim).filter(|piece| !piece.is_empty())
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
