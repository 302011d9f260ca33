//! What a line of names says about the rows under it.

use super::brackets::{MARKS, Nesting, OPENING};
use super::csv::{Dialect, filled_width, is_framed, split};
use super::lines::Line;
use super::name::{Name, Named, parse, place_of};
use super::shape::{Shape, Words, indent, is_data, is_padding, is_remark};
use crate::stop::{Result, Stop};

/// Of two that give as many names, the later wins.
const SEPARATORS: [u8; 4] = *b"\t|,;";

pub struct Header {
    pub number: u64,
    pub text: String,
    pub separator: u8,
    pub names: Vec<String>,
    named: Named<usize>,
    /// How many names it has.
    pub count: usize,
    /// The columns up to the last with a name. A row may leave out those after it.
    pub width: usize,
    pub is_one_word: bool,
    /// Whether it is a header whatever follows, and no sentence or comment that names the grid.
    pub is_certain: bool,
    /// Whether it has a bar at each end.
    pub is_framed: bool,
    /// How many lines of dashes have been seen under it. After one, more may be missing values.
    pub rules: u64,
}

impl Header {
    /// Splits at the separator that shows the grid's name, or else the most names.
    pub fn of(line: Line, name: Name) -> Self {
        // A tab at the edge of words with spaces is only an indent.
        let text = line.text.trim();
        let inner = if text.contains(' ') { text } else { line.text };
        let present = SEPARATORS.into_iter().filter(|byte| inner.as_bytes().contains(byte));
        let headers = present.map(|separator| Self::split(line, separator, name));
        let best = headers.max_by_key(|header| (header.names_grid(), header.count));
        let is_one_name = |whole: &Self| !text.contains(' ') || whole.names_grid();
        let whole = || Some(Self::split(line, b',', name)).filter(is_one_name);
        best.or_else(whole).unwrap_or_else(|| Self::split(line, b' ', name))
    }

    fn split(line: Line, separator: u8, name: Name) -> Self {
        // `#` alone is a column's name, but before a name it only marks the header.
        let marked = line.text.trim_start().strip_prefix('#');
        let unmarked = marked.filter(|rest| rest.trim_start().starts_with(char::is_alphabetic));
        let is_framed = is_framed(line.text);
        let dialect = Dialect { separator, is_markdown: is_framed };
        let names = dialect.split(unmarked.unwrap_or(line.text)).unwrap_or_default();
        let clean = |name| dialect.unescape(name).trim_matches(is_padding).replace("\"\"", "\"");
        let names = Vec::from_iter(names.into_iter().map(clean));
        let count = names.iter().filter(|name| !name.is_empty()).count();
        let width = filled_width(&names);
        let is_one_word = count == 1 && !line.text.contains([',', ';', '|', ':', '=']);

        // A string in JSON may hold any bracket, and any name between separators.
        let is_json = line.text.trim_start().starts_with('{') && name.is_in(line.text);
        let is_list = cuts_bracket(line.text, &names);
        let is_comment = marked.is_some() && width == 1;
        // `grid 110111121` is a record, but a grid in another column is only an example.
        let is_record = separator == b' ' && Words::of(line.text).hold_grid();
        let is_other = is_json || is_list || is_comment || is_record;
        let named = if is_other { Named::Nothing } else { name.find(names.iter().zip(0..)) };
        let is_telling = match named {
            Named::Cells(_) => true,
            Named::Grid(_) | Named::Twice(_) => separator != b' ',
            Named::Nothing | Named::SomeCells => count == 9 && are_numbered(&names),
        };
        let is_certain = is_telling && !is_remark(line.text);
        Self {
            number: line.number,
            text: line.text.into(),
            separator,
            names,
            named,
            count,
            width,
            is_one_word,
            is_certain,
            is_framed,
            rules: 0,
        }
    }

    /// How to split this row. A rule alone does not show Markdown, since database clients print
    /// one. Nor does a frame, which CSV has if its first and last columns have no names.
    pub fn dialect(&self, row: &str) -> Dialect {
        let is_markdown = self.is_framed && (self.rules > 0 || row.trim_start().starts_with('|'));
        Dialect { separator: self.separator, is_markdown }
    }

    pub fn names_grid(&self) -> bool {
        !matches!(self.named, Named::Nothing | Named::SomeCells)
    }

    /// Whether it is a header even with no row under it.
    pub fn needs_no_rows(&self) -> bool {
        let has_cells = self.separator != b' ' && matches!(self.count, 3 | 9);
        let is_plain = (self.is_certain || has_cells) && !Words::of(&self.text).hold_grid();
        is_plain || are_numbered(&self.names)
    }

    /// Whether it is one name, and this line goes further with no grid under that name.
    pub fn may_be_title_of(&self, line: &Self) -> bool {
        let has_grid = || Words::of(&line.names[self.width - 1]).hold_grid();
        self.count == 1 && line.count > 1 && line.width > self.width && !has_grid()
    }

