//! Stage 3: text above the first data is skipped, and its last line may choose columns.

mod header;
mod table;

use super::form::{Each, Form};
use super::lines::{Joined, Line};
use super::text::quotes::{depth, has_odd_quotes};
use super::text::shape::{Shape, is_blank, trim};
use super::{grids, json};
use crate::stop::{Result, Stop};
use header::{Header, LONGEST};
use table::Body;

const TITLE: Form = Form::Skipped("as a title or header");

/// How pandas and Python's `csv` write a missing value in a table of one column.
const MISSING_VALUE: &str = r#""""#;

pub struct Top {
    state: State,
    /// The last line skipped.
    header: Header,
    /// The lines skipped since a quote opened. They may prove to be one header.
    quoted: String,
    titles: u64,
    never_wait: bool,
}

enum State {
    Above,
    /// A line that may be a header or a row, and the lines that will tell which.
    Holding(Joined),
    Below(Box<Body>),
}

impl Top {
    pub fn new(skips_titles: bool, never_wait: bool) -> Self {
        let state = if skips_titles { State::Above } else { State::Below(Box::default()) };
        Self { state, header: Header::default(), quoted: String::new(), titles: 0, never_wait }
    }

    pub fn push(&mut self, line: Line, each: Each) -> Result {
        let is_missing_record = self.is_missing_record(line.text);
        // An empty row releases held lines, whose answers and notes come before its own.
        self.take(line, each)?;
        if is_missing_record {
            each(line, Form::Skipped("an empty row"))?;
        }
        Ok(())
    }

    /// Whether this line is an empty row that stands for a record, and is no mere gap.
    fn is_missing_record(&self, line: &str) -> bool {
        if !is_empty_row(line) || self.is_in_quotes() {
            return false;
        }
        let is_json = matches!(&self.state, State::Below(body) if body.records.is_in_json(line));
        self.header.has_grid_in_each_row() || (line == MISSING_VALUE && !is_json)
    }

    fn take(&mut self, line: Line, each: Each) -> Result {
        match &mut self.state {
            State::Below(body) => body.push(line, each),
            State::Above => self.look_at(line, each),
            State::Holding(held) => {
                let blank = is_blank(line.text);
                if !blank && held.has_room(line) {
                    return held.push(line);
                }
                self.decide(blank, each)?;
                self.take(line, each)
            }
        }
    }

    /// Whether a comment mark in this line, after this data, does start a comment.
    pub fn is_comment(&mut self, line: &str, data: Option<&str>) -> bool {
        if let State::Below(body) = &mut self.state {
            return body.is_comment(line, data);
        }
        if self.may_be_header(line, data) {
            return false;
        }
        // The line may be the first row under the last line skipped.
        self.header.body(line).is_comment(line, data)
    }

    /// Whether what looks like a comment may be the name of a column.
    fn may_be_header(&self, line: &str, data: Option<&str>) -> bool {
        if !matches!(self.state, State::Above) || self.header.claims(line) {
            return false;
        }
        let goes_on_with_name = self.is_in_quotes() && data.is_none() && line.contains('"');
        goes_on_with_name || may_start_header(line)
    }

    /// Whether an earlier line has left a quote open.
    fn is_in_quotes(&self) -> bool {
        match &self.state {
            State::Below(body) => !body.unfinished.text.is_empty(),
            _ => !self.quoted.is_empty(),
        }
    }

    /// Ends the input, and tells whether it was all titles.
    pub fn finish(mut self, each: Each) -> Result<bool> {
        self.decide(true, each)?;
        match self.state {
            State::Below(mut body) => body.end(", then the input ends", each).map(|()| false),
            _ => Ok(self.titles > 0 && !self.header.heads_table(self.titles == 1)),
        }
    }

    /// Starts the data at this line, or skips it, or holds it until that can be told.
    fn look_at(&mut self, line: Line, each: Each) -> Result {
        let is_row = !self.is_in_quotes() && self.header.claims(line.text);
        let opens_field = is_row && has_odd_quotes(line.text);
        if opens_field || opens_json(line.text) {
            return self.start(line, each);
        }
        let Some(text) = json::read(line, &mut |_, _| Ok(()))? else {
            return self.start(line, each);
        };
        if !is_row {
            if let Some(header) = self.header_naming_grid(line.text) {
                return self.skip(line, header, each);
            }
        }
        if is_blank(line.text) {
            return Ok(());
        }
        if is_rule(line.text) {
            self.titles = self.titles.max(1);
            return each(line, TITLE);
        }

        let as_header = Header::of(line.text);
        let numbered_columns = as_header.numbered().filter(|_| !self.header.names_cells());
        match numbered_columns {
            Some(9) => self.skip(line, as_header, each),
            Some(_) if !self.never_wait => {
                self.state = State::Holding(Joined::default());
                self.take(line, each)
            }
            _ if is_row || Shape::of(&text).is_data() => self.start(line, each),
            _ => self.skip(line, as_header, each),
        }
    }

    /// The header that this line is or ends, if it names the grid. Keeps track of an open quote.
    fn header_naming_grid(&mut self, line: &str) -> Option<Header> {
        let was_open = self.is_in_quotes();
        let is_open = was_open != has_odd_quotes(line);
        let joined = std::mem::take(&mut self.quoted) + line;
        if is_open && joined.len() < LONGEST {
            self.quoted = format!("{joined}\n");
        }
        // A header of several lines ends where its quote closes, and never in a grid.
        if was_open && (is_open || Shape::of(line).grid_sized) {
            return None;
        }
        Header::naming_grid(&joined)
    }

