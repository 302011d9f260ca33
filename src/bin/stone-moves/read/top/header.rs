//! What a header says about the lines under it.

use stone_moves::Grid;

use super::super::text::shape::{Shape, trim};
use super::table::{Choice, Columns, Splitter};

const CELL_NAMES: [&str; 9] =
    ["r0c0", "r0c1", "r0c2", "r1c0", "r1c1", "r1c2", "r2c0", "r2c1", "r2c2"];

/// A longer line names no columns.
const LONGEST: usize = 64 << 10;

#[derive(Default)]
pub struct Header {
    separator: u8,
    /// In lower case. With spaces between them, an indent is the first, and is empty.
    names: Vec<String>,
}

pub enum Numbered {
    Header,
    /// `0,1,2`, `1,2,3` or `0`.
    HeaderOrRow,
}

impl Header {
    pub fn of(line: &str) -> Self {
        let line = if line.len() > LONGEST { "" } else { line };
        // A tab at the edge may be only an indent.
        let edge = if trim(line).contains(' ') { "" } else { line };
        let marks = [(trim(line), b'\t'), (line, b';'), (line, b','), (line, b'|'), (edge, b'\t')];
        let mark = marks.into_iter().find(|(text, mark)| text.as_bytes().contains(mark));
        let separator = mark.map_or(b' ', |(_, mark)| mark);
        let indent = (separator == b' ' && line.starts_with([' ', '\t'])).then(String::new);
        let names = indent.into_iter().chain(fields(&line.to_lowercase(), separator));
        Self { separator, names: names.collect() }
    }

    pub fn numbered(&self) -> Option<Numbered> {
        let counts_from =
            |first: u8| self.named().zip(first..).all(|(name, digit)| name.as_bytes() == [digit]);
        match self.named().count() {
            9 if counts_from(b'0') || counts_from(b'1') => Some(Numbered::Header),
            3 if counts_from(b'0') || counts_from(b'1') => Some(Numbered::HeaderOrRow),
            1 if counts_from(b'0') => Some(Numbered::HeaderOrRow),
            _ => None,
        }
    }

    pub fn names_cells(&self) -> bool {
        self.places(&CELL_NAMES).is_some()
    }

    /// Whether this line is the table's first row, whatever it looks like.
    pub fn claims(&self, line: &str) -> bool {
        let is_value = self.named().eq(["grid"]) && !trim(line).contains([',', ';', '\t', '|']);
        is_value || self.by_name(line).is_some()
    }

    /// Whether it may stand with no rows. Any names will do if nothing else was skipped.
    pub fn heads_table(&self, alone: bool) -> bool {
        let is_plain = self.separator != b' ' && matches!(self.named().count(), 3 | 9);
        self.names_cells() || self.claims("") || self.numbered().is_some() || (alone && is_plain)
    }

    /// The columns to take from each row, unless that is all of them, in order.
    pub fn columns(&self, first_row: &str) -> Option<Columns> {
        let choice = self.by_name(first_row).or_else(|| self.index(first_row))?;
        Some(Columns { separator: self.separator, choice })
    }

    fn by_name(&self, first_row: &str) -> Option<Choice> {
        let mut places = self.places(&CELL_NAMES).or_else(|| self.places(&["grid"]))?;
        let mut columns = self.names.iter().rposition(|name| !name.is_empty())? + 1;
        if self.separator == b' ' {
            let row = fields(first_row, b' ');
            if self.names[0].is_empty() && row.len() != columns {
                places.iter_mut().for_each(|place| *place -= 1);
                columns -= 1;
            }
            // Words with only spaces between may be a title, such as `Sample grid data`.
            let has_grid = row.len() == columns && Shape::of(&row[places[0]]).grid_sized;
            if places.len() == 1 && (!has_grid || first_row.parse::<Grid>().is_ok()) {
                return None;
            }
        }
        let takes_all = places.is_sorted() && places.len() == self.named().count();
        (!takes_all).then_some(Choice::Named { places, columns })
    }

    /// An unnamed first column, unless it is only a margin or an indent.
    fn index(&self, first_row: &str) -> Option<Choice> {
        let columns = self.named().count();
        let unnamed = self.names.iter().take(columns + 1).map(String::is_empty);
        if !matches!(columns, 1 | 3 | 9) || !unnamed.eq((0..=columns).map(|place| place == 0)) {
            return None;
        }
        let row = fields(first_row, self.separator);
        let index = row.first().filter(|index| !index.is_empty())?;
        let fits = row.len() > columns && row[columns + 1..].iter().all(String::is_empty);
        let is_index = match self.separator {
            b' ' => fits && index.bytes().all(|byte| byte.is_ascii_digit()),
            b',' | b';' => fits || columns > 1,
            _ => fits,
        };
        is_index.then_some(Choice::Indexed { columns })
    }

    fn named(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str).filter(|name| !name.is_empty())
    }

    fn places(&self, wanted: &[&str]) -> Option<Vec<usize>> {
        wanted.iter().map(|wanted| self.names.iter().position(|name| name == wanted)).collect()
    }
}

fn fields(row: &str, separator: u8) -> Vec<String> {
    let mut splitter = Splitter::new(separator);
    splitter.split(row);
    splitter.fields().take(LONGEST).map(str::to_owned).collect()
}
