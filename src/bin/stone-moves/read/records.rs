//! The lines that belong together make a record.

use std::mem::{replace, take};
use std::ops::Range;

use super::answers::Answers;
use super::lines::{Joined, Line};
use super::name::{Name, Parsed, parse, plain_grid};
use super::open_bracket::OpenBracket;
use super::shape::{self, Shape, Words, is_blank, is_comment, is_empty_row, is_named, trim};
use crate::print::quote;
use crate::stop::Result;

/// Holding back more runs of empty rows would let memory grow with the input.
const MOST_RUNS: usize = 10_000;

/// What the lines so far leave open.
#[derive(Clone, Copy, Default)]
enum Open {
    #[default]
    Nothing,
    Label,
    Bracket(OpenBracket),
    /// A refused bracket, which may have closed too soon.
    Remains(OpenBracket),
    /// Rows go in threes.
    Rows(u8),
    /// Lone cells go in nines.
    Column(u8),
}

#[derive(Default)]
pub struct Records {
    open: Open,
    lines: Joined,
    /// The lines of the empty rows that are held back, until it shows that they are no gap.
    empty_rows: Vec<Range<u64>>,
    /// Whether the last record took several lines.
    is_after_drawn_grid: bool,
    /// The line since which only counting has told where grids end.
    counting_since: Option<u64>,
    /// Whether these are the lines of a lost bracket. None is read a third time.
    is_rereading: bool,
}

impl Records {
    pub fn is_in_bracket(&self) -> bool {
        matches!(self.open, Open::Bracket(_))
    }

    /// Takes a line of text.
    pub fn push(&mut self, line: Line, out: &mut Answers) -> Result {
        if let Open::Bracket(bracket) = self.open {
            let text = shape::before_comment(line.text);
            if !bracket.is_lost_at(text, self.is_rereading) {
                return self.push_inside(bracket, Line { text, ..line }, out);
            }
            self.reread(out)?;
        }
        let is_plain = out.name == Name::Default && !matches!(self.open, Open::Label);
        if is_comment(line.text) || shape::is_border(line.text) {
            Ok(())
        } else if let Some(grid) = plain_grid(trim(line.text)).filter(|_| is_plain) {
            self.push_grid(line.number, Ok(grid), out)
        } else if is_empty_row(line.text) {
            self.push_empty(line, out)
        } else if !is_blank(line.text) {
            self.push_data(Line { text: shape::without_comment(line.text), ..line }, out)
        } else if matches!(self.open, Open::Label) {
            Ok(())
        } else {
            self.close(", then a blank line", out)
        }
    }

    pub fn push_empty(&mut self, line: Line, out: &mut Answers) -> Result {
        self.close(", then an empty row", out)?;
        match self.empty_rows.last_mut() {
            Some(run) if run.end == line.number => run.end += 1,
            _ => self.empty_rows.push(line.number..line.number + 1),
        }
        // Quotes show that a program wrote the row, so it is no mere margin.
        let is_record = line.text.contains('"') && !self.is_after_drawn_grid;
        let is_full = self.empty_rows.len() > MOST_RUNS;
        if is_record || is_full { self.settle_empty_rows(false, out) } else { Ok(()) }
    }

    /// Takes a record that is whole, such as a row of a table.
    pub fn push_grid(&mut self, number: u64, grid: Parsed, out: &mut Answers) -> Result {
        self.close("", out)?;
        self.settle_empty_rows(false, out)?;
        out.grid(number, grid)
    }

    pub fn end(&mut self, out: &mut Answers) -> Result {
        self.close(", then the input ends", out)
    }

