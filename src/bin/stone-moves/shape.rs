//! The outline of one line: enough to tell which lines belong together, even in a damaged grid.

use crate::title::is_title;
use crate::token::{Kind, Tokens, is_space};

/// A line this wide is nearer to a grid than to a row.
const WHOLE_WIDTH: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub indent: usize,
    pub labelled: bool,
    /// The words after the label that stand where numbers should.
    pub columns: usize,
    /// The cells that those words spell: `110111121` is one column, but nine cells wide.
    pub width: usize,
    /// The brackets opened before the first column, less those closed.
    pub lead: isize,
    /// The brackets opened in the whole line, less those closed.
    pub depth: isize,
    /// Whether it reads as text rather than as cells.
    pub prose: bool,
}

/// A line without the empty cells that a spreadsheet saves around a table.
pub fn trim(line: &str) -> &str {
    line.trim_matches(|c| matches!(c, ',' | ';' | '\t') || is_space(c))
}

impl Shape {
    pub fn of(line: &str) -> Self {
        let mut shape = Self { indent: line.len() - line.trim_start().len(), ..Self::default() };
        let (mut numbers, mut digits, mut all_runs, mut any_text) = (0, 0, true, false);
        let mut tokens = Tokens::new(line);
        while let Some(token) = tokens.next() {
            match token.kind {
                Kind::Open(_) => shape.depth += 1,
                Kind::Close(_) => shape.depth -= 1,
                // What holds a grid is no label.
                Kind::Label if numbers < 9 => {
                    (shape.columns, shape.width, digits, all_runs) = (0, 0, 0, true);
                    shape.labelled = true;
                }
                Kind::Label => shape.labelled = true,
                Kind::Word if token.is_numeric() || !tokens.after_name() => {
                    if shape.columns == 0 {
                        shape.lead = shape.depth;
                    }
                    let cells = if token.is_digits(9) { 9 } else { 1 };
                    shape.columns += 1;
                    shape.width += cells;
                    numbers += if token.is_numeric() { cells } else { 0 };
                    digits += token.text.len();
                    all_runs &= token.text.len() > 1 && is_run(token.text);
                    any_text |= !token.is_numeric();
                }
                _ => {}
            }
        }
        if all_runs {
            shape.width = digits;
        }
        shape.prose = any_text && is_title(line);
        shape
    }

    /// Whether the line is a grid to itself, good or bad, and never a row of one.
    pub fn is_whole(&self) -> bool {
        self.width >= WHOLE_WIDTH || self.lead >= 2 || (self.columns == 0 && !self.labelled)
    }
}

/// Whether a word is cells run together, perhaps mistyped. `1.0`, `-10` and `3x3` are not.
pub fn is_run(word: &str) -> bool {
    let others = word.matches(|c: char| !c.is_ascii_digit()).count();
    others <= word.len() / 3 && !word.contains(['.', '-', '+', 'x'])
}