    /// Whether a blank line is a row under it: a null in one column, or empty cells between tabs.
    pub fn has_blank_row(&self, line: &str) -> bool {
        let has_tabs = self.separator == b'\t' && self.count > 1 && line.contains('\t');
        line.trim().is_empty() && (has_tabs || self.is_one_word)
    }

    /// Adds an unnamed column if this row has an index under the indent, as a printed frame has.
    pub fn fit_index(self, first_row: &str, name: Name) -> Self {
        let is_wider = split(first_row, b' ').is_some_and(|row| row.len() == self.names.len() + 1);
        let has_spaces = self.separator == b' ' || self.names.len() == 1;
        if !has_spaces || !is_wider || indent(&self.text) <= indent(first_row) {
            return self;
        }
        let line = Line { number: self.number, text: &format!("\"\" {}", self.text) };
        Self { text: self.text, ..Self::split(line, b' ', name) }
    }

    /// Whether a row has as many columns, and is not other text that happens to.
    pub fn is_as_wide(&self, text: &str) -> bool {
        // Any title has spaces, so the row must be of no use without its header.
        self.heads(text) && (self.separator != b' ' || parse(text).is_err())
    }

    /// As [`Self::is_as_wide`], but the row may also be a grid by itself, as `easy  [[…]]` is.
    pub fn heads(&self, text: &str) -> bool {
        // A quoted field may go on in the next line.
        let closed = format!("{text}\"");
        let dialect = self.dialect(text);
        let Some(row) = dialect.split(text).or_else(|| dialect.split(&closed)) else {
            return false;
        };
        let fits =
            (filled_width(&row)..=row.len()).contains(&self.width) && !cuts_bracket(text, &row);
        if self.separator != b' ' {
            // One column needs no quotes round the commas of a bracket.
            let is_bracket = text.contains(OPENING) && !text.contains(MARKS);
            let is_lone = self.is_one_word && is_bracket && Shape::of(text) == Shape::Whole;
            let is_drawn = Words::of(text).count() == 3 && Shape::of(text) == Shape::Row;
            return (fits || is_lone) && (self.count > 1 || !is_drawn);
        }
        let is_frame = self.names_grid() || (self.count != 2 && row[0].parse::<u64>().is_ok());
        let has_index = self.names.first().is_some_and(String::is_empty) && is_frame;
        let has_grid = row.len() > 9 || row.iter().any(|field| Words::of(field).hold_grid());
        let has_label = !self.names_grid() && text.contains(MARKS);
        fits && (has_index || has_grid) && !has_label
    }

    /// Whether this line is its row, though it starts as a comment does.
    pub fn has_marked_row(&self, line: &str) -> bool {
        let may_be_row = !self.is_one_word || line.starts_with('"');
        let has_columns = self.count > 1 && self.separator != b' ';
        let is_data = self.is_certain || is_data(line);
        (self.is_certain && has_columns) || (may_be_row && is_data && self.is_as_wide(line))
    }

    /// The columns that hold the grid: one, nine, or the three of each of its rows.
    pub fn columns(&self, first_row: &str, name: Name) -> Result<Vec<usize>> {
        let start = self.names[..self.width].iter().take_while(|name| name.is_empty()).count();
        let all = start..self.width;
        let row = self.dialect(first_row).split(first_row).unwrap_or_default();
        let has_grid = filled_width(&row) > 1 && row.iter().any(|it| Words::of(it).hold_grid());
        // `r1c1` to `r3c3` may count from 1, but beside an id, a cell is missing.
        let has_id = self.names[all.clone()].iter().any(|name| place_of(name).is_none());
        let lacks_cell = has_id && matches!(self.named, Named::SomeCells);
        let are_cells = all.len() == 1 || (matches!(all.len(), 3 | 9) && !has_grid && !lacks_cell);
        match &self.named {
            Named::Grid(column) => Ok(vec![*column]),
            Named::Cells(columns) => Ok(columns.into()),
            Named::Twice(why) => Err(Stop::at(self.number, why)),
            _ if name == Name::Default && are_cells => Ok(all.collect()),
            _ => Err(Stop::at(self.number, name.is_not_among(self.names.iter()))),
        }
    }
}

/// Whether the names are `0`, or count to three or nine from 0 or 1.
pub fn are_numbered(names: &[String]) -> bool {
    let digits = names.concat();
    let is_count = ["012", "123", "012345678", "123456789"].contains(&&*digits);
    let is_zero = digits == "0" && names.last() == Some(&digits);
    is_zero || (is_count && names.iter().all(|name| name.len() <= 1))
}

/// Whether a line's first field ends inside a bracket, which shows that it is no row.
fn cuts_bracket(line: &str, fields: &[impl AsRef<str>]) -> bool {
    let is_open = |field: &str| Nesting::of(field).open > 0;
    !line.trim_start().starts_with('"') && fields.first().is_some_and(|it| is_open(it.as_ref()))
}
