//! JSON that names no grid is left to the parser, as written or with its escapes undone.

use std::borrow::Cow;

use stone_moves::Grid;

use super::super::form::{Each, Form};
use super::super::grids;
use super::super::lines::Line;
use super::super::text::shape::Shape;
use super::value::{strings, text_of, unescaped};
use crate::stop::Result;

/// The text to read and its form: as written if that gives only good grids, or else unescaped.
pub fn reading<'a>(
    json: Line<'a>,
    form_of: fn(&str) -> Form<'static>,
    each: Each,
) -> Result<(Cow<'a, str>, Form<'static>)> {
    let text = unescaped(json.text);
    let form = form_of(&text);
    // One good grid is the same grid either way.
    if text == json.text || matches!(form, Form::Read(_)) {
        return Ok((text, form));
    }
    let form_as_written = form_of(json.text);
    if grids::refusals(json, form_as_written)? > 0 {
        return Ok((text, form));
    }
    let mut rest = json;
    for string in strings(json.text).map(|at| &json.text[at]).filter(|text| is_passed_over(text)) {
        each(rest.seek(string), Form::Skipped("a string with escapes"))?;
    }
    Ok((json.text.into(), form_as_written))
}

/// Whether a string would be grid-sized, were its escapes undone.
fn is_passed_over(string: &str) -> bool {
    string.contains('\\')
        && Shape::of(&text_of(string)).grid_sized
        && string.parse::<Grid>().is_err()
}
