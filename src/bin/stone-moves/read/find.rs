//! `--find`: the innermost pair of brackets with most of a grid in it, and no label, is a grid.

use std::collections::VecDeque;

use super::answers::Answers;
use super::brackets::{CLOSING, DEEPEST, MARKS, OPENING};
use super::lines::{Joined, Line};
use super::name::parse;
use super::shape::{Words, is_blank};
use crate::stop::Result;

struct Opened {
    line: u64,
    /// Its offset in the text that is held.
    start: usize,
}

#[derive(Default)]
pub struct Finder {
    /// The brackets that may still prove to be a grid, outermost first.
    open: VecDeque<Opened>,
    held: Joined,
    has_text: bool,
    has_grid: bool,
}

impl Finder {
    /// Answers each grid that this line closes.
    pub fn push(&mut self, line: Line, out: &mut Answers) -> Result {
        self.has_text |= !is_blank(line.text);
        // Prose may open a bracket and never close it, which is no reason to stop.
        if self.open.is_empty() || !self.held.has_room(line) {
            self.open.clear();
            self.held.text.clear();
        }
        self.held.push(line)?;
        let offset = self.held.text.len() - line.text.len();
        for (at, c) in line.text.char_indices() {
            if OPENING.contains(&c) {
                if self.open.len() == DEEPEST as usize {
                    self.open.pop_front();
                }
                self.open.push_back(Opened { line: line.number, start: offset + at });
            } else if CLOSING.contains(&c) {
                self.close(offset + at, out)?;
            } else if MARKS.contains(&c) {
                self.open.clear();
            }
        }
        Ok(())
    }

    pub fn found_only_text(&self) -> bool {
        self.has_text && !self.has_grid
    }

    fn close(&mut self, end: usize, out: &mut Answers) -> Result {
        let Some(pair) = self.open.pop_back() else { return Ok(()) };
        let text = &self.held.text[pair.start..=end];
        if !Words::of(text).are_more_than_a_row() {
            return Ok(());
        }
        self.has_grid = true;
        self.open.clear();
        out.grid(pair.line, parse(text))
    }
}
