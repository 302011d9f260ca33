//! Stage 3: text above the first data is skipped, and its last line may choose columns.

mod header;
mod table;

use std::io;

use super::grids;
use super::lines::{Joined, Line};
use super::records::{End, Record};
use super::text::shape::{Shape, trim};
use header::{Header, Numbered};
use table::Body;

pub enum Item<'a> {
    Title(Line<'a>),
    Record(Record<'a>),
}

type Each<'a> = &'a mut dyn FnMut(Item) -> io::Result<()>;

pub struct Top {
    state: State,
    /// The last line skipped.
    header: Header,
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
    pub fn new(never_wait: bool) -> Self {
        Self { state: State::Above, header: Header::default(), titles: 0, never_wait }
    }

    /// Takes every line as data.
    pub fn off() -> Self {
        Self { state: State::Below(Body::new(None).into()), ..Self::new(true) }
    }

    pub fn push(&mut self, line: Line, each: Each) -> io::Result<()> {
        match &mut self.state {
            State::Below(body) => body.push(line, &mut |record| each(Item::Record(record))),
            State::Above => self.look_at(line, each),
            State::Holding(held) => {
                let blank = trim(line.text).is_empty();
                if !blank && held.has_room(line) {
                    return held.push(line);
                }
                self.decide(blank.then_some(End::BlankLine), each)?;
                self.push(line, each)
            }
        }
    }

    /// Ends the input, and tells whether it was all titles.
    pub fn finish(mut self, each: Each) -> io::Result<bool> {
        self.decide(Some(End::Input), each)?;
        match self.state {
            State::Below(mut body) => {
                body.end(End::Input, &mut |record| each(Item::Record(record))).map(|()| false)
            }
            _ => Ok(self.titles > 0 && !self.header.heads_table(self.titles == 1)),
        }
    }

    fn look_at(&mut self, line: Line, each: Each) -> io::Result<()> {
        if trim(line.text).is_empty() {
            return Ok(());
        } else if is_rule(line.text) {
            self.titles += u64::from(self.titles == 0);
            return each(Item::Title(line));
        }
        let as_header = Header::of(line.text);
        match as_header.numbered().filter(|_| !self.header.names_cells()) {
            Some(Numbered::Header) => self.skip(line, as_header, each),
            Some(Numbered::HeaderOrRow) if !self.never_wait => {
                let mut held = Joined::default();
                held.push(line)?;
                self.state = State::Holding(held);
                Ok(())
            }
            _ if self.header.claims(line.text) || Shape::of(line.text).is_data() => {
                self.start(line, each)
            }
            _ => self.skip(line, as_header, each),
        }
    }

    fn skip(&mut self, line: Line, header: Header, each: Each) -> io::Result<()> {
        (self.header, self.titles) = (header, self.titles + 1);
        each(Item::Title(line))
    }

    fn start(&mut self, first_row: Line, each: Each) -> io::Result<()> {
        self.state = State::Below(Body::new(self.header.columns(first_row.text)).into());
        self.push(first_row, each)
    }

    /// Reads the held lines both ways, and keeps the better. With no `end`, they hit the limit.
    fn decide(&mut self, end: Option<End>, each: Each) -> io::Result<()> {
        let State::Holding(held) = &mut self.state else { return Ok(()) };
        let held = std::mem::take(held);
        let mut lines = held.lines();
        let first = lines.next().expect("holding starts with a line");
        let header = Header::of(first.text);
        let as_row = misfit(&self.header, held.lines(), end)?;
        let as_header = misfit(&header, held.lines().skip(1), end)?;
        if as_header < as_row {
            self.state = State::Above;
            self.skip(first, header, each)?;
            lines.next().map_or(Ok(()), |row| self.start(row, each))?;
        } else if as_header == as_row && end.is_none() {
            let number = first.number;
            return Err(io::Error::other(format!(
                "line {number}: 16 MiB read as well with this line as a header as with it as a \
                 row: pass --skip-lines {number} for a header, or {} for a row",
                number - 1
            )));
        } else {
            self.start(first, each)?;
        }
        lines.try_for_each(|line| self.push(line, each))
    }
}

/// The refusals in these lines under this header, and whether a row is left over.
fn misfit<'a>(
    header: &Header,
    lines: impl Iterator<Item = Line<'a>>,
    end: Option<End>,
) -> io::Result<(usize, bool)> {
    let count = |record: Record, refusals: &mut usize| {
        grids::read(record, |entry| {
            *refusals += usize::from(entry.grid.is_err());
            Ok(())
        })
    };
    let mut lines = lines.peekable();
    let mut body = Body::new(lines.peek().and_then(|row| header.columns(row.text)));
    let (mut refusals, mut left_over) = (0, 0);
    lines.try_for_each(|line| body.push(line, &mut |record| count(record, &mut refusals)))?;
    if let Some(end) = end {
        body.end(end, &mut |record| count(record, &mut left_over))?;
    }
    Ok((refusals + left_over, left_over > 0))
}

