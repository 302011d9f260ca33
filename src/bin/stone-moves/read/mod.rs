//! From a file to its grids. Each stage hands its output to the next, and none calls back:
//!
//! 1. [`lines`] decodes and splits.
//! 2. [`comments`] drops comments.
//! 3. [`top`] skips titles, and lets a header choose columns.
//! 4. [`records`] gathers the lines that belong together.
//! 5. [`grids`] reads each record as a grid or a list.
//!
//! [`find`] may stand in for stages 2 to 5. [`advice`] watches what comes out, and [`text`] holds
//! what the stages ask of a text.

mod advice;
mod comments;
mod find;
mod grids;
mod lines;
mod records;
mod text;
mod top;

use std::io::{self, Read};

use stone_moves::__text::Quote;

use crate::print::Printer;
use advice::Advice;
use find::Finder;
pub use lines::cannot_read;
use lines::{Line, Lines};
use text::shape::trim;
use top::{Item, Top};

#[derive(Clone, Copy)]
pub struct Options {
    pub skip_lines: Option<u64>,
    pub find: bool,
    /// Someone is typing, and expects each answer at once.
    pub interactive: bool,
}

/// Prints an answer or a refusal for each grid of the input.
pub fn answer(
    input: impl Read,
    name: &str,
    options: Options,
    printer: &mut Printer,
) -> io::Result<()> {
    printer.header()?;
    let lines = Lines::new(input, name, options.skip_lines.unwrap_or(0));
    if options.find { find_grids(lines, printer) } else { read_grids(lines, options, printer) }
}

fn read_grids(lines: Lines<impl Read>, options: Options, printer: &mut Printer) -> io::Result<()> {
    let reads_top = options.skip_lines.is_none();
    let mut top = if reads_top { Top::new(options.interactive) } else { Top::off() };
    let mut advice = Advice::new(reads_top);
    each_line(lines, printer, |line, printer| {
        let (data, comment) = comments::split(line.text);
        if comments::holds_grid(comment) {
            printer.note(line.number, format_args!("skipped a comment: {}", Quote::of(comment)))?;
        }
        let Some(text) = data else { return Ok(()) };
        top.push(Line { text, ..line }, &mut |item| report(item, &mut advice, printer))
    })?;
    let only_titles = top.finish(&mut |item| report(item, &mut advice, printer))?;
    if only_titles {
        printer.fail("the input has text, but no grid")?;
    }
    advice.hints().try_for_each(|hint| printer.tell(hint))
}

fn report(item: Item, advice: &mut Advice, printer: &mut Printer) -> io::Result<()> {
    match item {
        Item::Title(Line { number, text }) => printer
            .note(number, format_args!("skipped as a title or header: {}", Quote::of(trim(text)))),
        Item::Record(record) => grids::read(record, |entry| {
            printer.entry(entry.line, entry.grid.as_ref().copied())?;
            advice.watch(&record, &entry).map_or(Ok(()), |doubt| printer.note(entry.line, doubt))
        }),
    }
}

fn find_grids(lines: Lines<impl Read>, printer: &mut Printer) -> io::Result<()> {
    let (mut finder, mut any_text, mut any_grid) = (Finder::default(), false, false);
    each_line(lines, printer, |line, printer| {
        any_text = any_text || !trim(line.text).is_empty();
        finder.push(line, |number, text| {
            any_grid = true;
            printer.entry(number, text.parse())
        })
    })?;
    if any_text && !any_grid {
        printer.fail("the input has text, but no grid in a pair of brackets")?;
    }
    Ok(())
}

fn each_line(
    mut lines: Lines<impl Read>,
    printer: &mut Printer,
    mut each: impl FnMut(Line, &mut Printer) -> io::Result<()>,
) -> io::Result<()> {
    loop {
        let more = lines.read(|line| each(line, printer));
        // The next read may wait for someone who is waiting for these answers.
        printer.flush()?;
        if !more? {
            return Ok(());
        }
    }
}
