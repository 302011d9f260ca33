//! Takes the chosen columns from each row, on its way to the records.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::super::comments::starts_comment;
use super::super::form::{Each, Form};
use super::super::lines::{Joined, Line};
use super::super::records::Records;
use super::super::text::quotes::has_odd_quotes;
use super::super::text::shape::is_blank;
use crate::stop::Result;

/// Stands for an empty cell, which at the edge of a row would be taken for a margin.
const EMPTY: &str = "<empty>";

pub struct Choice {
    /// The columns up to the last one with a name, and those after it, which a row may leave out.
    pub columns: usize,
    pub unnamed: usize,
    /// The columns that make one grid. With none, the first is an index, and the rest are data.
    pub named: Vec<usize>,
}

/// The lines under the top.
#[derive(Default)]
pub struct Body {
    pub table: Option<(Splitter, Choice)>,
    /// A row whose quoted field goes on past the end of its line.
    pub unfinished: Joined,
    pub records: Records,
}

impl Body {
    pub fn push(&mut self, line: Line, each: Each) -> Result {
        let Some((row, choice)) = &mut self.table else { return self.records.push(line, each) };
        if !self.unfinished.text.is_empty() {
            if shows_lost_quote(line.text, row.separator) {
                return self.end("", each).and_then(|()| self.push(line, each));
            }
            self.unfinished.push(line)?;
            if !has_odd_quotes(line.text) {
                return Ok(());
            } else if !row.split(&self.unfinished.text) {
                return self.end("", each);
            }
            let lines = std::mem::take(&mut self.unfinished);
            return self.push(lines.whole(), each);
        }
        let blank = is_blank(line.text) && !has_odd_quotes(line.text);
        let indexed = choice.named.is_empty();
        match (row.split(line.text), &choice.pick(row)) {
            _ if blank => self.records.push(line, each),
            (false, _) => self.unfinished.push(line),
            (_, Some(text)) if indexed => self.records.push(Line { text, ..line }, each),
            (_, Some(text)) => each(Line { text, ..line }, Form::Single),
            (_, None) => each(line, Form::Broken("the row's columns are not the header's")),
        }
    }

    /// Whether a comment mark in this line, after this data, does start a comment. In a table it
    /// must follow the last column, or start the row, or be in the row's only field.
    pub fn is_comment(&mut self, line: &str, data: Option<&str>) -> bool {
        let Some((row, choice)) = &mut self.table else { return !self.records.is_in_json(line) };
        let start = &self.unfinished.text;
        match data {
            _ if !start.is_empty() && !data.is_some_and(has_odd_quotes) => false,
            Some(data) => {
                row.split(&[start, data].concat()) && row.fields().count() >= choice.columns
            }
            None if starts_comment(line.trim_start_matches(row.spaces)) => true,
            None => row.split(line) && row.fields().filter(|field| !field.is_empty()).count() == 1,
        }
    }

    pub fn end(&mut self, then: &str, each: Each) -> Result {
        self.records.end(then, each)?;
        let held = std::mem::take(&mut self.unfinished);
        held.lines().take(1).try_for_each(|row| each(row, Form::Broken("a quote is never closed")))
    }
}

impl Choice {
    /// The chosen fields with commas between, unless another column could be standing in for one.
    fn pick(&self, row: &Splitter) -> Option<String> {
        let field = |column: usize| row.field(column).filter(|field| !field.is_empty());
        let found = row.bounds.len() - 1;
        let filled = (0..found).rfind(|&column| field(column).is_some()).map_or(0, |last| last + 1);
        let join = |columns: &mut dyn Iterator<Item = usize>| {
            Vec::from_iter(columns.map(|column| field(column).unwrap_or(EMPTY))).join(",")
        };
        if self.named.is_empty() {
            return field(0).map(|_| join(&mut (1..filled.clamp(self.columns, self.columns + 1))));
        }
        let fits = found == self.columns + self.unnamed || (filled..=found).contains(&self.columns);
        fits.then(|| join(&mut self.named.iter().copied()))
    }
}

/// If text follows the quote that would end an open field, that quote opens another field.
fn shows_lost_quote(line: &str, separator: u8) -> bool {
    let single_quotes = line.replace("\"\"", "");
    let after = single_quotes.split_once('"').map_or("", |(_, after)| after);
    let stray = after.split(char::from(separator)).next().unwrap_or("").trim();
    !stray.is_empty() && !starts_comment(stray)
}

/// Splits a row of CSV. Spaces before a field do not count, so it may be quoted after them.
pub struct Splitter {
    reader: Reader,
    separator: u8,
    spaces: &'static [char],
    bytes: Vec<u8>,
    /// Where each field starts, and where the last ends. A row is far below 4 GiB.
    bounds: Vec<u32>,
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        let spaces: &[char] = if separator == b'\t' { &[' '] } else { &[' ', '\t'] };
        Self { reader, separator, spaces, bytes: Vec::new(), bounds: Vec::new() }
    }

    /// Tells whether every quote was closed.
    pub fn split(&mut self, row: &str) -> bool {
        self.reader.reset();
        self.bounds.splice(.., [0]);
        self.bytes.resize(row.len() + 2, 0);
        let mut rest = row.trim_end_matches(self.spaces);
        let mut end = 0;
        loop {
            rest = rest.trim_start_matches(self.spaces);
            // The reader takes empty input for the end of the file, which would close any quote.
            let input = if rest.is_empty() { "\n" } else { rest };
            let (result, read, written) =
                self.reader.read_field(input.as_bytes(), &mut self.bytes[end..]);
            end += written;
            let ends_field = matches!(result, ReadFieldResult::Field { .. });
            self.bounds.extend(ends_field.then_some(end as u32));
            if rest.is_empty() {
                return ends_field;
            }
            rest = &rest[read..];
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = &str> {
        (0..).map_while(|column| self.field(column))
    }

    fn field(&self, column: usize) -> Option<&str> {
        let (&start, &end) = self.bounds.get(column).zip(self.bounds.get(column + 1))?;
        std::str::from_utf8(&self.bytes[start as usize..end as usize]).ok().map(str::trim)
    }
}
