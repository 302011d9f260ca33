//! From a file to its grids. Each stage hands its output to the next:
//!
//! 1. [`lines`] decodes and splits.
//! 2. [`comments`] drops comments.
//! 3. [`top`] skips titles, and lets a header choose columns.
//! 4. [`records`] gathers the lines that belong together, and gives [`json`] the first try.
//! 5. [`grids`] reads each record as a grid or a list.
//!
//! [`find`] may stand in for stages 2 to 5. [`text`] holds what the stages ask of a text.

mod comments;
mod find;
mod grids;
mod json;
mod lines;
mod records;
mod text;
mod top;

use std::io::{self, IsTerminal, Read};

use stone_moves::__text::Quote;

use crate::print::Printer;
use find::Finder;
use lines::Line;
pub use lines::cannot_read;
use records::{Each, Form};
use text::shape::trim;
use top::Top;

/// Skipped lines after these are only counted.
const MOST_NOTES: u64 = 10;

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

/// Prints an answer or a refusal for each grid of the input.
pub fn answer(
    input: impl Read + IsTerminal,
    name: &str,
    options: Options,
    out: &mut Printer,
) -> io::Result<()> {
    out.header()?;
    let mut top = Top::new(options.skip_lines.is_none(), input.is_terminal());
    let mut finder = options.find.then(Finder::default);
    lines::read(input, name, |line| match (line, &mut finder) {
        // The next read may wait for someone who is waiting for these answers.
        (None, _) => out.flush(),
        (Some(line), _) if Some(line.number) <= options.skip_lines => Ok(()),
        (Some(line), Some(finder)) => finder.push(line, &mut |text, form| report(text, form, out)),
        (Some(line), None) => uncomment(line, &mut top, &mut |text, form| report(text, form, out)),
    })?;
    let only_titles = top.finish(&mut |text, form| report(text, form, out))?;
    if let more @ 1.. = out.skipped.saturating_sub(MOST_NOTES) {
        out.tell(format_args!("more lines skipped: {more}"))?;
    }
    if only_titles || finder.is_some_and(|finder| finder.only_text == Some(true)) {
        out.fail("the input has text, but no grid")?;
    }
    if out.failed && !options.find { out.tell(HINT) } else { Ok(()) }
}

fn uncomment(line: Line, top: &mut Top, each: Each) -> io::Result<()> {
    let (data, comment) = comments::split(line.text);
    if comment.is_empty() || !top.is_comment(line.text, data) {
        return top.push(line, each);
    } else if comments::holds_grid(comment) {
        each(Line { text: comment, ..line }, Form::Skipped("a comment"))?;
    }
    data.map_or(Ok(()), |text| top.push(Line { text, ..line }, each))
}

fn report(record @ Line { number, text }: Line, form: Form, out: &mut Printer) -> io::Result<()> {
    grids::read(record, form, |number, grid| out.entry(format_args!("line {number}"), grid))?;
    out.skipped += u64::from(matches!(form, Form::Skipped(_)));
    match form {
        Form::Skipped(what) if out.skipped <= MOST_NOTES => {
            out.tell(format_args!("line {number}: skipped {what}: {}", Quote(trim(text))))
        }
        // Shifted rows can make good grids, so the loss may lie anywhere above.
        Form::LeftOver { since, .. } if since < number => out.tell(format_args!(
            "line {number}: rows are left over, so the answers from line {since} are in doubt"
        )),
        _ => Ok(()),
    }
}
