//! The members of a text's outer bracket.

use std::iter;
use std::ops::Range;

use stone_moves::__text::Kind;
use stone_moves::Grid;

use super::quotes::outside_quotes;
use super::shape::{Shape, is_blank};

/// Enough for `{"data": {"grids": array([…])}}`. Each level reads the text again.
const MOST_WRAPPERS: usize = 4;

/// The part of a text that is a list of grids: all of it, or the one grid-sized member of a
/// wrapper such as `{"grids": […]}` or `array([…], dtype=uint8)`.
pub fn list_in(text: &str) -> Option<&str> {
    let inner = (0..MOST_WRAPPERS).scan(text, |outer, _| {
        let mut large = members(outer).filter(|member| Shape::of(member).grid_sized);
        large.next().filter(|_| large.next().is_none()).inspect(|member| *outer = member)
    });
    iter::once(text).chain(inner).find(|layer| is_list(layer))
}

/// Whether one member is a whole grid. The bracket may still be open.
fn is_list(text: &str) -> bool {
    let shapes = || members(text).map(|member| (member, Shape::of(member)));
    // In an object with one grid, the other fields are its labels.
    let is_object = || shapes().any(|(member, shape)| shape.labelled && !member.starts_with('{'));
    let has_two = || shapes().filter(|(_, shape)| shape.grid_sized).nth(1).is_some();
    let has_grid = values(text).any(|value| value.parse::<Grid>().is_ok());
    has_grid && (has_two() || !is_object() || is_numbered(text))
}

/// Whether every member has a whole number for its key, as a column of a data frame has.
pub fn is_numbered(text: &str) -> bool {
    members(text).all(|member| after_number_key(member).is_some())
}

/// Each member, less its key if that is a whole number.
pub fn values(text: &str) -> impl Iterator<Item = &str> {
    members(text).map(|member| after_number_key(member).unwrap_or(member))
}

fn after_number_key(member: &str) -> Option<&str> {
    let (key, rest) = member.strip_prefix('"')?.split_once('"')?;
    let value = rest.trim_start().strip_prefix(':')?;
    is_whole_number(key).then(|| value.trim_start())
}

pub fn is_whole_number(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_digit())
}

/// Where each object starts that is not the value of a key. This is quick, and ignores quotes.
pub fn objects_without_key(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'{', text.as_bytes()).filter(|&at| !text[..at].trim_end().ends_with(':'))
}

/// Whether an object's first key starts as a whole number does, given the text after its `{`.
pub fn starts_with_digit_key(fields: &str) -> bool {
    matches!(fields.trim_start().as_bytes(), [b'"', b'0'..=b'9', ..])
}

/// Each member, in order.
pub fn members(text: &str) -> impl Iterator<Item = &str> {
    let Range { mut start, end } = outer_bracket(text).unwrap_or(0..0);
    let inside = outside_quotes(&text[start..end]).map(move |(at, byte)| (start + at, byte));
    let mut depth = 0;
    let mut last = b',';
    inside.chain([(end, b'\0')]).filter_map(move |(at, byte)| {
        let kind = Kind::of_mark(byte);
        let (ends, mark_length) = match byte {
            _ if at == end => (true, 0),
            b',' | b';' => (depth == 0, 1),
            b'\n' => (depth == 0 && !is_in_field(last, &text[at + 1..]), 1),
            // NumPy leaves the commas out.
            _ => (depth == 0 && b"]['".contains(&last) && b"['".contains(&byte), 0),
        };
        // Only a comma shows that a member is missing.
        let is_missing = byte == b',' && matches!(last, b',' | b';');
        depth += kind.map_or(0, Kind::depth);
        last = if byte.is_ascii_whitespace() { last } else { byte };
        if !ends {
            return None;
        }
        let member = text[start..at].trim();
        start = at + mark_length;
        (is_missing || !member.is_empty()).then_some(member)
    })
}

/// Whether a line break between this byte and this text stands beside a key's mark.
fn is_in_field(before: u8, after: &str) -> bool {
    Kind::of_mark(before) == Some(Kind::Label)
        || after.trim_start_matches([' ', '\t']).starts_with(':')
}

/// What the last outermost bracket holds, if no more than a label stands outside it.
pub fn outer_bracket(text: &str) -> Option<Range<usize>> {
    let mut depth = 0;
    let mut inside = None;
    for (at, byte) in outside_quotes(text) {
        match (depth, Kind::of_mark(byte)) {
            (0, Some(Kind::Open(_))) => inside = Some(at + 1..text.len()),
            (0, Some(Kind::Close(_))) => return None,
            (1, Some(Kind::Close(_))) => inside.as_mut()?.end = at,
            _ => {}
        }
        depth += Kind::of_mark(byte).map_or(0, Kind::depth);
    }
    inside.filter(|inside| {
        let after = text.get(inside.end + 1..).unwrap_or("");
        is_blank(after) && !Shape::of(&text[..inside.start]).grid_sized
    })
}