/// A line drawn under a header, as in Markdown.
fn is_rule(line: &str) -> bool {
    (line.contains("--") || line.contains("==")) && line.chars().all(|c| "-=|+: ".contains(c))
}

#[cfg(test)]
mod tests {
    use super::super::lines::tests::numbered;
    use super::{Item, Top};

    /// The titles in angle brackets and the records in round ones, then `!` if all were titles.
    fn read(text: &str, mut top: Top) -> String {
        let mut all = String::new();
        let mut each = |item: Item| {
            all += &match item {
                Item::Title(line) => format!("<{}>", line.text),
                Item::Record(record) => format!("({})", record.text.replace('\n', "/")),
            };
            Ok(())
        };
        numbered(text).try_for_each(|line| top.push(line, &mut each)).unwrap();
        let only_titles = top.finish(&mut each).unwrap();
        all + if only_titles { "!" } else { "" }
    }

    fn top(text: &str) -> String {
        read(text, Top::new(false))
    }

    #[test]
    fn text_is_skipped_only_above_the_first_data() {
        assert_eq!(top("Table 1\n\na b c\n110111121\nEnd"), "<Table 1><a b c>(110111121)(End)");
        assert_eq!(read("Title", Top::off()), "(Title)");
    }

    #[test]
    fn data_is_grid_sized_or_tangled_or_mostly_cells() {
        for line in ["see 110111x21 here", "[[a]]", "a)", "1 one 0", "nan", "10 20", "grid = []"] {
            assert_eq!(top(line), format!("({line})"));
        }
    }

    #[test]
    fn named_columns_are_chosen_and_no_title_follows_them() {
        assert_eq!(top("id;GRID\n7;x\n8;110111121"), "<id;GRID>(x)(110111121)");
        assert_eq!(top("grid\nx"), "<grid>(x)");
        assert_eq!(top("Sample grid data\n1 1 0"), "<Sample grid data>(1 1 0)");
    }

    #[test]
    fn index_is_dropped_but_a_margin_or_an_indent_is_no_index() {
        assert_eq!(top(",a,b,c\n0,1,1,"), "<,a,b,c>(1,1,<empty>)");
        assert_eq!(top(",a,b,c\n,1,1,0"), "<,a,b,c>(1,1,0)");
        assert_eq!(top("\ta\tb\tc\n1\t1\t0"), "<\ta\tb\tc>(1\t1\t0)");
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
        assert_eq!(read("0,1,2\n110111121", Top::new(true)), "(0,1,2)(110111121)");
    }

    #[test]
    fn only_a_tables_header_may_stand_with_no_rows() {
        for (text, is_error) in [("a,b,c", false), ("id,grid", false), ("0", false), ("Hi", true)] {
            assert_eq!(top(text).ends_with('!'), is_error, "{text}");
        }
    }
}
