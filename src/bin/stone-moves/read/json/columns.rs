//! A record with unnamed columns, which pandas writes as `{"0":7,"1":[[1,1,0],…]}`.

use std::borrow::Cow;

use stone_moves::Grid;

use super::super::lines::Line;
use super::super::text::list::{is_whole_number, objects_without_key, starts_with_digit_key};
use super::super::text::shape::{Shape, is_blank};
use super::value::{fields, text_of};

/// A quick test, which the usual JSON fails.
pub fn may_hold_record(text: &str) -> bool {
    objects_without_key(text).any(|at| starts_with_digit_key(&text[at + 1..]))
}

/// The grid's place among the values, if the object is such a record. As in all JSON that names no
/// grid, the text as written gets the first try.
pub fn grid_column(object: Line) -> Option<usize> {
    if !object.text.strip_prefix('{').is_some_and(starts_with_digit_key) {
        return None;
    }
    let column = only_grid(object, |value| value.into()).or_else(|| only_grid(object, text_of))?;
    let is_numbered = fields(object).all(|(key, _)| is_whole_number(&key));
    (is_numbered && fields(object).count() > 1).then_some(column)
}

/// The place of a good grid, if every other value is a label when it is read in this way.
fn only_grid(object: Line, read: fn(&str) -> Cow<str>) -> Option<usize> {
    let is_label = |value: &str| is_plain(value) && Shape::of(&read(value)).is_label_beside_grid();
    let values = fields(object).map(|(_, value)| value.text).enumerate();
    let mut others = values.filter(|(_, value)| !is_label(value));
    let (column, value) = others.next()?;
    (others.next().is_none() && read(value).parse::<Grid>().is_ok()).then_some(column)
}

/// Whether a value is a number, a boolean, or text that stands for no missing value.
fn is_plain(value: &str) -> bool {
    let is_missing = |text: &str| is_blank(text) || Shape::of(text).is_missing();
    !value.starts_with(['[', '{']) && !is_missing(&text_of(value))
}
