//! The name that says which column or key is the grid.

use std::mem::replace;

use stone_moves::Grid;

use super::brackets::{QUOTES, contents, outside_strings};
use super::shape::EMPTY_CELL;
use crate::print::quote;

/// A grid, or the cause of its refusal.
pub type Parsed = Result<Grid, String>;

/// A refusal lists no more names than these.
const MOST_NAMES: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Name<'a> {
    /// `grid`, or the cells `r0c0` to `r2c2`.
    Default,
    /// From `--field`. Nothing without it is a grid.
    Field(&'a str),
}

/// What some columns or keys say about the grid.
pub enum Named<T> {
    Nothing,
    Grid(T),
    Cells([T; 9]),
    SomeCells,
    /// Why they are refused.
    Twice(String),
}

impl<'a> Name<'a> {
    fn text(self) -> &'a str {
        if let Self::Field(name) = self { name } else { "grid" }
    }

    fn matches(self, other: &str) -> bool {
        match self {
            Self::Default => other.eq_ignore_ascii_case("grid"),
            Self::Field(name) => lower_case(name).eq(lower_case(other)),
        }
    }

    /// Whether it stands before `=` or `:` in this text, as a whole word or a whole string.
    pub fn is_in(self, text: &str) -> bool {
        let ends_word = |c: char| c.is_whitespace() || ",;|:=[]{}()".contains(c);
        let is_whole = |before: &str| before.chars().next_back().is_none_or(ends_word);
        labels(&contents(text)).any(|label| self.strip_from(label).is_some_and(is_whole))
    }

    /// Parses labelled text with this name in the place of `grid`, which `str::parse` looks for.
    pub fn parse(self, text: &str) -> Parsed {
        let text = contents(text);
        let mut renamed = String::new();
        let mut rest = &*text;
        for label in labels(&text) {
            rest = &rest[label.len()..];
            renamed.extend(match (self.strip_from(label), Self::Default.strip_from(label)) {
                (Some(before), _) => [before, "grid"],
                (_, Some(before)) => [before, "_"],
                _ => [label, ""],
            });
        }
        parse(&(renamed + rest)).map_err(|why| why.replace("`grid`", &quote(self.text())))
    }

    /// What stands before this name, if the label ends with it, or with a string of it.
    fn strip_from(self, label: &str) -> Option<&str> {
        let label = label.trim_end();
        let unquoted = label.strip_suffix(QUOTES).unwrap_or(label);
        let (start, _) = unquoted.char_indices().rev().take(self.text().chars().count()).last()?;
        let before = self.matches(&unquoted[start..]).then(|| &label[..start])?;
        if label.ends_with(QUOTES) { before.strip_suffix(QUOTES) } else { Some(before) }
    }

    /// Picks from names and their values. Beside nine cells, `grid` is taken for their id.
    pub fn find<T: Copy>(self, all: impl Iterator<Item = (impl AsRef<str>, T)>) -> Named<T> {
        let takes_cells = self == Self::Default;
        let mut grid = None;
        let mut cells = [None; 9];
        let mut repeat = None;
        for (name, value) in all {
            let name = name.as_ref();
            let place = match place_of(name) {
                _ if self.matches(name) => &mut grid,
                Some([row @ 0..3, col @ 0..3]) if takes_cells => &mut cells[3 * row + col],
                _ => continue,
            };
            if place.replace(value).is_some() {
                repeat.get_or_insert_with(|| format!("{} is given twice: rename one", quote(name)));
            }
        }
        match (repeat, grid) {
            (Some(why), _) => Named::Twice(why),
            _ if cells.iter().all(Option::is_some) => Named::Cells(cells.map(Option::unwrap)),
            (_, Some(grid)) => Named::Grid(grid),
            _ if cells.iter().any(Option::is_some) => Named::SomeCells,
            _ => Named::Nothing,
        }
    }

    /// The refusal of something that has only these names.
    pub fn is_not_among(self, names: impl Iterator<Item = impl AsRef<str>>) -> String {
        let names = names.filter(|name| !name.as_ref().is_empty());
        let mut listed = Vec::from_iter(names.take(MOST_NAMES + 1).map(|it| quote(it.as_ref())));
        if let Some(more) = listed.get_mut(MOST_NAMES) {
            *more = "...".into();
        }
        let has_cells = listed.len() >= 9 && self == Self::Default;
        let cells = if has_cells { "name nine cells `r0c0` to `r2c2`, or " } else { "" };
        let lack = format!("nothing is named {}", quote(self.text()));
        if listed.is_empty() {
            return lack + ", and there is no name for --field to pick";
        }
        format!("{lack}: {cells}pass --field with one of {}", listed.join(", "))
    }
}

/// The text up to each `=` or `:` outside strings, from the one before it.
fn labels(text: &str) -> impl Iterator<Item = &str> {
    let marks = outside_strings(text).filter(|(_, byte)| matches!(byte, b':' | b'='));
    marks.scan(0, |start, (end, _)| Some(&text[replace(start, end)..end]))
}

fn lower_case(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_lowercase)
}

/// The row and the column in a name such as `r0c2`.
pub fn place_of(name: &str) -> Option<[usize; 2]> {
    let &[b'r' | b'R', row @ b'0'..=b'9', b'c' | b'C', col @ b'0'..=b'9'] = name.as_bytes() else {
        return None;
    };
    Some([row, col].map(|digit| usize::from(digit - b'0')))
}

/// Cells from separate columns or keys, as one text.
pub fn join_cells(cells: impl Iterator<Item = impl AsRef<str>>) -> String {
    let mut text = String::with_capacity(32);
    for cell in cells {
        text.push_str(if cell.as_ref().is_empty() { EMPTY_CELL } else { cell.as_ref() });
        text.push(',');
    }
    text.pop();
    text
}

pub fn parse(text: &str) -> Parsed {
    text.parse::<Grid>().map_err(|why| why.to_string())
}

/// The usual text is a good grid with no string or key in it, and so needs no second look.
pub fn plain_grid(text: &str) -> Option<Grid> {
    let text = text.trim_matches(QUOTES);
    let has_string = || text.bytes().any(|byte| matches!(byte, b'"' | b'\''));
    let inside = text.bytes().skip_while(|byte| !matches!(byte, b'[' | b'{' | b'('));
    let has_key = || inside.clone().any(|byte| matches!(byte, b':' | b'='));
    if text.len() < 9 || has_string() || has_key() { None } else { text.parse().ok() }
}
