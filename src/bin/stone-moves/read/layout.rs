//! Which lines are rows of a table, and which of their fields hold the grid.

use super::csv::{Dialect, filled_width};
use super::header::Header;
use super::name::{Name, join_cells};
use super::shape::before_comment;
use crate::stop::Result;

pub struct Layout {
    pub header: Header,
    pub columns: Vec<usize>,
    /// Whether the header could be a mere title, so that other text may stand among the rows.
    pub may_be_title: bool,
    /// Whether a row must end where the header's closing bar does. With three columns, a short row
    /// is still one of a grid's rows.
    has_closing_bar: bool,
}

impl Layout {
    pub fn new(header: Header, first_row: &str, name: Name) -> Result<Self> {
        let columns = header.columns(first_row, name)?;
        let may_be_title = header.count == 1 || columns == [0, 1, 2];
        let has_closing_bar = header.is_framed && columns.len() != 3;
        Ok(Self { header, columns, may_be_title, has_closing_bar })
    }

    pub fn fits(&self, row: &[&str]) -> bool {
        let is_as_wide = row.len() == self.header.names.len() && !self.may_be_title;
        // Markdown's closing `|` starts no cell.
        let row = row.strip_suffix(&[""]).filter(|_| self.has_closing_bar).unwrap_or(row);
        is_as_wide || (filled_width(row)..=row.len()).contains(&self.header.width)
    }

    /// Whether a row of Markdown goes on past the header's closing bar.
    pub fn has_cell_too_many(&self, row: &[&str]) -> bool {
        let after_closing_bar = || row.get(self.header.names.len() - 1..).unwrap_or_default();
        self.has_closing_bar && row[0].is_empty() && !matches!(after_closing_bar(), [] | [""])
    }

    /// Whether `\"` may have split a field before the grid, so that an empty cell looks spare.
    pub fn may_have_split_field(&self, line: &str, row: &[&str]) -> bool {
        let before = |&column: &usize| &line[..row[column].as_ptr().addr() - line.as_ptr().addr()];
        let may_be_split = row.len() > self.header.names.len() && line.contains('\\');
        may_be_split && self.columns.iter().map(before).any(|it| it.contains("\\\""))
    }

    /// The fields of a line between tabs or bars, if it is a whole row with its quotes as text.
    pub fn bare_row<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let dialect = Some(self.header.dialect(line)).filter(Dialect::may_be_bare)?;
        let mut rows = [before_comment(line), line].into_iter().map(|it| dialect.split_bare(it));
        let row = rows.find(|row| self.fits(row))?;
        // The end of a quoted field may fit, if a spare separator follows it.
        (self.has_every_column(&row) || filled_width(&row) == self.header.width).then_some(row)
    }

    /// Whether it has even those at the end that have no name.
    pub fn has_every_column(&self, row: &[&str]) -> bool {
        row.len() >= self.header.names.len()
    }

    /// Whether it is a digit for each chosen column and no more, and so needs no splitting.
    pub fn is_all_cells(&self, row: &str) -> bool {
        let ends_cell = |&byte: &u8| byte == self.header.separator;
        let is_cell = |pair: &[u8]| pair[0].is_ascii_digit() && pair.get(1).is_none_or(ends_cell);
        let width = self.header.width;
        let takes_all = width > 1 && self.columns.iter().copied().eq(0..width);
        takes_all && row.len() + 1 == 2 * width && row.as_bytes().chunks(2).all(is_cell)
    }

    /// The text of the grid's columns, in a row that fits.
    pub fn grid_in(&self, row: &[&str]) -> String {
        join_cells(self.columns.iter().map(|&column| row[column]))
    }
}
