//! The outline of a line, even a damaged one. It tells titles and comments from data, and where a
//! record ends, but never which value is the grid.

use super::brackets::{CLOSING, MARKS, Nesting, OPENING, QUOTES, is_label, outside_strings};

/// This many cells are nearer to a grid than to a row.
const MORE_THAN_A_ROW: usize = 6;

/// What programs write in a cell that has no number, apart from errors such as `#REF!`.
const MISSING: [&str; 9] = ["nan", "na", "n/a", "#n/a", "<na>", "none", "null", "inf", EMPTY_CELL];

/// Stands for an empty cell, which at the edge of a row would be taken for a margin.
pub const EMPTY_CELL: &str = "<empty>";

/// A line without the empty cells that a spreadsheet saves round a table.
pub fn trim(line: &str) -> &str {
    let start = line.len() - line.trim_start_matches(is_margin).len();
    let end = line.trim_end_matches(is_margin).len();
    if start >= end {
        return line.trim();
    }
    let after = line[end..].trim_start_matches(QUOTES).len();
    &line[line[..start].trim_end_matches(QUOTES).len()..line.len() - after]
}

pub fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_margin(c: char) -> bool {
    matches!(c, ',' | ';' | '"' | '\'' | '`') || is_padding(c)
}

/// Any space, the zero-width one and the byte-order mark included.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// A line without the spaces after its last bar, if nothing else follows that.
pub fn up_to_closing_bar(line: &str) -> &str {
    let visible = line.trim_end_matches(is_padding);
    if visible.ends_with('|') { visible } else { line }
}

/// Markdown's fence counts as blank.
pub fn is_blank(line: &str) -> bool {
    let fence = line.trim().strip_prefix("```");
    fence.is_some_and(|rest| rest.chars().all(char::is_alphabetic))
        || line.chars().all(|c| is_margin(c) && !",;\"".contains(c))
}

/// Whether it is only separators and empty strings. A lone `""` is a value.
pub fn is_empty_row(line: &str) -> bool {
    let has_separator = || line.contains([',', ';', '|']) || line.contains("\t\t");
    line.chars().all(|c| is_margin(c) || c == '|') && has_separator()
}

/// Whether it is a line under a title or header, such as Markdown's `|---:|:--|`.
pub fn is_rule(line: &str) -> bool {
    let line = up_to_closing_bar(line).trim();
    let has_dashes = || line.contains("---") || (line.contains(['|', ' ']) && line.contains('-'));
    is_border(line) || (line.chars().all(|c| "-:|+ ".contains(c)) && has_dashes())
}

/// Whether it is a rule such as `+---+`. Among rows, dashes alone may stand for missing values.
pub fn is_border(line: &str) -> bool {
    let line = line.trim();
    (line.starts_with("+-") || line.starts_with("+=")) && line.chars().all(|c| "+-=".contains(c))
}

/// `#1:` and `#N/A` are data. A spreadsheet may have quoted a comment.
pub fn is_comment(line: &str) -> bool {
    match line.trim_start_matches(is_margin).as_bytes() {
        [b'#', b'0'..=b'9' | b'A'..=b'Z', ..] => false,
        start => matches!(start, [b'#', ..] | [b'/', b'/', ..]),
    }
}

/// Whether it is a comment with a space after its mark.
pub fn is_remark(line: &str) -> bool {
    matches!(line.trim_start().as_bytes(), [b'#', b' ', ..] | [b'/', b'/', b' ', ..])
}

/// The text before a comment that starts it or follows a space, outside strings.
pub fn before_comment(line: &str) -> &str {
    if !line.contains('#') && !line.contains("//") {
        return line;
    }
    let is_apart = |at: usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let mut marks = outside_strings(line).filter(|(_, byte)| matches!(byte, b'#' | b'/'));
    let comment = marks.find(|&(at, _)| is_apart(at) && is_comment(&line[at..]));
    comment.map_or(line, |(at, _)| &line[..at])
}

/// Outside brackets, a comment only follows data, so `Case # 2:` is a label.
pub fn without_comment(line: &str) -> &str {
    let data = before_comment(line);
    if data.len() < line.len() && is_data(data) { data } else { line }
}

/// Whether it is part of a grid, however damaged, and not a line of words.
pub fn is_data(line: &str) -> bool {
    let nesting = Nesting::of(line);
    let has_brackets = trim(line).starts_with(OPENING) || nesting.open != 0 || nesting.deepest > 1;
    let all = Words::of(line);
    let value = Words::of(after_label(line));
    // A label counts as one word, but not against a missing value.
    let label = usize::from(line.contains(MARKS) && value.longest > 0);
    let is_mostly_cells = 2 * value.plain > value.count() + label;
    let has_grid = all.hold_grid() || line.split(MARKS).any(|part| Words::of(part).hold_grid());
    has_brackets || has_grid || is_mostly_cells || (all.text == 0 && !is_blank(line))
}

pub fn after_label(line: &str) -> &str {
    line.rsplit(MARKS).next().unwrap_or(line)
}

