//! Watches the refusals, to say which answers they put in doubt and which flag would help.

use stone_moves::Grid;

use super::find::Finder;
use super::grids::Entry;
use super::lines::Line;
use super::records::{Form, Record};
use super::text::shape::Shape;

#[derive(Default)]
pub struct Advice {
    /// Whether the next entry is the first, and the command chose where to start.
    at_top: bool,
    /// A first line that was refused, and looks like no part of a grid.
    odd_top: Option<u64>,
    /// The first refusal among the rows that are being counted.
    shifted: Option<u64>,
    refused_prose: bool,
    answered_brackets: bool,
    refused_a_find: bool,
}

impl Advice {
    pub fn new(reads_top: bool) -> Self {
        Self { at_top: reads_top, ..Self::default() }
    }

    /// Gives a warning if this entry puts earlier answers in doubt.
    pub fn watch(&mut self, record: &Record, entry: &Entry) -> Option<String> {
        let at_top = std::mem::take(&mut self.at_top);
        if entry.grid.is_ok() {
            self.answered_brackets |= entry.text.ends_with([']', ')', '}']);
            return None;
        }
        let first_line = entry.text.lines().next().unwrap_or("");
        let shape = Shape::of(first_line);
        let is_own_record = record.form != Form::Cells && entry.text.len() == record.text.len();
        let is_odd = !shape.grid_sized && !first_line.contains(['[', '{']);
        let is_row = shape.value.cells == 3 && shape.is_data();
        if is_own_record && is_odd && !is_row && !shape.is_missing() {
            self.odd_top = self.odd_top.or(at_top.then_some(entry.line));
            self.refused_prose = true;
        }
        self.refused_a_find = self.refused_a_find || holds_a_find(entry.text);

        let Form::Counted { since, cut_by } = record.form else { return None };
        let shifted = self.shifted.filter(|&line| line >= since).unwrap_or(entry.line);
        self.shifted = Some(shifted);
        // Shifted rows can make good grids, so the loss may lie above the first refusal.
        let doubt = match (since < shifted, shifted < entry.line) {
            (false, false) => return None,
            (true, true) => format!("line {shifted}, and perhaps from line {since},"),
            _ => format!("line {since}"),
        };
        cut_by.map(|_| format!("rows are left over, so the answers from {doubt} are in doubt"))
    }

    /// What to say once the input has ended.
    pub fn hints(&self) -> impl Iterator<Item = String> {
        let skip = |line| format!("if line {line} is a title or header, pass --skip-lines {line}");
        let find = self.refused_a_find || (self.refused_prose && self.answered_brackets);
        let find =
            find.then(|| "to read the grids in brackets and nothing else, pass --find".into());
        self.odd_top.map(skip).into_iter().chain(find)
    }
}

/// Whether `--find` would answer a grid in this text.
fn holds_a_find(text: &str) -> bool {
    let mut found = false;
    let searched = Finder::default().push(Line { number: 0, text }, |_, pair| {
        found = found || pair.parse::<Grid>().is_ok();
        Ok(())
    });
    searched.is_ok() && found
}
