//! Takes the chosen columns from each row.

use std::mem::take;

use super::answers::Answers;
use super::csv::{filled_width, hide_bars, is_framed, split};
use super::header::Header;
use super::lines::{Joined, Line};
use super::name::{Name, join_cells, parse, plain_grid};
use super::records::Records;
use super::shape::{before_comment, is_blank, is_comment, is_empty_row, is_remark, is_rule};
use crate::print::quote;
use crate::stop::Result;

pub struct Table {
    header: Header,
    columns: Vec<usize>,
    /// Whether the header could be a mere title, so that other text may stand among the rows.
    may_be_title: bool,
    /// Whether it is Markdown. With three columns, a short row is still one of a grid's rows.
    is_framed: bool,
    /// A row whose quoted field goes on past the end of its line.
    open_row: Joined,
    records: Records,
}

impl Table {
    pub fn new(header: Header, top_row: &str, records: Records, out: &mut Answers) -> Result<Self> {
        let columns = header.columns(top_row, out.name)?;
        // The header has given the name, so the rows need not.
        out.name = Name::Default;
        let may_be_title = header.count == 1 || columns == [0, 1, 2];
        let is_framed = is_framed(&header.text) && columns.len() != 3;
        Ok(Self { header, columns, may_be_title, is_framed, open_row: Joined::default(), records })
    }

    /// Whether the header names the grid, or has three or nine columns of cells.
    pub fn has_sure_columns(&self) -> bool {
        self.header.names_grid() || self.columns.len() > 1
    }

    pub fn push(&mut self, line: Line, out: &mut Answers) -> Result {
        if self.is_framed && line.text.contains(r"\|") {
            return self.push(Line { text: &hide_bars(line.text), ..line }, out);
        } else if self.open_row.text.is_empty() {
            let is_read = self.read_row(line, out)?;
            return if is_read { Ok(()) } else { self.open_row.push(line) };
        }
        // If text follows the quote that would end the field, that quote opens another field.
        let single_quotes = line.text.replace("\"\"", "");
        let next = single_quotes.split_once('"').and_then(|(_, after)| after.bytes().next());
        let opens_field = next.is_some_and(|next| next != self.header.separator && next != b' ');
        if opens_field || (single_quotes.contains('"') && self.are_quotes_text(line.text)) {
            self.end_field(out)?;
            return self.push(line, out);
        }
        self.open_row.push(line)?;
        if split(&format!("\"{}", line.text), self.header.separator).is_some() {
            let lines = take(&mut self.open_row);
            self.read_row(lines.whole(), out)?;
        }
        Ok(())
    }

    pub fn end(&mut self, out: &mut Answers) -> Result {
        self.end_field(out)?;
        self.records.end(out)?;
        out.lacks_name &= !self.header.names_grid();
        Ok(())
    }

    /// Whether the line that opened a quote and this one are both rows. One alone may be by chance.
    fn are_quotes_text(&self, closing: &str) -> bool {
        let has_quote = |line: &&str| line.replace("\"\"", "").contains('"');
        let opening = || self.open_row.text.rsplit('\n').find(has_quote).unwrap_or_default();
        let width = |line: &str| Some(self.bare_row(line)?.len());
        let are_framed = self.is_framed && is_framed(closing) && is_framed(opening());
        are_framed || width(closing).is_some_and(|last| width(opening()) == Some(last))
    }

    /// Reads the lines of a field that never closed, each as a row.
    fn end_field(&mut self, out: &mut Answers) -> Result {
        for line in take(&mut self.open_row).lines() {
            if !self.read_row(line, out)? {
                match self.bare_row(line.text) {
                    Some(row) => self.pick(line, &row, out)?,
                    None => self.refuse(line, "a quote is never closed", out)?,
                }
            }
        }
        Ok(())
    }

