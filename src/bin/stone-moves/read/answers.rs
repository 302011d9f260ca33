//! Prints what each record gives, with the line or the argument that it comes from.

use std::mem::take;

use stone_moves::Grid;

use super::lines::{Joined, Line};
use super::name::Name;
use super::slips;
use super::values::{Agreement, Place, Reader};
use crate::print::{Printer, quote};
use crate::stop::Result;

pub struct Answers<'a> {
    pub printer: &'a mut Printer,
    pub name: Name<'a>,
    pub last_was_refused: bool,
    argument: Option<u64>,
    has_begun: bool,
    /// A first object that reads differently if it is all that the file holds.
    waiting: Joined,
    agreement: Agreement,
}

impl<'a> Answers<'a> {
    pub fn new(printer: &'a mut Printer, name: Name<'a>, argument: Option<u64>) -> Self {
        let waiting = Joined::default();
        let agreement = Agreement::default();
        Self {
            printer,
            name,
            last_was_refused: false,
            argument,
            has_begun: false,
            waiting,
            agreement,
        }
    }

    /// Prints one answer or one refusal.
    pub fn grid(&mut self, line: u64, grid: Result<Grid, String>) -> Result {
        self.release(Place::Among)?;
        self.last_was_refused = grid.is_err();
        Ok(self.printer.entry(|| at(line, self.argument), grid)?)
    }

    /// Prints each answer of a line, a bracket, three rows or an argument.
    pub fn record(&mut self, record: Line) -> Result {
        if let Some((why, at)) = slips::find(record.text) {
            let near = quote(&record.text[at..]);
            let line = { record }.seek(&record.text[at..]);
            return self.grid(record.number, Err(format!("{why}, in line {line} near {near}")));
        }
        let place = if self.has_begun { Place::Among } else { Place::First };
        self.release(Place::Among)?;
        self.read(record, place)
    }

    /// Reads a first object that waits, now that its place is known.
    pub fn release(&mut self, place: Place) -> Result {
        self.has_begun = true;
        if self.waiting.text.is_empty() {
            return Ok(());
        }
        let waiting = take(&mut self.waiting);
        self.read(waiting.whole(), place)
    }

    fn read(&mut self, record: Line, place: Place) -> Result {
        let mut rest = record;
        let each = &mut |part: &str, grid: Result<Grid, String>| {
            self.last_was_refused = grid.is_err();
            self.printer.entry(|| at(rest.seek(part), self.argument), grid)
        };
        let mut reader = Reader::new(self.name, &mut self.agreement, each);
        reader.value(record.text.trim(), place, "")?;
        if reader.must_wait {
            self.waiting.push(record)?;
        }
        let Some(doubt) = self.agreement.doubt.take() else { return Ok(()) };
        Ok(self.printer.fail(&format!("{}: {doubt}", at(record.number, self.argument)))?)
    }
}

fn at(line: u64, argument: Option<u64>) -> String {
    argument.map_or_else(|| format!("line {line}"), |argument| format!("argument {argument}"))
}
