//! Follows a bracket over several lines, to where it closes or proves to be lost.

use super::brackets::{CLOSING, MARKS, Nesting, OPENING, QUOTES};
use super::shape::{Words, after_label, indent, is_named};

#[derive(Clone, Copy)]
pub struct OpenBracket {
    open: isize,
    /// The first line's indent, and how deep that line goes.
    margin: usize,
    deepest: isize,
    /// The cells so far, counted until they are too many for one grid.
    cells: usize,
    /// Whether the last line ends with a comma, a mark or an opening bracket.
    is_value_due: bool,
    /// Whether the last line is blank or indented.
    is_set_off: bool,
}

impl OpenBracket {
    pub fn new(line: &str) -> Self {
        let margin = indent(line);
        let deepest = Nesting::of(line).deepest;
        Self { open: 0, margin, deepest, cells: 0, is_value_due: true, is_set_off: false }
    }

    /// Takes a line, and tells whether it closes the bracket.
    pub fn push(&mut self, line: &str) -> bool {
        let text = line.trim();
        if self.is_next_of_stack(line) {
            self.cells = 0;
        }
        if self.cells <= 9 {
            self.cells += Words::of(after_label(text)).size();
        }
        if let Some(last) = text.chars().next_back() {
            self.is_value_due = last == ',' || MARKS.contains(&last) || OPENING.contains(&last);
        }
        self.is_set_off = text.is_empty() || indent(line) > self.margin;
        self.open += Nesting::of(text).open;
        self.open <= 0
    }

    /// Whether this line starts a grid where none is due, which JSON never does. Once the bracket
    /// is known to be lost, any grid at its margin or among its own members will do.
    pub fn is_lost_at(&self, line: &str, is_known: bool) -> bool {
        let is_at_margin = indent(line) <= self.margin;
        let may_start = if is_known {
            is_at_margin || (self.open == 1 && is_whole_grid(line) && Nesting::of(line).open == 0)
        } else {
            is_at_margin && !self.is_value_due && !self.is_next_of_stack(line)
        };
        may_start && self.starts_grid(line)
    }

    /// Whether this line is left over from the bracket, if that closed too soon.
    pub fn has_left(&self, line: &str) -> bool {
        !line.trim().is_empty()
            && (goes_on(line) || (indent(line) > self.margin && !is_whole_grid(line)))
    }

    fn starts_grid(&self, line: &str) -> bool {
        let nesting = Nesting::of(line);
        let is_one_too_many = self.cells + Words::of(line).size().max(1) > 9;
        let opens_paragraph = self.is_set_off && nesting.open > 0;
        let is_new = nesting.deepest > 1 || is_named(line) || is_whole_grid(line);
        !line.trim().is_empty() && !goes_on(line) && (is_new || is_one_too_many || opens_paragraph)
    }

    /// NumPy puts no commas between the grids of a stack, whose indents may be lost in pasting.
    fn is_next_of_stack(&self, line: &str) -> bool {
        let opens_grid = || line.trim_start().starts_with("[[") && Nesting::of(line).open == 1;
        self.deepest > 2 && self.open == 1 && !line.contains(',') && opens_grid()
    }
}

fn is_whole_grid(line: &str) -> bool {
    Words::of(line).are_more_than_a_row()
}

/// Whether a line can only be inside a bracket: it closes one, or starts with a comma or a key.
fn goes_on(line: &str) -> bool {
    let text = line.trim_start();
    let is_key = text.starts_with(QUOTES) && text.contains(MARKS);
    let closes = || text.starts_with(CLOSING) || Nesting::of(text).open < 0;
    is_key || text.starts_with([',', ':']) || closes()
}
