//! How the stages hand over a record.

use stone_moves::Grid;

use super::lines::Line;
use crate::stop::Result;

/// What is known about a record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form<'a> {
    /// It gives no answer, being this.
    Skipped(&'a str),
    /// It has been read as this grid already.
    Read(Grid),
    /// A line to itself, or a bracket that closes. It may be a list.
    Whole,
    /// One grid at most, such as three rows, or what a header chose from a row.
    Single,
    /// Too few short lines, of those counted since this line, and words for what cut them short.
    LeftOver { since: u64, then: &'a str },
    /// No grid, for this reason.
    Broken(&'a str),
}

/// Takes a record's text, with the line that it starts on.
pub type Each<'a> = &'a mut dyn FnMut(Line, Form) -> Result;
