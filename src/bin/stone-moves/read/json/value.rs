//! The parts of valid JSON, as they stand in its text.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use serde::de::IgnoredAny;

use super::super::lines::Line;
use super::super::text::quotes::outside_quotes;

/// Python writes these by default, though JSON does not have them.
const NOT_NUMBERS: [&str; 3] = ["NaN", "Infinity", "-Infinity"];

/// Each member of a list, or each key and value of an object.
pub fn children(mut parent: Line<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_object = parent.text.starts_with('{');
    let mut rest = parent.text[1..parent.text.len() - 1].trim_end();
    iter::from_fn(move || {
        rest = rest.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        if rest.is_empty() {
            return None;
        }
        // With no key left, the rest is an object's last value, and needs no second reading.
        let child = if is_object && !rest.contains('"') { rest } else { first_value(rest)? };
        rest = &rest[child.len()..];
        Some(parent.seek(child))
    })
}

pub fn fields(object: Line<'_>) -> impl Iterator<Item = (Cow<'_, str>, Line<'_>)> + Clone {
    let mut children = children(object);
    iter::from_fn(move || {
        let key = text_of(children.next()?.text);
        Some((key, children.next()?))
    })
}

#[inline]
fn first_value(text: &str) -> Option<&str> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    Some(&text[..values.byte_offset()])
}

/// A string's contents, or any other value with the contents of its strings.
#[inline]
pub fn text_of(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(raw) if raw.contains('\\') => serde_json::from_str(value).unwrap_or(raw.into()),
        Some(contents) => contents.into(),
        None => unescaped(value),
    }
}

/// Where each string lies, with its quotes. A key is a string too.
pub fn strings(json: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    iter::from_fn(move || {
        let start = end + json[end..].find('"')?;
        end = start + first_value(&json[start..])?.len();
        Some(start..end)
    })
}

/// The text with each string's contents between its quotes, for the rules for other text.
pub fn unescaped(json: &str) -> Cow<'_, str> {
    if !json.contains('\\') {
        return json.into();
    }
    let mut plain = String::new();
    let mut copied = 0;
    for Range { start, end } in strings(json) {
        let string = &json[start..end];
        // Nothing may end the string or its line early. To the parser, a CR is a line break too.
        let contents = text_of(string).replace('\\', "\\\\").replace('"', "'").replace('\n', "\r");
        plain.extend([&json[copied..start], "\"", &contents, "\""]);
        copied = end;
    }
    (plain + &json[copied..]).into()
}

/// The text with `null` for each of `NOT_NUMBERS` outside its strings, if it may have any.
pub fn with_nulls(text: &str) -> Option<String> {
    NOT_NUMBERS.iter().find(|&word| text.contains(word))?;
    let mut replaced = String::new();
    let mut copied = 0;
    for (at, _) in outside_quotes(text) {
        let starts_here = |word: &&str| text.as_bytes()[at..].starts_with(word.as_bytes());
        if let Some(word) = NOT_NUMBERS.into_iter().find(starts_here).filter(|_| at >= copied) {
            replaced.extend([&text[copied..at], "null"]);
            copied = at + word.len();
        }
    }
    Some(replaced + &text[copied..])
}
