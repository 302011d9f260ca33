//! Follows a quote over several lines of a table, to where it closes or proves to be text.
//!
//! CSV writers use tabs and bars, and so do programs that never quote. So between those, two quotes
//! on different lines may enclose one field, or be plain text in two rows.

use super::csv::{Dialect, has_odd_quotes, is_framed};
use super::layout::Layout;
use super::lines::{Joined, Line};
use super::shape::{before_comment, is_padding};
use crate::stop::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// The quotes enclose a field, so the lines are one row.
    Field,
    /// The quotes are text, so each line is a row.
    Rows,
}

#[derive(Clone, Copy)]
enum Verdict {
    Sure(Reading),
    Likely(Reading),
}

/// A row in which a quote is open.
pub struct OpenQuote {
    pub lines: Joined,
    dialect: Dialect,
    /// The offset of the line that opens this quote, since a row may have several.
    opening: usize,
    is_in_doubt: bool,
}

impl OpenQuote {
    pub fn new(line: Line, layout: &Layout) -> Result<Self> {
        let mut lines = Joined::default();
        lines.push(line)?;
        Ok(Self {
            lines,
            dialect: layout.header.dialect(line.text),
            opening: 0,
            is_in_doubt: false,
        })
    }

    /// Takes the next line, and tells how to read the lines once no quote is open. As
    /// [`Reading::Rows`] they lack this line, which may open a quote of its own.
    pub fn push(&mut self, line: Line, layout: &Layout) -> Result<Option<Reading>> {
        let Some(after_quote) = after_single_quote(line.text) else {
            return self.lines.push(line).map(|()| None);
        };
        let ends_row = self.dialect.split(&format!("\"{}", line.text)).is_some();
        let span = Span { open: self, closing: line.text, after_quote, ends_row, layout };
        let (reading, is_in_doubt) = match span.verdict() {
            Verdict::Likely(reading) => (reading, true),
            // An earlier field of this row may still be in doubt.
            Verdict::Sure(Reading::Field) => (Reading::Field, self.is_in_doubt),
            Verdict::Sure(Reading::Rows) => (Reading::Rows, false),
        };
        self.is_in_doubt = is_in_doubt;
        if reading == Reading::Rows {
            return Ok(Some(reading));
        }
        self.lines.push(line)?;
        self.opening = self.lines.text.len() - line.text.len();
        Ok(ends_row.then_some(reading))
    }

    /// What to say if the other reading of the lines up to `last` is valid too.
    pub fn doubt(&self, reading: Reading, last: u64) -> Option<String> {
        let first = self.lines.first;
        let how = match reading {
            Reading::Field => "one row, but the quotes may be text in several",
            Reading::Rows => "rows, but the quotes may join them into one",
        };
        self.is_in_doubt.then(|| {
            format!(
                "line {first}: lines {first} to {last} were read as {how}, so the answers are in \
                doubt: delete any stray quote, or save the table with commas"
            )
        })
    }

    fn lines_from_opening(&self) -> impl Iterator<Item = &str> {
        self.lines.text[self.opening..].split('\n')
    }

    fn opening_line(&self) -> &str {
        self.lines_from_opening().next().unwrap_or_default()
    }
}

/// An open quote, and a line that would close it.
struct Span<'a> {
    open: &'a OpenQuote,
    closing: &'a str,
    /// What follows the closing quote on its line.
    after_quote: &'a str,
    /// Whether the closing line would leave no other quote open.
    ends_row: bool,
    layout: &'a Layout,
}