    fn push_data(&mut self, line: Line, out: &mut Answers) -> Result {
        let text = trim(line.text);
        let shape = Shape::of(text);
        let is_row = shape.is_short() && !is_named(text);
        let is_cell = || is_row && Words::of(text).count() == 1;
        self.open = match self.open {
            Open::Remains(bracket) if bracket.has_left(line.text) => return Ok(()),
            Open::Rows(rows) if is_row => Open::Rows(rows + 1),
            Open::Column(cells) if is_cell() => Open::Column(cells + 1),
            Open::Nothing => Open::at(shape, line.text),
            Open::Label if !is_named(text) || text.starts_with('{') => Open::at(shape, line.text),
            _ => self.close("", out).map(|()| Open::at(shape, line.text))?,
        };
        if let Open::Bracket(bracket) = self.open {
            return self.push_inside(bracket, line, out);
        }
        self.lines.push(Line { text, ..line })?;
        self.counting_since = match self.open {
            Open::Nothing => None,
            Open::Rows(3) | Open::Column(9) => self.counting_since.or(Some(self.lines.first)),
            _ => return Ok(()),
        };
        self.hand_over(out)
    }

    fn push_inside(&mut self, mut bracket: OpenBracket, line: Line, out: &mut Answers) -> Result {
        self.lines.push(line)?;
        if !bracket.push(line.text) {
            self.open = Open::Bracket(bracket);
            return Ok(());
        }
        self.counting_since = None;
        self.hand_over(out)?;
        if out.last_was_refused {
            self.open = Open::Remains(bracket);
        }
        Ok(())
    }

    /// Hands over whatever is open. `then` says what cut it short.
    fn close(&mut self, then: &str, out: &mut Answers) -> Result {
        let since = self.counting_since.take();
        match take(&mut self.open) {
            Open::Nothing | Open::Remains(_) => Ok(()),
            Open::Label => self.hand_over(out),
            Open::Bracket(_) => self.reread(out).and_then(|()| self.close(then, out)),
            Open::Rows(_) | Open::Column(_) => {
                let rows = take(&mut self.lines);
                let Err(why) = parse(&rows.text) else {
                    self.lines = rows;
                    return self.hand_over(out);
                };
                // Shifted rows can make good grids, so the loss may lie anywhere above.
                let doubt = since.map(|since| {
                    format!("; rows are left over, so the answers from line {since} are in doubt")
                });
                self.settle_empty_rows(rows.text.contains('\n'), out)?;
                out.grid(rows.first, Err(why + then + &doubt.unwrap_or_default()))
            }
        }
    }

    /// Refuses a bracket that never closed, but reads the grids that it had taken in.
    fn reread(&mut self, out: &mut Answers) -> Result {
        let held = take(&mut self.lines);
        self.open = Open::Nothing;
        if replace(&mut self.is_rereading, true) {
            let why = format!("a bracket is never closed: {}", quote(held.text.trim()));
            return self.push_grid(held.first, Err(why), out);
        }
        held.lines().try_for_each(|line| self.push(line, out))?;
        if self.is_in_bracket() {
            self.reread(out)?;
        }
        self.is_rereading = false;
        Ok(())
    }

    fn hand_over(&mut self, out: &mut Answers) -> Result {
        self.open = Open::Nothing;
        self.settle_empty_rows(self.lines.text.contains('\n'), out)?;
        out.record(Line { number: self.lines.first, text: trim(&self.lines.text) })?;
        self.lines.text.clear();
        Ok(())
    }

    /// Refuses the empty rows before a record, unless they are beside a drawn grid.
    fn settle_empty_rows(&mut self, is_drawn: bool, out: &mut Answers) -> Result {
        let is_gap = replace(&mut self.is_after_drawn_grid, is_drawn) || is_drawn;
        let mut rows = take(&mut self.empty_rows).into_iter().flatten();
        let why = || Err("the row holds no grid".into());
        if is_gap { Ok(()) } else { rows.try_for_each(|number| out.grid(number, why())) }
    }
}

impl Open {
    /// What a record's first line opens.
    fn at(shape: Shape, line: &str) -> Self {
        match shape {
            Shape::Opening => Self::Bracket(OpenBracket::new(line)),
            Shape::Label => Self::Label,
            Shape::Row => Self::Rows(1),
            Shape::Cell => Self::Column(1),
            Shape::Words | Shape::Whole => Self::Nothing,
        }
    }
}
