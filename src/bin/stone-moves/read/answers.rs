//! Prints what each record gives, with the line or the argument that it comes from.

use std::mem::take;

use super::agreement::Agreement;
use super::lines::{Joined, Line};
use super::name::{Name, Parsed};
use super::slips;
use super::values::{Place, Reader};
use crate::print::{Printer, quote};
use crate::stop::Result;

pub struct Answers<'a> {
    pub printer: &'a mut Printer,
    pub name: Name<'a>,
    pub last_was_refused: bool,
    /// Whether something that does not name its grid was refused.
    pub lacks_name: bool,
    argument: Option<u64>,
    has_begun: bool,
    /// A first object that reads differently if it is all that the file holds.
    waiting: Joined,
    agreement: Agreement,
}

impl<'a> Answers<'a> {
    pub fn new(printer: &'a mut Printer, name: Name<'a>, argument: Option<u64>) -> Self {
        Self {
            printer,
            name,
            last_was_refused: false,
            lacks_name: false,
            argument,
            has_begun: false,
            waiting: Joined::default(),
            agreement: Agreement::default(),
        }
    }

    /// Prints one answer or one refusal.
    pub fn grid(&mut self, line: u64, grid: Parsed) -> Result {
        self.release(Place::Among)?;
        self.last_was_refused = grid.is_err();
        self.lacks_name |= grid.is_err();
        Ok(self.printer.entry(line, grid.map_err(|why| at(line, self.argument, &why)))?)
    }

    /// Prints each answer of a line, a bracket, three rows or an argument.
    pub fn record(&mut self, mut record: Line) -> Result {
        if let Some((why, rest)) = slips::find(record.text) {
            let first = record.number;
            let why = format!("{why}, in line {} near {}", record.seek(rest), quote(rest));
            return self.grid(first, Err(why));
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
        let mut has_refusal = false;
        let each = &mut |part: &str, grid: Parsed| {
            let line = rest.seek(part);
            self.last_was_refused = grid.is_err();
            has_refusal |= grid.is_err();
            Ok(self.printer.entry(line, grid.map_err(|why| at(line, self.argument, &why)))?)
        };
        let mut reader = Reader::new(self.name, &mut self.agreement, each);
        reader.value(record.text.trim(), place, "")?;
        if reader.must_wait {
            self.waiting.push(record)?;
        }
        self.lacks_name |= !take(&mut self.agreement.has_name) && has_refusal;
        let Some(doubt) = self.agreement.doubt.take() else { return Ok(()) };
        self.lacks_name = true;
        Ok(self.printer.fail(&at(record.number, self.argument, &doubt))?)
    }
}

/// A message that starts with its line or argument.
fn at(line: u64, argument: Option<u64>, message: &str) -> String {
    match argument {
        Some(argument) => format!("argument {argument}: {message}"),
        None => format!("line {line}: {message}"),
    }
}
