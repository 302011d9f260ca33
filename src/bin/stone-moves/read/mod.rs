//! From the input to its grids. Each stage calls only those below it:
//!
//! 1. [`lines`] decodes and splits.
//! 2. [`top`] skips titles by their [`role`], and lets a [`header`] choose a table or other text.
//! 3. [`table`] takes the chosen columns from each row that fits its [`layout`], and lets
//!    [`open_quote`] hold back a row of several lines. [`alignment`] may refuse a row.
//! 4. [`records`] gathers a line, a bracket or three rows.
//! 5. [`answers`] prints what [`values`] finds in a record, by the rules for objects and lists,
//!    unless [`slips`] finds it damaged.
//! 6. [`brackets`] splits a bracket into its members.
//!
//! [`find`] may stand in for stages 2 to 4. The stages ask [`name`] which column or key is the
//! grid, and [`shape`] what a line looks like. Only `str::parse` turns text into a grid.

mod agreement;
mod alignment;
mod answers;
mod brackets;
mod csv;
mod find;
mod header;
mod holds;
mod layout;
mod lines;
mod lost_break;
mod name;
mod open_bracket;
mod open_quote;
mod records;
mod role;
mod shape;
mod slips;
mod table;
mod top;
mod values;

use std::borrow::Cow;
use std::io::{IsTerminal, Read};
use std::path::Path;

use clap::builder::NonEmptyStringValueParser;

use crate::print::{Printer, quote};
use crate::stop::Result;
use answers::Answers;
use find::Finder;
use lines::Line;
use name::{Name, parse};
use top::Top;
use values::Place;

const HINT: &str = "if the input holds more than grids, --field NAME picks a column or key, \
    --skip-lines N skips the first N lines, and --find reads only the grids in brackets; \
    if it is a table that is lined up with spaces, save it with commas";

#[derive(clap::Args)]
pub struct Options {
    /// Read each grid from the column or key of this name, and from no other
    #[arg(long, value_name = "NAME", conflicts_with_all = ["find", "all"])]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    field: Option<String>,

    /// Skip exactly N lines, and look for no title or header but one that names the grid
    #[arg(long, value_name = "N", conflicts_with_all = ["grids", "all"])]
    skip_lines: Option<u64>,

    /// Answer the grids in brackets in any text, such as source code, and ignore the rest
    #[arg(long, conflicts_with_all = ["grids", "all"])]
    find: bool,
}

impl Options {
    fn name(&self) -> Name<'_> {
        self.field.as_deref().map_or(Name::Default, Name::Field)
    }
}

/// Prints an answer or a refusal for each record of a file.
pub fn file(
    input: impl Read + IsTerminal,
    path: &str,
    options: &Options,
    printer: &mut Printer,
) -> Result {
    printer.header()?;
    let mut out = Answers::new(printer, options.name(), None);
    let mut top = Top::new(options.skip_lines.is_none(), input.is_terminal());
    let mut finder = options.find.then(Finder::default);
    let read = lines::read(input, path, |line| match (line, &mut finder) {
        // The next read may wait for someone who is waiting for these answers.
        (None, _) => Ok(out.printer.flush()?),
        (Some(line), _) if Some(line.number) <= options.skip_lines => Ok(()),
        (Some(line), Some(finder)) => finder.push(line, &mut out),
        (Some(line), None) => top.push(line, &mut out),
    });
    read.or_else(|stop| out.release(Place::Among).and(Err(stop)))?;
    let only_titles = top.end(&mut out)?;
    out.release(Place::Alone)?;
    let needs_hint = only_titles || out.lacks_name;
    printer.end_notes()?;
    if only_titles || finder.is_some_and(|finder| finder.found_only_text()) {
        printer.fail("the input has text, but no grid")?;
    }
    if needs_hint && !options.find {
        printer.tell(HINT)?;
    }
    Ok(())
}

/// Prints an answer or a refusal for each record of the arguments.
pub fn arguments(texts: &[Cow<str>], options: &Options, printer: &mut Printer) -> Result {
    printer.header()?;
    for (text, argument) in texts.iter().zip(1..) {
        let mut out = Answers::new(printer, options.name(), Some(argument));
        out.record(Line { number: 1, text })?;
        out.release(Place::Alone)?;
        if out.last_was_refused && Path::new(&**text).is_file() {
            printer.tell(format_args!("to read the file {}, put --file before it", quote(text)))?;
        }
    }
    let is_grid = |text: &str| parse(text).is_ok();
    let are_parts = || is_grid(&texts.join(" ")) && !texts.iter().any(|text| is_grid(text));
    if printer.failed && texts.len() > 1 && are_parts() {
        printer.tell("the arguments make one grid together: put them in one pair of quotes")?;
    }
    Ok(())
}
