//! Stage 4: the lines that belong together make a record.

use std::mem::take;

use stone_moves::__text::Kind;
use stone_moves::Grid;

use super::form::{Each, Form};
use super::json::{self, Json};
use super::lines::{Joined, Line};
use super::text::list::list_in;
use super::text::quotes::depth;
use super::text::shape::{Shape, trim};
use super::{comments, dropped};
use crate::stop::Result;

/// What the lines so far leave open.
#[derive(Clone, Copy, Default)]
enum Open {
    #[default]
    Nothing,
    Label,
    /// So many brackets of what may be JSON. If it is not, its lines are read again.
    Json(isize),
    Bracket(Bracket),
    /// A refused bracket with this indent, which may have closed too soon.
    Remains(usize),
    /// Rows go in threes.
    Rows(u8),
    /// Lone cells go in nines.
    Column(u8),
}

#[derive(Clone, Copy, Default)]
struct Bracket {
    depth: isize,
    /// The first line's.
    indent: usize,
    /// The cells since the last label.
    cells: usize,
    /// Whether the first line only opens it.
    hangs: bool,
    /// Whether it is known to hold a whole grid among its members.
    is_list: bool,
    /// Whether it shows that it goes on, by an indent or a comma after a line.
    is_marked: bool,
    /// About the last line.
    ends_with_comma: bool,
    grid_sized: bool,
    blank_after: bool,
}

/// Whether a line that may start JSON is held back until that shows.
#[derive(Clone, Copy, PartialEq)]
enum Wait {
    ForJson,
    Never,
}

#[derive(Default)]
pub struct Records {
    open: Open,
    lines: Joined,
    counting_since: Option<u64>,
}

impl Records {
    pub fn push(&mut self, line: Line, each: Each) -> Result {
        let Open::Json(open) = self.open else { return self.add(line, Wait::ForJson, each) };
        if !json::may_continue(&self.lines.text, line.text) {
            self.release(each)?;
            return self.add(line, Wait::ForJson, each);
        }
        // A space tells a blank line from a dropped comment.
        self.lines.push_part(line, if line.text.is_empty() { " " } else { line.text })?;
        self.open = Open::Json(open + depth(line.text));
        if matches!(self.open, Open::Json(..=0)) { self.release(each) } else { Ok(()) }
    }

    /// Whether this line starts with a string of JSON.
    pub fn is_in_json(&self, line: &str) -> bool {
        matches!(self.open, Open::Json(_)) && line.trim_start().starts_with('"')
    }

    /// Reads the held lines as JSON, or else as other text.
    fn release(&mut self, each: Each) -> Result {
        let held = take(&mut self.lines);
        self.open = Open::Nothing;
        let Some(json) = Json::of(held.whole()) else {
            // If these lines could wait again, deep nesting would take quadratic time.
            return data_lines(held.whole()).try_for_each(|line| self.add(line, Wait::Never, each));
        };
        let Some(text) = json.read(held.whole(), each)? else { return Ok(()) };
        let whole = Line { number: held.first, text: &text };
        dropped::note(whole, data_lines(whole).map(|line| trim(line.text)), each)?;
        // Valid JSON has lost no bracket, whatever its lines look like.
        for line in data_lines(whole) {
            self.lines.push_part(line, trim(line.text))?;
        }
        self.close_bracket(indent(&text), each)
    }

    fn add(&mut self, line: Line, wait: Wait, each: Each) -> Result {
        let text = trim(line.text);
        if text.is_empty() {
            return self.add_blank(each);
        }
        if !matches!(self.open, Open::Nothing) {
            let shape = Shape::of(text);
            if !self.is_ended_by(line.text, &shape) {
                return self.extend(line, &shape, each);
            }
            self.end("", each)?;
        }
        if let Some(grid) = usual_grid(line.text, text) {
            self.counting_since = None;
            return each(Line { text, ..line }, Form::Read(grid));
        }
        self.start(line, wait, each)
    }

    fn add_blank(&mut self, each: Each) -> Result {
        match &mut self.open {
            Open::Label => {}
            Open::Bracket(bracket) => bracket.blank_after = true,
            _ => self.end(", then a blank line", each)?,
        }
        Ok(())
    }

    /// Starts a record, which is JSON, may prove to be, or is other text.
    fn start(&mut self, line: Line, wait: Wait, each: Each) -> Result {
        let Some(text) = json::read(line, each)? else {
            self.counting_since = None;
            return Ok(());
        };
        if wait == Wait::ForJson && json::may_start(line.text) {
            self.open = Open::Json(depth(line.text));
            return self.lines.push(line);
        }
        self.extend(Line { text: &text, ..line }, &Shape::of(&text), each)
    }

