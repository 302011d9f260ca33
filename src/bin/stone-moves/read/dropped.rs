//! JSON of several lines loses its comment lines and its margins, and may lose a member with them.

use super::comments::holds_grid;
use super::form::{Each, Form};
use super::lines::Line;
use super::text::list::members;
use super::text::quotes::outside_quotes;
use super::text::shape::is_blank;
use crate::stop::Result;

/// Hands over each member that may have been a record, but lies outside the parts that are kept.
/// Those are slices of the same text, in order.
pub fn note<'a>(mut json: Line<'a>, kept: impl Iterator<Item = &'a str>, each: Each) -> Result {
    let kept = kept.filter(|part| !part.is_empty());
    let mut kept = kept.map(|part| part.as_bytes().as_ptr_range()).peekable();
    let mut members = members(json.text).peekable();
    while let Some(member) = members.next() {
        let value = start_of_value(member);
        let place = value.as_bytes().as_ptr_range();
        while kept.next_if(|part| part.end <= place.start).is_some() {}
        if kept.peek().is_some_and(|part| part.start < place.end) {
            continue;
        }
        if is_blank(value) {
            // A key that loses its value labels the next member. With none left, it is refused.
            let is_refused = value != member && members.peek().is_none();
            if !is_refused {
                each(json.seek(value), Form::Skipped("a blank string"))?;
            }
        } else if holds_grid(member) {
            each(json.seek(member), Form::Skipped("a member that is taken for a comment"))?;
        }
    }
    Ok(())
}

/// What follows a member's key, if it has one, up to the end of that line.
fn start_of_value(member: &str) -> &str {
    let colon = outside_quotes(member).find(|&(_, byte)| byte == b':');
    let value = match colon {
        Some((at, _)) if member.starts_with('"') => member[at + 1..].trim_start(),
        _ => member,
    };
    value.lines().next().unwrap_or(value)
}
