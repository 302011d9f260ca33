//! Stage 6: beside a lone grid, the parser takes even a member that lost its grid for a label.

use std::iter;

use stone_moves::Grid;

use super::form::{Each, Form};
use super::lines::Line;
use super::text::list::{members, objects_without_key, outer_bracket};
use super::text::quotes::outside_quotes;
use crate::stop::Result;

/// Each bracket round the grid is read again, so only the outermost few are looked at.
const MOST_BRACKETS: usize = 16;

/// As JSON and Python write them.
const NULLS: [&str; 4] = ["null", "None", "NaN", "nan"];

/// Hands over each member with a null, in the lists round a good grid.
pub fn note(mut grid: Line, each: Each) -> Result {
    let may_have_list = objects_without_key(grid.text).any(|at| at > 0);
    if !may_have_list || !has_null(grid.text) {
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

fn holds_grid(member: &&str) -> bool {
    member.parse::<Grid>().is_ok()
}

fn is_square(bracket: &str) -> bool {
    outer_bracket(bracket).is_some_and(|inside| bracket[..inside.start].ends_with('['))
}

fn has_null(text: &str) -> bool {
    let is_null_at = |at: usize| NULLS.iter().any(|null| text[at..].starts_with(null));
    let may_have_null = memchr::memchr2_iter(b'n', b'N', text.as_bytes()).any(is_null_at);
    may_have_null && outside_quotes(text).any(|(at, byte)| byte.is_ascii() && is_null_at(at))
}