    fn skip(&mut self, line: Line, header: Header, each: Each) -> Result {
        self.header = header;
        self.titles += 1;
        each(line, TITLE)
    }

    fn start(&mut self, first_row: Line, each: Each) -> Result {
        self.state = State::Below(self.header.body(first_row.text).into());
        self.take(first_row, each)
    }

    /// Reads the held lines both ways, and keeps the better. Unless they ended, they hit the limit.
    fn decide(&mut self, ended: bool, each: Each) -> Result {
        let State::Holding(held) = &mut self.state else { return Ok(()) };
        let held = std::mem::take(held);
        let mut lines = held.lines();
        let first = lines.next().expect("holding starts with a line");
        let header = Header::of(first.text);
        let as_row = misfit(&self.header, held.lines(), ended)?;
        let as_header = misfit(&header, held.lines().skip(1), ended)?;
        if as_header < as_row {
            self.state = State::Above;
            self.skip(first, header, each)?;
            lines.next().map_or(Ok(()), |row| self.start(row, each))?;
        } else if as_header == as_row && !ended {
            let number = first.number;
            return Err(Stop::Input(format!(
                "line {number}: 16 MiB read as well with this line as a header as with it as a \
                 row: pass --skip-lines {number} for a header, or {} for a row",
                number - 1
            )));
        } else {
            self.start(first, each)?;
        }
        lines.try_for_each(|line| self.take(line, each))
    }
}

/// The refusals in these lines under this header, and whether a row is left over.
fn misfit<'a>(
    header: &Header,
    lines: impl Iterator<Item = Line<'a>>,
    ended: bool,
) -> Result<(usize, bool)> {
    let count = |record: Line, form: Form, refusals: &mut usize| {
        *refusals += grids::refusals(record, form)?;
        Ok(())
    };
    let mut lines = lines.peekable();
    let mut body = header.body(lines.peek().map_or("", |row| row.text));
    let mut refusals = 0;
    let mut left_over = 0;
    lines
        .try_for_each(|line| body.push(line, &mut |text, form| count(text, form, &mut refusals)))?;
    if ended {
        body.end("", &mut |text, form| count(text, form, &mut left_over))?;
    }
    Ok((refusals + left_over, left_over > 0))
}

fn opens_json(line: &str) -> bool {
    trim(line).starts_with(['[', '{']) && depth(line) > 0
}

/// Whether the first column is `#` or is quoted, in a line that names the grid or goes on.
fn may_start_header(line: &str) -> bool {
    let first_name = trim(line).split([',', ';', '\t', '|']).next().map(str::trim);
    let is_name = first_name == Some("#") || line.trim_start().starts_with('"');
    is_name && (has_odd_quotes(line) || Header::naming_grid(line).is_some())
}

/// A row with no text that is written out, as `""` or `,,,`. A blank line is none.
fn is_empty_row(line: &str) -> bool {
    is_blank(line) && line.contains(['"', ',', ';', '\t']) && !has_odd_quotes(line)
}

/// A line drawn under a header, as in Markdown.
fn is_rule(line: &str) -> bool {
    (line.contains("--") || line.contains("==")) && line.chars().all(|c| "-=|+: ".contains(c))
}

#[cfg(test)]
mod tests {
    use super::super::lines::tests::numbered;
    use super::{Form, Line, Top};

    /// The titles in angle brackets and the records in round ones.
    fn read(text: &str, mut top: Top) -> String {
        let mut all = String::new();
        let mut each = |Line { text, .. }: Line, form: Form| {
            all += &match form {
                Form::Skipped(_) => format!("<{text}>"),
                _ => format!("({})", text.replace('\n', "/")),
            };
            Ok(())
        };
        numbered(text).try_for_each(|line| top.push(line, &mut each)).unwrap();
        top.finish(&mut each).unwrap();
        all
    }

    fn top(text: &str) -> String {
        read(text, Top::new(true, false))
    }

    #[test]
    fn data_is_grid_sized_or_tangled_or_mostly_cells() {
        for line in ["see 110111x21 here", "[[a]]", "a)", "1 one 0", "nan", "10 20", "grid = []"] {
            assert_eq!(top(line), format!("({line})"));
        }
    }

    #[test]
    fn numbered_line_is_read_the_way_with_fewer_refusals() {
        assert_eq!(top("0,1,2\n110\n111\n121"), "<0,1,2>(110/111/121)");
        assert_eq!(top("0,1,2\n1,1,1\n1,1,1"), "(0,1,2/1,1,1/1,1,1)");
        assert_eq!(top("0,1,2\n1,1,1\n1,1,1\n\n1,1,1"), "(0,1,2/1,1,1/1,1,1)(1,1,1)");
    }

    #[test]
    fn tie_goes_to_the_reading_with_no_row_left_over() {
        assert_eq!(top("1,2,3\n1,1,1\n1,1,1"), "(1,2,3/1,1,1/1,1,1)");
        assert_eq!(top("0,1,2\n1,1,1\n1,1,1\n1,1,2"), "<0,1,2>(1,1,1/1,1,1/1,1,2)");
    }

    #[test]
    fn someone_typing_has_no_line_held() {
        assert_eq!(read("0,1,2\n110111121", Top::new(true, true)), "(0,1,2)(110111121)");
    }
}
