//! Skips the titles above the data, and chooses once between a table and other text.

use std::mem::take;

use super::alignment::Alignment;
use super::answers::Answers;
use super::csv::has_odd_quotes;
use super::header::Header;
use super::lines::{Joined, Line};
use super::lost_break::runs_into_row;
use super::name::{Name, plain_grid};
use super::records::Records;
use super::role::{Candidate, Role};
use super::shape::{self, Shape, Words, is_blank, is_comment, is_empty_row, is_rule, trim};
use super::table::Table;
use crate::print::quote;
use crate::stop::{Result, Stop};

/// The most that a title or header may take.
const LONGEST: usize = 64 << 10;

const UNUSED: &str = "the first row does not fit this header: \
    save the table with commas, or delete the line if it is a title";

#[derive(Default)]
pub struct Top {
    /// The last line of words, which may prove to be the header.
    title: Option<Header>,
    /// The last line that named the grid, and then gave way to another title.
    former_title: Option<Header>,
    /// The lines since one opened a quote, which may prove to be one header.
    quoted: Joined,
    /// A line such as `0,1,2`, which may be a header or a row, and the rows under it so far.
    numbered: Option<(Header, Joined)>,
    /// What to say about a title that may be a row, unless a header under it shows that it is not.
    doubt: Option<String>,
    table: Option<Table>,
    records: Records,
    is_in_text: bool,
    skips_titles: bool,
    is_terminal: bool,
    has_titles: bool,
}

impl Top {
    pub fn new(skips_titles: bool, is_terminal: bool) -> Self {
        Self { skips_titles, is_terminal, ..Self::default() }
    }

    pub fn push(&mut self, line: Line, out: &mut Answers) -> Result {
        match &mut self.table {
            Some(table) => table.push(line, out),
            None if self.is_in_text => self.records.push(line, out),
            None if self.numbered.is_some() => self.count(line, out),
            None => self.look_at(line, out),
        }
    }

    /// Ends the input, and tells whether it was all titles.
    pub fn end(mut self, out: &mut Answers) -> Result<bool> {
        self.end_counting(out)?;
        let is_empty_table = self.is_under(Header::needs_no_rows);
        match &mut self.table {
            Some(table) => table.end(out)?,
            None if self.is_in_text => self.records.end(out)?,
            None => {
                self.note(out)?;
                self.report_doubt(out)?;
                return Ok(self.has_titles && !is_empty_table);
            }
        }
        Ok(false)
    }

    /// Takes a line above the data.
    fn look_at(&mut self, line: Line, out: &mut Answers) -> Result {
        let text = line.text;
        let is_certain = self.is_under(|it| it.is_certain);
        let is_quoted = text.trim() == r#""""#;
        let is_empty =
            is_quoted || is_empty_row(text) || self.is_under(|it| it.has_blank_row(text));
        let is_record = (is_certain || !self.skips_titles) && is_empty && text.contains('"');
        // This is all that is left of a cell that ends with a line break.
        let is_last_quote = text.matches('"').count() == 1 && Words::of(text).count() == 0;
        if is_record {
            self.start(line, out)
        } else if is_last_quote && !is_certain && !self.quoted.text.is_empty() {
            self.quoted.push(line)?;
            self.title = Some(Header::of(take(&mut self.quoted).whole(), out.name));
            Ok(())
        } else if text.trim().is_empty() && !is_certain && self.is_under(|it| it.is_one_word) {
            // A word that is set apart is a title.
            self.set_title(None, out)
        } else if is_empty {
            // Above the data, even a quoted row may be a margin.
            self.records.push_empty(Line { text: "", ..line }, out)
        } else if is_blank(text) {
            Ok(())
        } else if is_rule(text) && !self.is_under(|it| it.is_certain && it.rules > 0) {
            self.has_titles = true;
            if let Some(title) = &mut self.title {
                title.rules += 1;
            }
            Ok(())
        } else {
            self.look_at_words(line, out)
        }
    }

    /// Starts the data at this line, or takes it for a title.
    fn look_at_words(&mut self, line: Line, out: &mut Answers) -> Result {
        let header = self.header_that_ends_at(line, out.name)?;
        let candidate = Candidate {
            text: line.text,
            header: &header,
            title: self.title.as_ref(),
            name: out.name,
            skips_titles: self.skips_titles,
            is_terminal: self.is_terminal,
        };
        let role = candidate.role();
        if role != Role::FirstRow && candidate.may_be_header() && runs_into_row(&header) {
            let why = "the header runs into a row: put a line break between them";
            return Err(Stop::at(line.number, why));
        }
        match role {
            Role::Header => {
                self.doubt.take_if(|_| header.is_certain);
                self.set_title(Some(header), out)
            }
            Role::Comment => Ok(()),
            Role::Numbered => {
                self.numbered = Some((header, Joined::default()));
                Ok(())
            }
            Role::FirstRow => self.start(line, out),
            Role::LoneWord | Role::Title if line.text.len() > LONGEST => {
                Err(Stop::at(line.number, "the title or header is over 64 KiB"))
            }
            Role::LoneWord => {
                self.note(out)?;
                self.title = Some(header);
                self.records.push_empty(line, out)
            }
            Role::Title => {
                if candidate.may_be_bad_row() {
                    self.doubt = Some(doubt_about_title(line));
                }
                self.set_title(Some(header), out)
            }
        }
    }

    fn is_under(&self, is_so: impl FnOnce(&Header) -> bool) -> bool {
        self.title.as_ref().is_some_and(is_so)
    }