    /// Reads a row, unless it leaves a quote open. Tells whether it did.
    fn read_row(&mut self, line: Line, out: &mut Answers) -> Result<bool> {
        let text = line.text;
        let is_text = self.records.is_in_bracket() || (self.columns.len() == 3 && is_comment(text));
        if is_text || self.is_all_cells(text) {
            return self.records.push(line, out).map(|()| true);
        } else if let Some(grid) = (self.header.width == 1).then(|| plain_grid(text)).flatten() {
            return self.records.push_grid(line.number, Ok(grid), out).map(|()| true);
        }
        // A comment may follow the last column.
        let split = |text| split(text, self.header.separator);
        let uncommented =
            split(before_comment(text)).filter(|row| !is_comment(text) && self.fits(row));
        let is_skipped = || is_remark(text) && self.bare_row(text).is_none();
        let Some(row) = uncommented.or_else(|| split(text)) else { return Ok(is_skipped()) };

        if self.header.has_blank_row(text) || is_empty_row(text) {
            self.records.push_empty(line, out)?;
        } else if self.fits(&row) && !is_blank(text) {
            self.pick(line, &row, out)?;
        } else if let Some(row) = self.bare_row(text).filter(|row| row.contains(&"\"")) {
            self.pick(line, &row, out)?;
        } else if is_blank(text) || self.may_be_title {
            self.records.push(line, out)?;
        } else if !is_comment(text) && !is_rule(text) {
            self.refuse(line, "the row's columns are not the header's", out)?;
        }
        Ok(true)
    }

    /// The fields of a line between tabs or bars, if it is a whole row with its quotes as text.
    fn bare_row<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let separator = ['\t', '|'].into_iter().find(|&it| it == self.header.separator.into())?;
        let split = |text: &'a str| Vec::from_iter(text.split(separator).map(str::trim));
        let row = [before_comment(line), line].into_iter().map(split).find(|row| self.fits(row))?;
        // The end of a quoted field may fit, if a spare separator follows it.
        let has_every_column = row.len() >= self.header.names.len();
        (has_every_column || filled_width(&row) == self.header.width).then_some(row)
    }

    /// Whether it is a digit for each chosen column and no more, and so needs no splitting.
    fn is_all_cells(&self, row: &str) -> bool {
        let ends_cell = |&byte: &u8| byte == self.header.separator;
        let is_cell = |pair: &[u8]| pair[0].is_ascii_digit() && pair.get(1).is_none_or(ends_cell);
        let width = self.header.width;
        let takes_all = width > 1 && self.columns.iter().copied().eq(0..width);
        takes_all && row.len() + 1 == 2 * width && row.as_bytes().chunks(2).all(is_cell)
    }

    fn fits(&self, row: &[&str]) -> bool {
        let is_as_wide = row.len() == self.header.names.len() && !self.may_be_title;
        // Markdown's closing `|` starts no cell.
        let row = row.strip_suffix(&[""]).filter(|_| self.is_framed).unwrap_or(row);
        is_as_wide || (filled_width(row)..=row.len()).contains(&self.header.width)
    }

    fn pick(&mut self, line: Line, row: &[&str], out: &mut Answers) -> Result {
        let cells = join_cells(self.columns.iter().map(|&column| row[column]));
        // Under a title of one word, a line may be part of a drawn grid, unless it is quoted.
        let is_lone = self.header.count == 1 && row[..self.header.width - 1].concat().is_empty();
        let is_number = self.header.names_grid() && cells.parse::<f64>().is_ok();
        let is_quoted = line.text.contains('"') && !line.text.trim_start().starts_with('[');
        let after_closing_bar = || row.get(self.header.names.len() - 1..).unwrap_or_default();
        if self.is_framed && row[0].is_empty() && !matches!(after_closing_bar(), [] | [""]) {
            self.refuse(line, r"the row has a cell too many: write a bar in a cell as `\|`", out)
        } else if is_lone && !is_number && !is_quoted {
            self.records.push(line, out)
        } else if is_remark(line.text) {
            let why = "this may be a row or a comment: quote its first field, or delete it";
            self.refuse(line, why, out)
        } else if self.columns.len() == 3 {
            self.records.push(Line { text: &cells, ..line }, out)
        } else {
            self.records.push_grid(line.number, parse(&cells), out)
        }
    }

    fn refuse(&mut self, line: Line, why: &str, out: &mut Answers) -> Result {
        self.records.push_grid(line.number, Err(format!("{why}: {}", quote(line.text.trim()))), out)
    }
}
