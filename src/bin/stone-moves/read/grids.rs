//! Stage 5: a record is a grid, or else a list of them.

use std::{fmt, io};

use stone_moves::__text::Quote;
use stone_moves::{Grid, ParseGridError};

use super::records::{End, Form, Record};
use super::text::list::{is_list, members};
use super::text::shape::Shape;

/// What gets one line of the output.
pub struct Entry<'a> {
    pub line: u64,
    pub text: &'a str,
    pub grid: Result<Grid, Refusal<'a>>,
}

pub enum Refusal<'a> {
    Unread(ParseGridError),
    CutShort(ParseGridError, End),
    Broken(&'a str, Quote<'a>),
}

pub fn read(
    Record { line, text, form }: Record,
    mut each: impl FnMut(Entry) -> io::Result<()>,
) -> io::Result<()> {
    let grid = match form {
        Form::List => return read_members(line, text, each),
        Form::Read(grid) => Ok(grid),
        Form::Broken(why) => Err(Refusal::Broken(why, Quote::of(text))),
        Form::Counted { cut_by: Some(end), .. } => {
            text.parse().map_err(|error| Refusal::CutShort(error, end))
        }
        _ => text.parse().map_err(Refusal::Unread),
    };
    let may_be_list = matches!(form, Form::Read(_) | Form::Whole);
    if may_be_list && (grid.is_err() || is_list_of_objects(text)) && is_list(text) {
        return read_members(line, text, each);
    }
    each(Entry { line, text, grid })
}

fn read_members(
    mut line: u64,
    text: &str,
    mut each: impl FnMut(Entry) -> io::Result<()>,
) -> io::Result<()> {
    let mut counted = 0;
    members(text).try_for_each(|member| {
        line += text[counted..member.start].matches('\n').count() as u64;
        counted = member.start;
        let text = text[member].trim_end();
        each(Entry { line, text, grid: text.parse().map_err(Refusal::Unread) })
    })
}

/// The parser would take `[{"grid":null},{"grid":…}]` for one grid with labels, and lose a member.
fn is_list_of_objects(text: &str) -> bool {
    let is_member = |text: &str| text.starts_with(['[', '{']) || Shape::of(text).is_missing();
    text.ends_with(']')
        && memchr::memchr(b'{', text.as_bytes()).is_some()
        && members(text).all(|member| is_member(&text[member]))
}

impl fmt::Display for Refusal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unread(error) | Self::CutShort(error, End::NextGrid) => write!(f, "{error}"),
            Self::CutShort(error, End::BlankLine) => write!(f, "{error}, then a blank line"),
            Self::CutShort(error, End::Input) => write!(f, "{error}, then the input ends"),
            Self::Broken(why, text) => write!(f, "{why}: {text}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Form, Record, read};

    /// Each entry's line and answer, with `G` for a grid of three moves.
    fn entries(text: &str, form: Form) -> Vec<(u64, Option<u8>)> {
        let (text, mut all) = (&text.replace('G', "[[1,1,0],[1,1,1],[1,2,1]]"), Vec::new());
        let read = read(Record { line: 1, text, form }, |entry| {
            all.push((entry.line, entry.grid.ok().map(|grid| grid.minimum_moves())));
            Ok(())
        });
        read.map(|()| all).unwrap()
    }

    fn answers(text: &str) -> Vec<Option<u8>> {
        entries(text, Form::Whole).into_iter().map(|(_, answer)| answer).collect()
    }

    #[test]
    fn record_goes_to_the_parser_first() {
        assert_eq!(answers(r#"{"id": 7, "grid": G}"#), [Some(3)]);
    }

    #[test]
    fn bracket_with_a_whole_grid_among_its_members_is_a_list() {
        assert_eq!(answers("all = [G, null,, G,];"), [Some(3), None, None, Some(3)]);
        assert_eq!(answers("['1,1,0,1,1,1,1,2,1' 'x']"), [Some(3), None]);
        assert_eq!(answers("[[[1]], [[2]]]"), [None]);
        assert_eq!(answers("{a: G, b: G}"), [Some(3), Some(3)]);
        assert_eq!(answers("{grid: G,, id: 1}"), [None]);
    }

    #[test]
    fn list_of_objects_loses_no_member_to_a_label() {
        assert_eq!(answers(r#"[{"grid": null}, null, {"grid": G}]"#), [None, None, Some(3)]);
    }

    #[test]
    fn nothing_but_a_label_stands_outside_a_list() {
        for text in ["G [G, G]", "[G, G] 110111121", "[G, G]]"] {
            assert_eq!(answers(text), [None], "{text}");
        }
    }

    #[test]
    fn member_has_its_own_line() {
        assert_eq!(entries("[\nG\n\nx]", Form::Whole), [(2, Some(3)), (4, None)]);
    }

    #[test]
    fn row_of_a_table_is_never_a_list() {
        assert_eq!(entries("[G, G]", Form::Cells), [(1, None)]);
    }
}
