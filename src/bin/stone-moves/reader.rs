//! From lines to grids, past whatever stands on top of them.

use stone_moves::Grid;

use crate::lines::MAX_BYTES;
use crate::record::Record;
use crate::shape::{Shape, trim};
use crate::title::{is_title, numbered_columns};
use crate::token::is_label_mark;

pub enum Found {
    Grid(Grid),
    /// Where a bad grid starts, and what is wrong with it.
    Refused(String),
    /// The number of a skipped line.
    Title(u64),
}

#[derive(Default)]
pub struct Reader {
    record: Record,
    past_titles: bool,
    never_wait: bool,
    /// A line that may be pandas' header `0,1,2` or a row, and the lines that will tell which.
    held: Vec<(u64, String)>,
    held_bytes: usize,
}

impl Reader {
    /// Takes `0,1,2` as a row at once, for someone who is typing.
    pub fn never_wait(&mut self) {
        self.never_wait = true;
    }

    pub fn push(&mut self, number: u64, line: &str, found: &mut Vec<Found>) {
        if !self.past_titles && self.held.is_empty() {
            if trim(line).is_empty() {
                return;
            } else if is_title(line) {
                return found.push(Found::Title(number));
            }
            self.past_titles = self.never_wait || numbered_columns(line).is_none();
        }
        if self.past_titles {
            return self.group(number, line, found);
        }
        self.held.push((number, line.to_owned()));
        self.held_bytes += line.len() + 1;
        if self.held_bytes > MAX_BYTES {
            self.release(found);
        }
    }

    /// Ends the input.
    pub fn finish(&mut self, found: &mut Vec<Found>) {
        self.release(found);
        self.end_grid(found);
    }

    /// Reads the held lines. The first is a header if it heads a table of as many columns, and
    /// the table reads better without it.
    pub fn release(&mut self, found: &mut Vec<Found>) {
        let held = std::mem::take(&mut self.held);
        let Some(((number, first), rest)) = held.split_first() else { return };
        let next = rest.iter().map(|(_, line)| Shape::of(line).columns).find(|&count| count > 0);
        // The table may have an index as well.
        let heads_table =
            numbered_columns(first).zip(next).is_some_and(|(n, next)| next == n || next == n + 1);
        let is_header = heads_table && self.misfit(rest) < self.misfit(&held);
        if is_header {
            found.push(Found::Title(*number));
        }
        self.past_titles = true;
        for (number, line) in if is_header { rest } else { &held } {
            self.group(*number, line, found);
        }
    }

    /// The bad grids in these lines. On a tie, more grids in all mean that a row was left over.
    fn misfit(&self, lines: &[(u64, String)]) -> (usize, usize) {
        let (mut trial, mut found) = (Self::default(), Vec::new());
        for (number, line) in lines {
            trial.group(*number, line, &mut found);
        }
        // A grid that the limit on held lines cut short is not a bad one.
        let whole_input = self.held_bytes <= MAX_BYTES;
        if whole_input {
            trial.end_grid(&mut found);
        }
        let bad = found.iter().filter(|item| matches!(item, Found::Refused(_))).count();
        (bad, if whole_input { found.len() } else { 0 })
    }

    fn group(&mut self, number: u64, line: &str, found: &mut Vec<Found>) {
        let text = trim(line);
        if text.is_empty() {
            if !self.record.is_label() {
                self.end_grid(found);
            }
            return;
        }
        // The usual line is a good grid, and needs no second look. A label may open a bracket.
        if self.record.is_empty() && !text.bytes().any(is_label_mark) {
            if let Ok(grid) = text.parse() {
                return found.push(Found::Grid(grid));
            }
        }
        let shape = Shape::of(line);
        if !self.record.takes(&shape) {
            self.end_grid(found);
        }
        if self.record.push(number, text, &shape) {
            self.end_grid(found);
        }
    }

    fn end_grid(&mut self, found: &mut Vec<Found>) {
        if !self.record.is_empty() {
            found.push(self.record.take().map_or_else(Found::Refused, Found::Grid));
        }
    }
}
