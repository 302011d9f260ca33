//! Takes the chosen columns from each row, on its way to the records.

use std::io;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::super::lines::{Joined, Line};
use super::super::records::{Each, End, Form, Record, Records};
use super::super::text::shape::{Shape, trim};

/// Stands for an empty cell, which at the edge of a row would be taken for a margin.
const EMPTY: &str = "<empty>";

pub struct Columns {
    pub separator: u8,
    pub choice: Choice,
}

pub enum Choice {
    /// These places, of so many columns, make one grid.
    Named { places: Vec<usize>, columns: usize },
    /// So many columns follow the index.
    Indexed { columns: usize },
}

/// The lines under the top.
pub struct Body {
    table: Option<(Splitter, Choice)>,
    /// A row whose quoted field goes on past the end of its line.
    unfinished: Joined,
    records: Records,
}

impl Body {
    pub fn new(columns: Option<Columns>) -> Self {
        let table = columns.map(|columns| (Splitter::new(columns.separator), columns.choice));
        Self { table, unfinished: Joined::default(), records: Records::default() }
    }

    pub fn push(&mut self, line: Line, each: Each) -> io::Result<()> {
        let Some((row, choice)) = &mut self.table else { return self.records.push(line, each) };
        let mut number = line.number;
        let closed = row.split(line.text);
        if !self.unfinished.text.is_empty() {
            // If a quote is lost, the rows after it must not be.
            if closed && choice.pick(row).is_some_and(|text| Shape::of(&text).grid_sized) {
                self.end(End::NextGrid, each)?;
                return self.push(line, each);
            }
            self.unfinished.push(line)?;
            if line.text.matches('"').count() % 2 == 0 {
                return Ok(());
            } else if !row.split(&self.unfinished.text) {
                return self.end(End::NextGrid, each);
            }
            number = self.unfinished.first;
            self.unfinished.text.clear();
        } else if trim(line.text).is_empty() {
            return self.records.push(line, each);
        } else if !closed {
            return self.unfinished.push(line);
        }

        match (choice.pick(row), choice) {
            (Some(text), Choice::Indexed { .. }) => {
                self.records.push(Line { number, text: &text }, each)
            }
            (Some(text), _) => each(Record { line: number, text: &text, form: Form::Cells }),
            (None, _) => {
                let form = Form::Broken("the row's columns are not the header's");
                each(Record { line: number, text: line.text, form })
            }
        }
    }

    pub fn end(&mut self, end: End, each: Each) -> io::Result<()> {
        self.records.end(end, each)?;
        let Joined { text, first, .. } = std::mem::take(&mut self.unfinished);
        let form = Form::Broken("a quote is never closed");
        if text.is_empty() { Ok(()) } else { each(Record { line: first, text: &text, form }) }
    }
}

impl Choice {
    /// The chosen fields with commas between, unless another column could be standing in for one.
    fn pick(&self, row: &Splitter) -> Option<String> {
        let field = |place: usize| row.field(place).filter(|field| !field.is_empty());
        let filled =
            (0..row.len()).rfind(|&place| field(place).is_some()).map_or(0, |last| last + 1);
        let join = |places: &mut dyn Iterator<Item = usize>| {
            let mut text = String::new();
            places.for_each(|place| text.extend([field(place).unwrap_or(EMPTY), ","]));
            text.pop();
            text
        };
        match *self {
            Self::Named { ref places, columns } => {
                (filled..=row.len()).contains(&columns).then(|| join(&mut places.iter().copied()))
            }
            Self::Indexed { columns } => {
                field(0).map(|_| join(&mut (1..filled.clamp(columns + 1, columns + 2))))
            }
        }
    }
}

/// Splits a row of CSV. Spaces before a field do not count, so it may be quoted after them.
pub struct Splitter {
    reader: Reader,
    spaces: &'static [char],
    bytes: Vec<u8>,
    /// Where each field starts, and where the last ends. A row is far below 4 GiB.
    bounds: Vec<u32>,
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).build();
        let spaces: &[char] = if separator == b'\t' { &[' '] } else { &[' ', '\t'] };
        Self { reader, spaces, bytes: Vec::new(), bounds: Vec::new() }
    }

    /// Tells whether every quote was closed.
    pub fn split(&mut self, row: &str) -> bool {
        self.reader.reset();
        self.bounds.splice(.., [0]);
        self.bytes.resize(row.len() + 2, 0);
        let (mut rest, mut end) = (row.trim_end_matches(self.spaces), 0);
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
        (0..).map_while(|place| self.field(place))
    }

    fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    fn field(&self, place: usize) -> Option<&str> {
        let (&start, &end) = self.bounds.get(place).zip(self.bounds.get(place + 1))?;
        std::str::from_utf8(&self.bytes[start as usize..end as usize]).ok().map(str::trim)
    }
}
