//! `--find`: each innermost pair of brackets that is grid-sized and holds no label is a grid.

use std::collections::VecDeque;

use stone_moves::__text::{Kind, Measure, Tokens};

use super::form::{Each, Form};
use super::lines::{Joined, Line};
use super::text::shape::is_blank;
use crate::stop::Result;

/// The parser refuses a grid in more brackets than this.
const DEEPEST: usize = 32;

struct Opened {
    line: u64,
    /// Its offset in the text that is held.
    start: usize,
    measure: Measure,
}

#[derive(Default)]
pub struct Finder {
    /// The brackets that may still prove to be a grid, outermost first.
    open: VecDeque<Opened>,
    held: Joined,
    /// Whether there has been text, but no grid. `None` before any text.
    pub only_text: Option<bool>,
}

impl Finder {
    /// Hands over each grid that this line closes, with the line that it starts on.
    pub fn push(&mut self, line: Line, each: Each) -> Result {
        self.only_text = self.only_text.or_else(|| (!is_blank(line.text)).then_some(true));
        // Prose may open a bracket and never close it, which is no reason to stop.
        if self.open.is_empty() || !self.held.has_room(line) {
            self.open.clear();
            self.held.text.clear();
        }
        self.held.push(line)?;
        let offset = self.held.text.len() - line.text.len();
        let mut tokens = Tokens::new(line.text);
        while let Some(token) = tokens.next() {
            match token.kind {
                Kind::Open(_) => {
                    if self.open.len() == DEEPEST {
                        self.open.pop_front();
                    }
                    let start = offset + token.span().start;
                    let measure = Measure::default();
                    self.open.push_back(Opened { line: line.number, start, measure });
                }
                Kind::Close(_) => {
                    let is_grid = |pair: &Opened| pair.measure.is_grid_sized();
                    if let Some(pair) = self.open.pop_back().filter(is_grid) {
                        let text = &self.held.text[pair.start..offset + token.span().end];
                        each(Line { number: pair.line, text }, Form::Single)?;
                        self.only_text = Some(false);
                        self.open.clear();
                    }
                }
                Kind::Word if !tokens.is_name(token) => {
                    self.open.iter_mut().for_each(|pair| _ = pair.measure.push(token));
                }
                Kind::Label => self.open.clear(),
                _ => {}
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::lines::tests::numbered;
    use super::{Finder, Form, Line};

    fn find(text: &str) -> String {
        let (mut finder, mut all) = (Finder::default(), String::new());
        let mut each = |Line { number, text }: Line, _: Form| {
            all += &format!("{number}{text}");
            Ok(())
        };
        numbered(text).try_for_each(|line| finder.push(line, &mut each)).unwrap();
        all
    }

    #[test]
    fn innermost_grid_sized_pair_is_found() {
        assert_eq!(find("x\nf([[1,1,0],\n[1,1,1]], 3, 4)"), "2[[1,1,0],\n[1,1,1]]");
        assert_eq!(find("[[110111121], (130100103)]"), "1[110111121]1(130100103)");
    }

    #[test]
    fn all_else_is_ignored() {
        assert_eq!(find("110111121 (2,1) to (2,2)) {a: 1,1,0,1,1,1} [1,1,0,1,1,1"), "");
    }

    #[test]
    fn unclosed_brackets_hide_no_grid() {
        assert_eq!(find(&format!("{}[110111121]", "(".repeat(99))), "1[110111121]");
    }
}