impl Span<'_> {
    fn verdict(&self) -> Verdict {
        if self.opens_another_field() || self.is_inch_mark() {
            Verdict::Sure(Reading::Rows)
        } else if !self.open.dialect.may_be_bare() {
            Verdict::Sure(Reading::Field)
        } else if self.is_markdown() {
            Verdict::Sure(Reading::Rows)
        } else if let Some([opening, closing]) = self.whole_rows() {
            self.verdict_between(&opening, &closing)
        } else {
            Verdict::Sure(Reading::Field)
        }
    }

    /// Where the opening and closing lines are whole rows, with these fields.
    fn verdict_between(&self, opening: &[&str], closing: &[&str]) -> Verdict {
        let opening_column = opening.iter().rposition(|cell| has_odd_quotes(cell));
        let closing_column = closing.iter().position(|cell| has_odd_quotes(cell));
        let are_dittos = is_ditto(opening, opening_column) && is_ditto(closing, closing_column);
        let opens_grid = opening_column.is_some_and(|column| self.layout.columns.contains(&column));
        if are_dittos || !self.could_be_written() {
            Verdict::Sure(Reading::Rows)
        } else if self.has_two_grids() {
            Verdict::Likely(Reading::Rows)
        } else if self.layout.has_every_column(closing) && !opens_grid {
            // To keep quiet would lose a row whose grid is a word such as `TBD`.
            Verdict::Likely(Reading::Field)
        } else {
            Verdict::Sure(Reading::Field)
        }
    }

    /// Whether text follows the closing quote. Then the open one has lost its partner.
    fn opens_another_field(&self) -> bool {
        let next = self.after_quote.bytes().next();
        next.is_some_and(|next| next != self.open.dialect.separator && next != b' ')
    }

    /// Whether words follow the quote, as in `5" wide`, in a line of CSV that is a row by itself.
    fn is_inch_mark(&self) -> bool {
        let dialect = self.open.dialect;
        let is_csv = matches!(dialect.separator, b',' | b';') && self.layout.header.count > 1;
        let next = before_comment(self.after_quote).trim_start_matches(is_padding).bytes().next();
        let has_words = next.is_some_and(|next| next != dialect.separator);
        let is_row = |text: &str| dialect.split(text).is_some_and(|row| self.layout.fits(&row));
        is_csv && has_words && (is_row(before_comment(self.closing)) || is_row(self.closing))
    }

    /// Markdown has no quoting.
    fn is_markdown(&self) -> bool {
        let header = &self.layout.header;
        let are_framed = || is_framed(self.closing) && is_framed(self.open.opening_line());
        header.is_framed && (header.rules > 0 || are_framed())
    }

    /// The fields of the opening and closing lines, if they are whole rows of one width. One alone
    /// often is by chance, where a note is the first column or the last.
    fn whole_rows(&self) -> Option<[Vec<&str>; 2]> {
        let closing = self.layout.bare_row(self.closing)?;
        let opening = self.layout.bare_row(self.open.opening_line())?;
        (opening.len() == closing.len()).then_some([opening, closing])
    }

    /// A CSV writer puts no space after a closing quote, and gives each row the header's fields.
    fn could_be_written(&self) -> bool {
        // To split the row before it ends, once for each field, would take quadratic time.
        !self.after_quote.starts_with(' ') && (!self.ends_row || self.has_headers_fields())
    }

    fn has_headers_fields(&self) -> bool {
        let row = [&self.open.lines.text, self.closing].join("\n");
        let fields = self.open.dialect.split(&row);
        fields.is_some_and(|fields| fields.len() == self.layout.header.names.len())
    }

    /// Whether two lines are rows with a grid, even a bad one: `9000` has only lost its zeros.
    fn has_two_grids(&self) -> bool {
        let lines = self.open.lines_from_opening().chain([self.closing]);
        let rows = lines.filter_map(|line| self.layout.bare_row(line));
        let may_be_grid =
            |text: &String| text.contains(|c: char| c.is_ascii_digit()) && !has_odd_quotes(text);
        rows.map(|row| self.layout.grid_in(&row)).filter(may_be_grid).nth(1).is_some()
    }
}

fn is_ditto(row: &[&str], column: Option<usize>) -> bool {
    column.is_some_and(|column| row[column] == "\"")
}

/// The text after the first quote that is not doubled.
fn after_single_quote(mut text: &str) -> Option<&str> {
    loop {
        let (_, rest) = text.split_once('"')?;
        let Some(after_pair) = rest.strip_prefix('"') else { return Some(rest) };
        text = after_pair;
    }
}
