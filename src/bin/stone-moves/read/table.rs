//! Takes the chosen columns from each row.

use super::alignment::{self, Alignment};
use super::answers::Answers;
use super::header::Header;
use super::layout::Layout;
use super::lines::Line;
use super::name::{Name, parse, plain_grid};
use super::open_quote::{OpenQuote, Reading};
use super::records::Records;
use super::shape::{before_comment, is_blank, is_comment, is_empty_row, is_remark, is_rule};
use crate::print::quote;
use crate::stop::Result;

pub struct Table {
    layout: Layout,
    alignment: Option<Alignment>,
    open_quote: Option<OpenQuote>,
    records: Records,
}

impl Table {
    pub fn new(header: Header, top_row: &str, records: Records, out: &mut Answers) -> Result<Self> {
        let layout = Layout::new(header, top_row, out.name)?;
        let alignment = Alignment::of(&layout.header, &layout.columns, top_row);
        // The header has given the name, so the rows need not.
        out.name = Name::Default;
        Ok(Self { layout, alignment, open_quote: None, records })
    }

    /// Whether the header names the grid, or has three or nine columns of cells.
    pub fn has_sure_columns(&self) -> bool {
        self.layout.header.names_grid() || self.layout.columns.len() > 1
    }

    pub fn push(&mut self, line: Line, out: &mut Answers) -> Result {
        let Some(mut open) = self.open_quote.take() else {
            // Programs that line up a table with spaces never quote.
            if self.alignment.is_some() {
                return self.read_alone(line, out);
            } else if !self.read_row(line, out)? {
                self.open_quote = Some(OpenQuote::new(line, &self.layout)?);
            }
            return Ok(());
        };
        let Some(reading) = open.push(line, &self.layout)? else {
            self.open_quote = Some(open);
            return Ok(());
        };
        match reading {
            Reading::Field => {
                self.read_row(open.lines.whole(), out)?;
            }
            Reading::Rows => {
                open.lines.lines().try_for_each(|line| self.read_alone(line, out))?;
                self.push(line, out)?;
            }
        }
        let Some(doubt) = open.doubt(reading, line.number) else { return Ok(()) };
        Ok(out.printer.fail(&doubt)?)
    }

    pub fn end(&mut self, out: &mut Answers) -> Result {
        if let Some(open) = self.open_quote.take() {
            open.lines.lines().try_for_each(|line| self.read_alone(line, out))?;
        }
        self.records.end(out)?;
        out.lacks_name &= !self.layout.header.names_grid();
        Ok(())
    }

    /// Reads a line as a whole row, even if it leaves a quote open.
    fn read_alone(&mut self, line: Line, out: &mut Answers) -> Result {
        if self.read_row(line, out)? {
            return Ok(());
        }
        match self.layout.bare_row(line.text) {
            Some(row) => self.pick(line, &row, out),
            None => self.refuse(line, "a quote is never closed", out),
        }
    }

    /// Reads a row, unless it leaves a quote open. Tells whether it did.
    fn read_row(&mut self, line: Line, out: &mut Answers) -> Result<bool> {
        let text = line.text;
        let layout = &self.layout;
        let header = &layout.header;
        let is_drawn = layout.columns.len() == 3;
        let is_text = self.records.is_in_bracket() || (is_drawn && is_comment(text));
        if is_text || layout.is_all_cells(text) {
            return self.push_text(line, out).map(|()| true);
        } else if let Some(grid) = (header.width == 1).then(|| plain_grid(text)).flatten() {
            return self.records.push_grid(line.number, Ok(grid), out).map(|()| true);
        }
        // A comment may follow the last column.
        let dialect = header.dialect(text);
        let uncommented =
            dialect.split(before_comment(text)).filter(|row| !is_comment(text) && layout.fits(row));
        let is_skipped = || is_remark(text) && layout.bare_row(text).is_none();
        let Some(row) = uncommented.or_else(|| dialect.split(text)) else {
            return Ok(is_skipped());
        };

        if header.has_blank_row(text) || is_empty_row(text) {
            self.records.push_empty(line, out)?;
        } else if layout.fits(&row) && !is_blank(text) {
            self.pick(line, &row, out)?;
        } else if let Some(row) = layout.bare_row(text).filter(|row| row.contains(&"\"")) {
            self.pick(line, &row, out)?;
        } else if is_blank(text) || layout.may_be_title {
            self.push_text(line, out)?;
        } else if !is_comment(text) && !is_rule(text) {
            self.refuse(line, "the row's columns are not the header's", out)?;
        }
        Ok(true)
    }

    fn pick(&mut self, line: Line, row: &[&str], out: &mut Answers) -> Result {
        let header = &self.layout.header;
        let cells = self.layout.grid_in(row);
        let cells = header.dialect(line.text).unescape(&cells);
        // Under a title of one word, a line may be part of a drawn grid, unless it is quoted.
        let is_lone = header.count == 1 && row[..header.width - 1].concat().is_empty();
        let is_number = header.names_grid() && cells.parse::<f64>().is_ok();
        let is_quoted = line.text.contains('"') && !line.text.trim_start().starts_with('[');
        if self.layout.has_cell_too_many(row) {
            self.refuse(line, r"the row has a cell too many: write a bar in a cell as `\|`", out)
        } else if self.layout.may_have_split_field(line.text, row) {
            self.refuse(line, r#"a backslash escapes no quote, so write `\"` as `""`"#, out)
        } else if is_lone && !is_number && !is_quoted {
            self.push_text(line, out)
        } else if is_remark(line.text) {
            let why = "this may be a row or a comment: quote its first field, or delete it";
            self.refuse(line, why, out)
        } else if self.alignment.as_ref().is_some_and(|it| !it.confirms(line.text, row)) {
            self.refuse(line, alignment::WHY, out)
        } else if self.layout.columns.len() == 3 {
            self.records.push(Line { text: &cells, ..line }, out)
        } else {
            self.records.push_grid(line.number, parse(&cells), out)
        }
    }

    /// Hands on a whole line, to be read as if no header stood above it.
    fn push_text(&mut self, line: Line, out: &mut Answers) -> Result {
        let text = self.layout.header.dialect(line.text).unescape(line.text);
        self.records.push(Line { text: &text, ..line }, out)
    }

    fn refuse(&mut self, line: Line, why: &str, out: &mut Answers) -> Result {
        self.records.push_grid(line.number, Err(format!("{why}: {}", quote(line.text.trim()))), out)
    }
}
