//! From the input to its grids. For a file, each stage hands its output to the next:
//!
//! 1. [`lines`] decodes and splits.
//! 2. [`comments`] drops comments.
//! 3. [`top`] skips titles, and lets a header choose columns. To tell data from a title or header,
//!    it tries lines on [`json`] and [`grids`].
//! 4. [`records`] gathers the lines that belong together, and gives [`json`] the first try. That
//!    asks [`grids`] whether to undo escapes. [`dropped`] notes the members that JSON then loses.
//! 5. [`grids`] reads each record as a grid or a list.
//! 6. [`passed_over`] finds what deserves a note in the text of a good grid.
//!
//! [`find`] may stand in for stages 2 to 4. [`text`] holds what the stages ask of a text.

mod comments;
mod dropped;
mod find;
mod form;
mod grids;
mod json;
mod lines;
mod passed_over;
mod records;
mod text;
mod top;

use std::borrow::Cow;
use std::io::{IsTerminal, Read};

use stone_moves::__text::Quote;
use stone_moves::Grid;

use crate::print::Printer;
use crate::stop::Result;
use find::Finder;
use form::{Each, Form};
use lines::Line;
use text::shape::{is_blank, trim};
use top::Top;

const HINT: &str = "if the input has text that is no grid, --skip-lines N skips its first N \
    lines, and --find reads only the grids in brackets";

#[derive(Clone, Copy, clap::Args)]
pub struct Options {
    /// Skip exactly N lines, and look for no title or header
    #[arg(long, value_name = "N", conflicts_with_all = ["grids", "all"])]
    pub skip_lines: Option<u64>,

    /// Answer the grids in brackets in any text, such as source code, and ignore the rest
    #[arg(long, conflicts_with_all = ["grids", "all"])]
    pub find: bool,
}

/// Prints an answer or a refusal for each grid of a file.
pub fn file(
    input: impl Read + IsTerminal,
    name: &str,
    options: Options,
    out: &mut Printer,
) -> Result {
    out.header()?;
    let mut top = Top::new(options.skip_lines.is_none(), input.is_terminal());
    let mut finder = options.find.then(Finder::default);
    lines::read(input, name, |line| {
        // The next read may wait for someone who is waiting for these answers.
        let Some(line) = line else { return Ok(out.flush()?) };
        let each: Each = &mut |record, form| report(record, form, None, out);
        match &mut finder {
            _ if Some(line.number) <= options.skip_lines => Ok(()),
            Some(finder) => finder.push(line, each),
            None => uncomment(line, &mut top, each),
        }
    })?;
    let only_titles = top.finish(&mut |record, form| report(record, form, None, out))?;
    out.end_notes()?;
    if only_titles || finder.is_some_and(|finder| finder.only_text == Some(true)) {
        out.fail("the input has text, but no grid")?;
    }
    if out.failed && !options.find {
        out.tell(HINT)?;
    }
    Ok(())
}

/// Prints an answer or a refusal for each grid of the arguments.
pub fn arguments(texts: &[Cow<str>], out: &mut Printer) -> Result {
    out.header()?;
    for (text, argument) in texts.iter().zip(1..) {
        let each: Each = &mut |record, form| report(record, form, Some(argument), out);
        json::read_argument(Line { number: 1, text }, each)?;
    }
    out.end_notes()?;
    if out.failed && texts.len() > 1 && texts.join(" ").parse::<Grid>().is_ok() {
        out.tell("the arguments make one grid together: put them in one pair of quotes")?;
    }
    Ok(())
}

fn uncomment(line: Line, top: &mut Top, each: Each) -> Result {
    let (data, comment) = comments::split(line.text);
    if comment.is_empty() || !top.is_comment(line.text, data) {
        return top.push(line, each);
    }
    if comments::holds_grid(comment) {
        each(Line { text: comment, ..line }, Form::Skipped("a comment"))?;
    }
    data.map_or(Ok(()), |text| top.push(Line { text, ..line }, each))
}

/// Prints a record's answers and messages. They name its line, or the argument that it is part of.
fn report(record: Line, form: Form, argument: Option<u64>, out: &mut Printer) -> Result {
    let unit = if argument.is_some() { "argument" } else { "line" };
    grids::read(record, form, |entry, grid| {
        let is_good = grid.is_ok();
        out.entry(format_args!("{unit} {}", argument.unwrap_or(entry.number)), grid)?;
        let skip: Each = &mut |part, form| report(part, form, argument, out);
        if is_good { passed_over::note(entry, skip) } else { Ok(()) }
    })?;
    let number = argument.unwrap_or(record.number);
    match form {
        Form::Skipped(what) => {
            let quote = Quote(if is_blank(record.text) { record.text } else { trim(record.text) });
            out.note(format_args!("{unit} {number}: skipped {what}: {quote}"))?;
        }
        // Shifted rows can make good grids, so the loss may lie anywhere above.
        Form::LeftOver { since, .. } if since < number => out.tell(format_args!(
            "line {number}: rows are left over, so the answers from line {since} are in doubt"
        ))?,
        _ => {}
    }
    Ok(())
}
