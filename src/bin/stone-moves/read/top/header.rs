//! What a header says about the lines under it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use stone_moves::Grid;

use super::super::text::quotes::has_odd_quotes;
use super::super::text::shape::{Shape, trim};
use super::super::text::{CELL_NAMES, GRID_NAME};
use super::table::{Body, Choice, Splitter};

/// A longer line names no columns.
pub const LONGEST: usize = 64 << 10;

#[derive(Default)]
pub struct Header {
    separator: u8,
    /// In lower case. With spaces between them, an indent is the first, and is empty.
    names: Vec<String>,
}

impl Header {
    pub fn of(line: &str) -> Self {
        let line = if line.len() > LONGEST { "" } else { line };
        let bare = &without_quoted(line);
        // A tab at the edge may be only an indent.
        let edge = if trim(bare).contains(' ') { "" } else { bare };
        let marks = [(trim(bare), b'\t'), (bare, b';'), (bare, b','), (bare, b'|'), (edge, b'\t')];
        let mark = marks.into_iter().find(|(text, mark)| text.as_bytes().contains(mark));
        let separator = mark.map_or(b' ', |(_, mark)| mark);
        let indent = (separator == b' ' && line.starts_with([' ', '\t'])).then(String::new);
        let names = indent.into_iter().chain(fields(&line.to_lowercase(), separator));
        Self { separator, names: names.collect() }
    }

    /// The header, if it names the grid's columns. Nothing in its quotes is data.
    pub fn naming_grid(text: &str) -> Option<Self> {
        // Words with only spaces between them may be a title.
        let header = Some(Self::of(text)).filter(|header| header.separator != b' ')?;
        (header.names_grid() && !Shape::of(&without_quoted(text)).grid_sized).then_some(header)
    }

    /// How many columns it numbers, if it is `0`, or counts to three or nine from 0 or 1.
    pub fn numbered(&self) -> Option<usize> {
        let counts_from =
            |&first: &u8| self.named().zip(first..).all(|(name, digit)| name.as_bytes() == [digit]);
        let count = self.named().count();
        let first_numbers: &[u8] = if count == 1 { b"0" } else { b"01" };
        (matches!(count, 1 | 3 | 9) && first_numbers.iter().any(counts_from)).then_some(count)
    }

    pub fn names_grid(&self) -> bool {
        self.names_cells() || self.find(&[GRID_NAME]).is_some()
    }

    pub fn names_cells(&self) -> bool {
        self.find(&CELL_NAMES).is_some()
    }

    /// Whether a row is a whole grid. Nine words with only spaces between them may be a title.
    pub fn has_grid_in_each_row(&self) -> bool {
        self.names_grid() || (self.separator != b' ' && self.named().count() == 9)
    }

    /// Whether this line is the table's first row, whatever it looks like.
    pub fn claims(&self, line: &str) -> bool {
        let is_value = self.named().eq([GRID_NAME]) && !trim(line).contains([',', ';', '\t', '|']);
        is_value || self.by_name(line).is_some()
    }

    /// Whether it may stand with no rows. Any names will do if nothing else was skipped.
    pub fn heads_table(&self, alone: bool) -> bool {
        let is_plain = self.separator != b' ' && matches!(self.named().count(), 3 | 9);
        self.names_cells() || self.claims("") || self.numbered().is_some() || (alone && is_plain)
    }

    /// What reads the rows. It is a table unless it would take all of each row, in order.
    pub fn body(&self, first_row: &str) -> Body {
        let choice = self.by_name(first_row).or_else(|| self.index(first_row));
        let table = choice.map(|choice| (Splitter::new(self.separator), choice));
        Body { table, ..Body::default() }
    }

    fn by_name(&self, first_row: &str) -> Option<Choice> {
        let mut named = self.find(&CELL_NAMES).or_else(|| self.find(&[GRID_NAME]))?;
        let mut columns = self.names.iter().rposition(|name| !name.is_empty())? + 1;
        let unnamed = self.names.len() - columns;
        if self.separator == b' ' {
            let row = fields(first_row, b' ');
            if self.names[0].is_empty() && row.len() != columns {
                named.iter_mut().for_each(|column| *column -= 1);
                columns -= 1;
            }
            // Words with only spaces between may be a title, such as `Sample grid data`.
            let has_grid = row.len() == columns && Shape::of(&row[named[0]]).grid_sized;
            if named.len() == 1 && (!has_grid || first_row.parse::<Grid>().is_ok()) {
                return None;
            }
        }
        let takes_all = named.is_sorted() && named.len() == self.named().count();
        (!takes_all).then_some(Choice { columns, unnamed, named })
    }

    /// An unnamed first column, unless it is only a margin or an indent.
    fn index(&self, first_row: &str) -> Option<Choice> {
        let columns = self.named().count();
        let unnamed = self.names.iter().take(columns + 1).map(String::is_empty);
        if !matches!(columns, 1 | 3 | 9) || !unnamed.eq((0..=columns).map(|column| column == 0)) {
            return None;
        }
        // A quoted field may go on in the next line.
        let closing_quote = if has_odd_quotes(first_row) { "\"" } else { "" };
        let row = fields(&format!("{first_row}{closing_quote}"), self.separator);
        let index = row.first().filter(|index| !index.is_empty())?;
        let fits = row.len() > columns && row[columns + 1..].iter().all(String::is_empty);
        let is_index = match self.separator {
            b' ' => fits && index.bytes().all(|byte| byte.is_ascii_digit()),
            b',' | b';' => fits || columns > 1,
            _ => fits,
        };
        is_index.then_some(Choice { columns: 1 + columns, unnamed: 0, named: Vec::new() })
    }

    fn named(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str).filter(|name| !name.is_empty())
    }

    fn find(&self, wanted: &[&str]) -> Option<Vec<usize>> {
        wanted.iter().map(|wanted| self.names.iter().position(|name| name == wanted)).collect()
    }
}

/// The line with a letter in place of each quoted part.
fn without_quoted(line: &str) -> String {
    Vec::from_iter(line.split('"').step_by(2)).join("x")
}

fn fields(row: &str, separator: u8) -> Vec<String> {
    thread_local! {
        /// One takes far longer to build than to split a line, and each line of prose comes here.
        static SPLITTERS: RefCell<BTreeMap<u8, Splitter>> = RefCell::default();
    }
    SPLITTERS.with_borrow_mut(|all| {
        let splitter = all.entry(separator).or_insert_with(|| Splitter::new(separator));
        splitter.split(row);
        splitter.fields().take(LONGEST).map(str::to_owned).collect()
    })
}