    /// Adds a line of other text to the record, and hands that over if it is whole.
    fn extend(&mut self, line: Line, shape: &Shape, each: Each) -> Result {
        let before = self.open;
        self.open = before.after(line.text, shape);
        if !matches!(self.open, Open::Remains(_)) {
            self.lines.push_part(line, trim(line.text))?;
        }
        match (before, self.open) {
            (Open::Bracket(bracket), Open::Nothing) => self.close_bracket(bracket.indent, each),
            (_, Open::Nothing) => self.hand_over(Form::Whole, each),
            (_, Open::Rows(3) | Open::Column(9)) => {
                self.open = Open::Nothing;
                self.hand_over(Form::Single, each)
            }
            _ => Ok(()),
        }
    }

    /// Hands over a bracket of several lines, the first of which has this indent.
    fn close_bracket(&mut self, indent: usize, each: Each) -> Result {
        if let Ok(grid) = self.lines.text.parse() {
            return self.hand_over(Form::Read(grid), each);
        }
        if list_in(&self.lines.text).is_none() {
            self.open = Open::Remains(indent);
        }
        self.hand_over(Form::Whole, each)
    }

    /// Hands over whatever is open.
    pub fn end(&mut self, then: &str, each: Each) -> Result {
        match take(&mut self.open) {
            Open::Nothing | Open::Remains(_) => {}
            Open::Json(_) => {
                self.release(each)?;
                self.end(then, each)?;
            }
            Open::Label => self.hand_over(Form::Whole, each)?,
            Open::Rows(_) | Open::Column(_) => {
                let since = self.counting_since.unwrap_or(self.lines.first);
                self.hand_over(Form::LeftOver { since, then }, each)?;
            }
            Open::Bracket(_) => salvage(&take(&mut self.lines), each)?,
        }
        self.counting_since = None;
        Ok(())
    }

    /// Whether this line belongs to the next record.
    fn is_ended_by(&mut self, line: &str, shape: &Shape) -> bool {
        match &mut self.open {
            Open::Nothing | Open::Json(_) => false,
            Open::Label => shape.labelled,
            Open::Bracket(bracket) => bracket.is_lost(&self.lines.text, line, shape),
            Open::Remains(margin) => shape.grid_sized || !is_inside(line, shape, *margin),
            Open::Rows(_) => shape.is_named() || !shape.is_short(),
            Open::Column(_) => shape.is_named() || !shape.is_short() || shape.value.columns > 1,
        }
    }

    fn hand_over(&mut self, form: Form, each: Each) -> Result {
        each(self.lines.whole(), form)?;
        self.lines.text.clear();
        let since = self.counting_since.unwrap_or(self.lines.first);
        self.counting_since = (form == Form::Single).then_some(since);
        Ok(())
    }
}

impl Open {
    /// What is open once it has taken this line.
    fn after(self, line: &str, shape: &Shape) -> Self {
        let value = shape.value;
        match self {
            Self::Rows(rows) => Self::Rows(rows + 1),
            Self::Column(cells) => Self::Column(cells + 1),
            Self::Bracket(bracket) => bracket.after(line, shape),
            Self::Remains(_) => self,
            _ if shape.depth > 0 => {
                let hangs = value.columns == 0;
                Bracket { indent: indent(line), hangs, ..Bracket::default() }.after(line, shape)
            }
            _ if shape.is_label() => Self::Label,
            _ if !shape.is_short() => Self::Nothing,
            _ if value.cells == 1 && value.has_number() => Self::Column(1),
            // Text between grids stands alone, and so shifts no rows.
            _ if value.columns == 3 && (value.has_number() || shape.is_data()) => Self::Rows(1),
            _ if value.cells > 1 && shape.is_data() => Self::Rows(1),
            _ => Self::Nothing,
        }
    }
}

impl Bracket {
    fn after(self, line: &str, shape: &Shape) -> Open {
        let ends_with_comma = line.trim_end().ends_with(',');
        let bracket = Self {
            depth: self.depth + shape.depth,
            cells: shape.value.cells + if shape.labelled { 0 } else { self.cells },
            is_marked: self.is_marked || ends_with_comma || indent(line) > self.indent,
            ends_with_comma,
            grid_sized: shape.grid_sized,
            blank_after: false,
            ..self
        };
        if bracket.depth > 0 { Open::Bracket(bracket) } else { Open::Nothing }
    }

    /// A closing bracket is lost if a line at the margin starts a grid where none is due.
    fn is_lost(&mut self, text: &str, line: &str, shape: &Shape) -> bool {
        if is_inside(line, shape, self.indent) {
            return false;
        } else if [text, trim(line)].iter().all(|object| object.starts_with("{\"")) {
            // In JSON Lines, each object starts as the last did.
            return true;
        }
        let opens_paragraph = self.blank_after && shape.depth > 0;
        let starts_grid = opens_paragraph
            || shape.is_named()
            || shape.value.lead >= 2
            || self.cells + shape.value.cells.max(1) > 9;
        let last = text.bytes().next_back().and_then(Kind::of_mark);
        let value_is_due = matches!(last, Some(Kind::Open(_) | Kind::Label))
            || (self.hangs && self.ends_with_comma);
        if !starts_grid || (value_is_due && !opens_paragraph) {
            return false;
        }
        // A NumPy stack that has lost its indents has nothing between its members but lines.
        let member_is_due = self.ends_with_comma || !(self.is_marked || self.grid_sized);
        self.is_list = member_is_due && (self.is_list || list_in(text).is_some());
        !self.is_list
    }
}