    /// This line as a header, with the lines above it if a quoted name goes on from them.
    fn header_that_ends_at(&mut self, line: Line, name: Name) -> Result<Header> {
        let has_odd_quotes = has_odd_quotes(line.text);
        let is_open = !self.quoted.text.is_empty();
        if self.quoted.text.len() + line.text.len() > LONGEST {
            self.quoted.text.clear();
            return Ok(Header::of(Line { text: "", ..line }, name));
        } else if is_open || has_odd_quotes {
            self.quoted.push(line)?;
        }
        let joined =
            (is_open && has_odd_quotes).then(|| Header::of(take(&mut self.quoted).whole(), name));
        Ok(joined.filter(Header::names_grid).unwrap_or_else(|| Header::of(line, name)))
    }

    /// Skips the last title, with the empty rows under it.
    fn set_title(&mut self, title: Option<Header>, out: &mut Answers) -> Result {
        self.records = Records::default();
        self.note(out)?;
        self.former_title = self.title.take_if(|it| it.names_grid()).or(self.former_title.take());
        self.title = title;
        Ok(())
    }

    /// Notes a skipped title, since it may have been a record. Under `--skip-lines`, it is one.
    fn note(&mut self, out: &mut Answers) -> Result {
        let Some(Header { number, text, .. }) = &self.title else { return Ok(()) };
        let is_header = self.is_under(|it| it.names_grid() && it.is_certain && it.needs_no_rows());
        if is_comment(text) || is_header {
            return Ok(());
        } else if !self.skips_titles {
            return out.record(Line { number: *number, text });
        }
        self.has_titles = true;
        let text = quote(trim(text));
        Ok(out.printer.note(format_args!("line {number}: skipped as a title or header: {text}"))?)
    }

    /// Chooses how to read the rest, by the title and this first row.
    fn start(&mut self, first_row: Line, out: &mut Answers) -> Result {
        let text = shape::without_comment(first_row.text);
        let is_object = text.trim_start().starts_with('{') && plain_grid(text).is_none();
        let is_text = is_object || out.name.is_in(trim(text));
        self.title = self.title.take().map(|title| title.fit_index(text, out.name));
        let is_table = (!is_text && self.uses_printed_header(text, out.name)?)
            || self.is_under(|it| it.is_certain || (!is_text && it.is_as_wide(text)));
        if !is_table || !self.is_under(Header::names_grid) {
            self.note(out)?;
        }
        if let Some(header) = self.title.take_if(|_| is_table) {
            let table = Table::new(header, text, take(&mut self.records), out)?;
            self.doubt.take_if(|_| table.has_sure_columns());
            self.table = Some(table);
        } else {
            // Empty rows on top are a margin if they go with a title, or with a margin on the left.
            let has_margin = self.title.is_some() || text.trim_start().starts_with([',', ';']);
            if has_margin && self.skips_titles {
                self.records = Records::default();
            }
            self.is_in_text = true;
        }
        self.report_doubt(out)?;
        self.push(first_row, out)
    }

    /// Whether the last line that names the grid is a printed header. Stops if this row leaves it
    /// unused, since another column could then be read as the grid.
    fn uses_printed_header(&self, row: &str, name: Name) -> Result<bool> {
        let title = self.title.as_ref().filter(|it| it.names_grid());
        let Some(header) = title.or(self.former_title.as_ref()) else { return Ok(false) };
        let columns = header.columns(row, name).unwrap_or_default();
        let is_printed = Alignment::of(header, &columns, row).is_some_and(|it| it.is_printed);
        let is_used = title.is_some_and(|it| it.is_certain || (it.rules < 2 && it.heads(row)));
        if is_printed && !is_used { Err(Stop::at(header.number, UNUSED)) } else { Ok(is_printed) }
    }

    fn report_doubt(&mut self, out: &mut Answers) -> Result {
        let Some(doubt) = self.doubt.take() else { return Ok(()) };
        Ok(out.printer.fail(&doubt)?)
    }

    /// Holds the rows under a line such as `0,1,2`, up to the first gap or whole grid.
    fn count(&mut self, line: Line, out: &mut Answers) -> Result {
        let Some((header, rows)) = &mut self.numbered else { return Ok(()) };
        let text = trim(shape::without_comment(line.text));
        let has_index = || Words::of(text).count() > header.count;
        let shows_header = rows.text.is_empty() && (has_index() || is_rule(text));
        if is_comment(text) {
            Ok(())
        } else if !Shape::of(text).is_short() || shows_header {
            self.end_counting(out)?;
            self.push(line, out)
        } else if rows.has_room(line) {
            rows.push(line)
        } else {
            let number = header.number;
            let ways = format!("--skip-lines {number} for a header, or {} for a row", number - 1);
            Err(Stop::at(number, format!("16 MiB leave this line unclear: pass {ways}")))
        }
    }

    /// The line is a header if the rows under it make whole grids without it.
    fn end_counting(&mut self, out: &mut Answers) -> Result {
        let Some((header, held)) = self.numbered.take() else { return Ok(()) };
        let mut rows = held.lines();
        if held.lines().count() % (9 / header.count) == 0 {
            self.set_title(Some(header), out)?;
            rows.next().map_or(Ok(()), |first_row| self.start(first_row, out))?;
        } else {
            self.start(Line { number: header.number, text: &header.text }, out)?;
        }
        rows.try_for_each(|row| self.push(row, out))
    }
}

fn doubt_about_title(Line { number, text }: Line) -> String {
    format!(
        "line {number}: {} may be a row, so the answers are in doubt: \
        if it is, delete its notes, and if not, delete the line",
        quote(trim(text))
    )
}
