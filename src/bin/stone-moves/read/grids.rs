//! Stage 5: a record is a grid, or else a list of them.

use stone_moves::__text::Quote;
use stone_moves::Grid;

use super::form::Form;
use super::lines::Line;
use super::text::list::{is_numbered, list_in, members, starts_with_digit_key, values};
use super::text::shape::Shape;
use crate::stop;

/// Hands over each grid, or the cause of its refusal, with the text that it was read from.
pub fn read(
    mut record: Line,
    form: Form,
    mut each: impl FnMut(Line, Result<Grid, String>) -> stop::Result,
) -> stop::Result {
    let text = record.text;
    let parse = |text: &str, then| text.parse::<Grid>().map_err(|why| format!("{why}{then}"));
    let grid = match form {
        Form::Skipped(_) => return Ok(()),
        Form::Read(grid) => Ok(grid),
        Form::Broken(why) => Err(format!("{why}: {}", Quote(text))),
        Form::LeftOver { then, .. } => parse(text, then),
        _ => parse(text, ""),
    };
    let list = match form {
        Form::Read(_) | Form::Whole if grid.is_ok() => list_taken_for_grid(text),
        Form::Whole => list_in(text),
        _ => None,
    };
    let Some(list) = list else { return each(record, grid) };
    values(list).try_for_each(|value| each(record.seek(value), parse(value, "")))
}

/// How many of a record's grids are refused.
pub fn refusals(record: Line, form: Form) -> stop::Result<usize> {
    let mut refusals = 0;
    read(record, form, |_, grid| {
        refusals += usize::from(grid.is_err());
        Ok(())
    })?;
    Ok(refusals)
}

/// The parser takes `[{'grid':None},{'grid':…}]` or `{"0":null,"1":…}` for one grid with labels,
/// and would lose a member.
fn list_taken_for_grid(text: &str) -> Option<&str> {
    let may_hold_object = text.ends_with([']', '}', ')']) && braces(text).next().is_some();
    if !may_hold_object {
        None
    } else if is_list_of_objects(text) {
        list_in(text)
    } else if braces(text).any(|at| starts_with_digit_key(&text[at + 1..])) {
        list_in(text).filter(|list| is_numbered(list))
    } else {
        None
    }
}

fn braces(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'{', text.as_bytes())
}

fn is_list_of_objects(text: &str) -> bool {
    let is_member = |text: &str| text.starts_with(['[', '{']) || Shape::of(text).is_missing();
    text.ends_with(']') && members(text).all(is_member)
}

#[cfg(test)]
mod tests {
    use super::{Form, Line, read};

    /// Each entry's line and answer, with `G` for a grid of three moves.
    fn entries(text: &str, form: Form) -> Vec<(u64, Option<u8>)> {
        let (text, mut all) = (&text.replace('G', "[[1,1,0],[1,1,1],[1,2,1]]"), Vec::new());
        let read = read(Line { number: 1, text }, form, |entry, grid| {
            all.push((entry.number, grid.ok().map(|grid| grid.minimum_moves())));
            Ok(())
        });
        read.map(|()| all).unwrap()
    }

    fn answers(text: &str) -> Vec<Option<u8>> {
        entries(text, Form::Whole).into_iter().map(|(_, answer)| answer).collect()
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
        assert_eq!(entries("[G, G]", Form::Single), [(1, None)]);
    }
}