/// The lines that are more than a comment.
fn data_lines(text: Line<'_>) -> impl Iterator<Item = Line<'_>> {
    text.lines().filter(|line| comments::split(line.text).0.is_some())
}

/// Refuses a bracket that never closed, but reads on at each line that is a grid to itself.
fn salvage(lines: &Joined, each: Each) -> Result {
    let mut refused = false;
    for line @ Line { number, text } in lines.lines() {
        let shape = Shape::of(text);
        let is_key = shape.labelled && text.starts_with(['"', '\'']);
        let whole = number > lines.first && shape.grid_sized && shape.depth == 0 && !is_key;
        if whole {
            each(line, Form::Whole)?;
        } else if !refused && (number == lines.first || shape.value.columns > 0) {
            each(line, Form::Broken("a bracket is never closed"))?;
        }
        refused = !whole;
    }
    Ok(())
}

/// The usual line is a good grid, of nine bytes or more, and needs no second look.
fn usual_grid(line: &str, trimmed: &str) -> Option<Grid> {
    if trimmed.len() < 9 || json::may_mislead(line) {
        return None;
    }
    trimmed.parse().ok().filter(|_| !may_stay_open(trimmed))
}

/// The parser lets a label leave a bracket open.
fn may_stay_open(text: &str) -> bool {
    let has_label = memchr::memchr2(b'=', b':', text.as_bytes()).is_some();
    has_label && text.bytes().filter_map(Kind::of_mark).map(Kind::depth).sum::<isize>() > 0
}

/// Whether a line is indented past a bracket's margin, or closes more than it opens.
fn is_inside(line: &str, shape: &Shape, margin: usize) -> bool {
    indent(line) > margin || shape.depth < 0
}

/// A leading comma or quote continues a bracket, as a space does.
fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t', ',', '"']).len()
}

#[cfg(test)]
mod tests {
    use super::super::lines::tests::numbered;
    use super::{Form, Line, Records};

    /// The line that each record starts on, with `/` for the end of a line.
    fn starts(text: &str) -> Vec<u64> {
        let (mut records, mut starts) = (Records::default(), Vec::new());
        let mut each = |record: Line, _: Form| {
            starts.push(record.number);
            Ok(())
        };
        let text = text.replace('/', "\n").replace('G', "[[1,1,0],[1,1,1],[1,2,1]]");
        numbered(&text).try_for_each(|line| records.push(line, &mut each)).unwrap();
        records.end("", &mut each).unwrap();
        starts
    }

    #[test]
    fn grid_sized_line_or_text_is_a_record_to_itself() {
        assert_eq!(starts("1 1 0 1 1 1/130100/n.a./some text/110111121"), [1, 2, 3, 4, 5]);
    }

    #[test]
    fn rows_end_at_the_third_or_a_blank_line_or_a_grid() {
        assert_eq!(starts("1 1 0/x/1 2/110/111//110/G/110/a: 110"), [1, 4, 7, 8, 9, 10]);
    }

    #[test]
    fn column_ends_at_the_ninth_cell_or_a_wider_line() {
        assert_eq!(starts("1/1/0/1/x/1/1/2/1/3/1 1 0"), [1, 10, 11]);
    }

    #[test]
    fn bracket_stays_open_until_it_closes() {
        for text in ["[[1,1,0],//[1,1,1],//[1,2,1]]", "[/G,/G/]", "[G,/G,/G]", "{/\"a\": G/}"] {
            assert_eq!(starts(text), [1], "{text}");
        }
    }

    #[test]
    fn bracket_that_closes_too_soon_keeps_the_lines_inside_it() {
        assert_eq!(starts("[/ 1,1,0],/ [1,1,1],/ [1,2,1]/]/G/ 1 1 0"), [1, 6, 7]);
        assert_eq!(starts("[/ G/]/]"), [1, 4]);
    }

    #[test]
    fn bracket_is_lost_where_a_grid_starts_and_none_is_due() {
        for cut in ["[", "[[1,", "[[1,1,0],[1,1,1],[1,2,1]", "[G", "{\"grid\":", "a = [["] {
            assert_eq!(starts(&format!("{cut}/G/G")), [1, 2, 3], "{cut}");
        }
        assert_eq!(starts("[/ [1,1,0],//[/ G/]"), [1, 4]);
    }
}
