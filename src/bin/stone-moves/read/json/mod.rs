//! Valid JSON. An object that names its grid gives that grid, whatever else it holds.

mod columns;
mod escapes;
mod search;
mod value;

use std::borrow::Cow;

use serde::de::IgnoredAny;

use super::form::{Each, Form};
use super::lines::Line;
use super::text::list::{list_in, outer_bracket};
use super::text::quotes::depth;
use super::text::shape::trim;
use crate::stop::Result;

/// The valid JSON of a record, without its label or margins.
pub struct Json<'a> {
    number: u64,
    text: Cow<'a, str>,
}

impl<'a> Json<'a> {
    /// Gives `None` too for one line with no object and no escape, which reads as any text does.
    pub fn of(record: Line<'a>) -> Option<Self> {
        memchr::memchr3(b'{', b'\\', b'\n', record.text.as_bytes())?;
        if let Some(Line { number, text }) = valid_part(record) {
            return Some(Self { number, text: text.into() });
        }
        let with_nulls = value::with_nulls(record.text)?;
        let Line { number, text } = valid_part(Line { text: &with_nulls, ..record })?;
        Some(Self { number, text: text.to_owned().into() })
    }

    /// Hands over the grids that objects name, and tells whether there were any.
    fn search(&self, each: Each) -> Result<bool> {
        search::search_record(Line { number: self.number, text: &self.text }, 0, each)
    }

    /// Hands over the grids of the record that this is in, or else gives back the record's text.
    pub fn read(&self, record: Line<'a>, each: Each) -> Result<Option<Cow<'a, str>>> {
        if self.search(each)? {
            return Ok(None);
        }
        let form_of = |text: &str| text.parse().map_or(Form::Whole, Form::Read);
        let (text, form) = escapes::reading(record, form_of, each)?;
        let has_wrapped_list = || list_in(&text).is_some_and(|list| list.len() < text.len());
        if form == Form::Whole && !has_wrapped_list() {
            return Ok(Some(text));
        }
        each(Line { text: trim(&text), ..record }, form)?;
        Ok(None)
    }
}

/// Hands over the grids of a record that is JSON, or else gives back its text for the other rules.
pub fn read<'a>(record: Line<'a>, each: Each) -> Result<Option<Cow<'a, str>>> {
    match Json::of(record) {
        Some(json) => json.read(record, each),
        None => Ok(Some(record.text.into())),
    }
}

/// An argument is one grid, unless it is an object that names its grid.
pub fn read_argument(argument: Line, each: Each) -> Result {
    let Some(json) = Json::of(argument) else { return each(argument, Form::Single) };
    if argument.text.trim_start().starts_with('{') && json.search(each)? {
        return Ok(());
    }
    let (text, form) = escapes::reading(argument, |_| Form::Single, each)?;
    each(Line { text: &text, ..argument }, form)
}

/// All of the text but its margins, or else the bracket after its label.
fn valid_part(mut record: Line<'_>) -> Option<Line<'_>> {
    let is_valid = |part: &str| serde_json::from_str::<IgnoredAny>(part).is_ok();
    let trimmed = trim(record.text);
    if is_valid(trimmed) {
        return Some(record.seek(trimmed));
    }
    let inside = outer_bracket(record.text)?;
    let bracket = record.text.get(inside.start - 1..=inside.end)?;
    is_valid(bracket).then(|| record.seek(bracket))
}

/// Whether a line may be JSON in which something stands beside the grid, to mislead the parser.
pub fn may_mislead(line: &str) -> bool {
    let Some((before, object)) = line.split_once('{') else { return false };
    let has_second_key = object.bytes().filter(|&byte| byte == b':').nth(1).is_some();
    if !has_second_key && !before.contains('[') {
        return false;
    }
    // An escape after a digit, or after the marks behind one, may part the cells of another grid.
    let is_mark = |c: char| !c.is_alphanumeric() && c != '\\';
    let follows_digit =
        |at: usize| line[..at].trim_end_matches(is_mark).ends_with(char::is_numeric);
    search::may_name_grid(line)
        || columns::may_hold_record(line)
        || line.ends_with([',', '[', '{'])
        || memchr::memchr_iter(b'\\', line.as_bytes()).any(follows_digit)
}

/// Whether a line starts JSON of several lines that must be read whole.
pub fn may_start(line: &str) -> bool {
    if depth(line) <= 0 {
        return false;
    }
    let Some(inside) = outer_bracket(line) else { return false };
    let bracket = &line[inside.start - 1..];
    let with_nulls = value::with_nulls(bracket);
    let parsed = serde_json::from_str::<IgnoredAny>(with_nulls.as_deref().unwrap_or(bracket));
    parsed.is_err_and(|error| error.is_eof())
}

/// Between two lines of JSON stands a comma, a colon or a bracket.
pub fn may_continue(before: &str, line: &str) -> bool {
    let starts_with_mark =
        matches!(line.trim_start().bytes().next(), None | Some(b',' | b':' | b']' | b'}'));
    starts_with_mark || before.trim_end().ends_with([',', ':', '[', '{'])
}
