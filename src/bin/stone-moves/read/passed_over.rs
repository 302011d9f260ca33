//! Stage 6: beside a lone grid, the parser takes even a member that lost its grid for a label.

use std::iter;

use stone_moves::Grid;

use super::form::{Each, Form};
use super::lines::Line;
use super::text::list::{members, outer_bracket};
use super::text::quotes::outside_quotes;
use crate::stop::Result;

/// Each bracket round the grid is read again, so only the outermost few are looked at.
const MOST_BRACKETS: usize = 16;

/// As JSON and Python write them.
const NULLS: [&str; 4] = ["null", "None", "NaN", "nan"];

/// Hands over each member with a null, in the lists round a good grid.
pub fn note(mut grid: Line, each: Each) -> Result {
    if !(has_object_without_key(grid.text) && has_null(grid.text)) {
        return Ok(());
    }
    let brackets = iter::successors(Some(grid.text), |outer| members(outer).find(holds_grid));
    for list in brackets.take(MOST_BRACKETS).filter(|bracket| is_square(bracket)) {
        let mut rest = grid.seek(list);
        for lost in members(list).filter(|member| has_null(member) && !holds_grid(member)) {
            each(rest.seek(lost), Form::Skipped("a member with a null"))?;
        }
    }
    Ok(())
}

/// A quick test, which the usual grid fails.
fn has_object_without_key(text: &str) -> bool {
    let has_key = |at: usize| text[..at].trim_end().ends_with([':', '=']);
    memchr::memchr_iter(b'{', text.as_bytes()).any(|at| at > 0 && !has_key(at))
}

fn holds_grid(member: &&str) -> bool {
    member.parse::<Grid>().is_ok()
}

fn is_square(bracket: &str) -> bool {
    outer_bracket(bracket).is_some_and(|inside| bracket[..inside.start].ends_with('['))
}

fn has_null(text: &str) -> bool {
    let is_null_at = |at: usize| NULLS.iter().any(|null| text[at..].starts_with(null));
    outside_quotes(text).any(|(at, byte)| matches!(byte, b'n' | b'N') && is_null_at(at))
}