/// Whether it has a label with a name in it, and so starts a grid.
pub fn is_named(line: &str) -> bool {
    line.contains(MARKS) && line.contains(char::is_alphabetic)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// It leaves a bracket open.
    Opening,
    /// It only names what follows.
    Label,
    /// A lone number that may be one cell.
    Cell,
    Row,
    /// A few words, which may be a damaged row, but start none.
    Words,
    /// A record to itself.
    Whole,
}

impl Shape {
    pub fn of(line: &str) -> Self {
        let nesting = Nesting::of(line);
        if nesting.open > 0 {
            return Self::Opening;
        } else if line.ends_with(MARKS) && is_label(line) {
            return Self::Label;
        } else if nesting.open < 0 || nesting.deepest > 1 {
            return Self::Whole;
        }
        let value = after_label(line);
        let label = &line[..line.len() - value.len()];
        let words = Words::of(value);
        let is_empty = |pair: &&[u8]| pair[0] == pair[1] && b",;|\t".contains(&pair[0]);
        let empty_cells = value.as_bytes().windows(2).filter(is_empty).count();
        let size = words.longest.max(words.size() + words.text + empty_cells);
        let is_bad_label = || Nesting::of(label).open > 0 || !is_label(label);
        match (words.count(), words.longest) {
            _ if !(1..MORE_THAN_A_ROW).contains(&size) => Self::Whole,
            _ if !label.is_empty() && is_bad_label() => Self::Whole,
            (0, _) => Self::Whole,
            (1, 0) => Self::Words,
            (1, 1 | 2) => Self::Cell,
            (count, _) if 2 * words.text < count || (count == 3 && words.text < 3) => Self::Row,
            _ => Self::Words,
        }
    }

    /// Whether it may be one of a grid's rows.
    pub fn is_short(self) -> bool {
        matches!(self, Self::Cell | Self::Row | Self::Words)
    }
}

/// Counts of the words in a text, less the names of brackets, such as `vec!`.
#[derive(Clone, Copy, Default)]
pub struct Words {
    /// Those that are written as cells are, and their cells: `110` is one word, but three cells.
    plain: usize,
    cells: usize,
    /// The other numbers, which may be bad cells, days or counts.
    numbers: usize,
    /// The rest, years included.
    text: usize,
    /// The most digits that a word starts with, and those of all words.
    longest: usize,
    digits: usize,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let mut words = Self::default();
        for part in text.split_inclusive(OPENING) {
            let is_name = |c: char| !c.is_ascii_digit() && !CLOSING.contains(&c);
            let part = if part.ends_with(OPENING) { part.trim_end_matches(is_name) } else { part };
            let mut last = ' ';
            // A slash after a letter parts no cells, so `n/a` is one word.
            let is_gap = |c: char| {
                let before = std::mem::replace(&mut last, c);
                let is_slash = c == '/' && !before.is_alphabetic();
                let is_escape = c == '\\' || (before == '\\' && matches!(c, 'n' | 'r' | 't'));
                is_slash || is_escape || is_margin(c) || c == '|' || CLOSING.contains(&c)
            };
            part.split(is_gap).filter(|word| !word.is_empty()).for_each(|word| words.push(word));
        }
        words
    }

    pub fn count(self) -> usize {
        self.plain + self.numbers + self.text
    }

    /// The cells that the numbers would fill.
    pub fn size(self) -> usize {
        self.cells + self.numbers
    }

    /// Whether they are most of a grid, and more than any title has.
    pub fn hold_grid(self) -> bool {
        self.cells > MORE_THAN_A_ROW.max(self.text) || (self.text == 0 && self.digits == 9)
    }

    pub fn are_more_than_a_row(self) -> bool {
        self.size() >= MORE_THAN_A_ROW && self.size() > self.text
    }

    fn push(&mut self, word: &str) {
        let units = word.trim_start_matches(['+', '-']);
        let units = &units[..units.bytes().take_while(|&byte| byte != b'.').count()];
        let digits = units.bytes().take_while(u8::is_ascii_digit).count();
        let is_error = word.starts_with('#') && word.ends_with(['!', '?']);
        let cells = match digits {
            1 | 3 | 9 if digits == units.len() => digits,
            _ if is_mistyped_grid(units) => 9,
            _ => usize::from(is_error || MISSING.iter().any(|it| it.eq_ignore_ascii_case(word))),
        };
        let is_year = digits == 4 && (units.starts_with("19") || units.starts_with("20"));
        match cells {
            0 if digits == 0 || is_year => self.text += 1,
            0 => self.numbers += 1,
            _ => self.plain += 1,
        }
        self.cells += cells;
        self.digits += digits;
        self.longest = self.longest.max(digits);
    }
}

/// Nine digits, but for a slip or two. Ids and dates mostly have too many stones to pass for that.
fn is_mistyped_grid(word: &str) -> bool {
    let digits = || word.chars().filter_map(|c| c.to_digit(10));
    let most_stones = if digits().count() == 10 { 18 } else { 9 };
    (7..=10).contains(&digits().count())
        && digits().sum::<u32>() <= most_stones
        && !word.contains('-')
}
