//! Valid JSON. An object that names its grid gives that grid, whatever else it holds.

use std::borrow::Cow;
use std::{io, iter, mem};

use serde::de::IgnoredAny;
use stone_moves::Grid;

use super::lines::Line;
use super::records::{Each, Form};
use super::text::list::{list_in, outer_bracket};
use super::text::shape::{Shape, trim};
use super::text::{CELL_NAMES, GRID_NAME};

/// The search goes as deep as `serde_json` would. Each level reads its part again, so a large part
/// may not lie that deep: its size times its depth has a limit too.
const DEEPEST: usize = 128;
const MOST_BYTES_READ: usize = 128 << 20;

/// Takes the part of the JSON that a record comes from, the record's text and its form.
type Found<'a> = &'a mut dyn FnMut(&str, &str, Form) -> io::Result<()>;

/// Whether a line may be JSON in which something stands beside the grid, to mislead the parser.
pub fn may_mislead(line: &str) -> bool {
    let Some((before, object)) = line.split_once('{') else { return false };
    let has_more = before.contains('[') || object.bytes().filter(|&byte| byte == b':').count() > 1;
    has_more && (may_name_grid(line.as_bytes()) || line.ends_with([',', '[', '{']))
}

/// Whether a string looks like `grid` or `r0c0`, or has an escape that could spell part of them.
fn may_name_grid(text: &[u8]) -> bool {
    memchr::memchr2_iter(b'"', b'\\', text).any(|at| match text[at + 1..] {
        [b'g' | b'G', _, _, b'd' | b'D', b'"', ..] | [b'r' | b'R', b'0', ..] => true,
        ref escape => matches!(escape, [b'u', b'0', b'0', ..=b'7', ..]),
    })
}

/// Between two lines of JSON stands a comma, a colon or a bracket.
pub fn may_continue(before: &str, line: &str) -> bool {
    matches!(line.trim_start().bytes().next(), None | Some(b',' | b':' | b']' | b'}'))
        || before.trim_end().ends_with([',', ':', '[', '{'])
}

/// Hands over the records in JSON, which may follow a label. Tells whether there were any.
pub fn read(mut line @ Line { text, .. }: Line, each: Each) -> io::Result<bool> {
    if !text.contains('{') {
        return Ok(false);
    }
    let is_valid = |json: &&str| serde_json::from_str::<IgnoredAny>(json).is_ok();
    let labelled = || outer_bracket(text).and_then(|at| text.get(at.start - 1..=at.end));
    let json = Some(trim(text)).filter(is_valid).or_else(|| labelled().filter(is_valid));
    let Some(json) = json else { return Ok(false) };

    let named = search(json, 0, &mut |part, text, form| {
        each(Line { number: line.seek(part), text }, form)
    })?;
    let form = match (!named).then(|| text.parse()) {
        // The rules for other text may part several lines, but never one.
        Some(Ok(grid)) if !text.contains('\n') => Form::Read(grid),
        Some(Err(_)) if list_in(text).is_some_and(|list| list.len() < text.len()) => Form::Whole,
        _ => return Ok(named),
    };
    each(Line { text: text.trim_end(), ..line }, form).map(|()| true)
}

/// Finds the objects that name their grid, in the file's order, and tells whether there were any.
fn search(json: &str, depth: usize, found: Found) -> io::Result<bool> {
    if !json.starts_with(['[', '{']) || !may_name_grid(json.as_bytes()) {
        return Ok(false);
    } else if depth == DEEPEST || depth * json.len() > MOST_BYTES_READ {
        return found(json, json, Form::Broken("the JSON is nested too deeply")).map(|()| true);
    }
    let mut any = false;
    if json.starts_with('[') {
        // Once a member names a grid, each of the others needs an answer or a refusal too.
        for (earlier, member) in children(json).enumerate() {
            let named = search(member, depth + 1, &mut |part, text, form| {
                let passed_over = if mem::replace(&mut any, true) { 0 } else { earlier };
                children(json).take(passed_over).try_for_each(|at| found(at, at, Form::Single))?;
                found(part, text, form)
            })?;
            if any && !named {
                found(member, member, Form::Single)?;
            }
        }
        return Ok(any);
    }

    let mut cells = [const { None }; 9];
    for (key, value) in fields(json) {
        if key.eq_ignore_ascii_case(GRID_NAME) {
            any |= search(value, depth + 1, found)? || read_grid(value, found)?;
        } else if let Some(at) = CELL_NAMES.iter().position(|name| key.eq_ignore_ascii_case(name)) {
            cells[at] = Some(unquoted(value));
        }
    }
    if any {
        return Ok(true);
    } else if let Some(cells) = cells.into_iter().collect::<Option<Vec<_>>>() {
        return found(json, &cells.join(","), Form::Single).map(|()| true);
    }
    for (_, value) in fields(json).filter(|(key, _)| !key.eq_ignore_ascii_case(GRID_NAME)) {
        any |= search(value, depth + 1, found)?;
    }
    Ok(any)
}

/// Reads the value of `grid`, unless it is only a label, such as `"3x3"` or `[3,3]`.
fn read_grid(value: &str, found: Found) -> io::Result<bool> {
    let text = unquoted(value);
    // The usual value is read several times faster as JSON than as any text.
    let rows = if value.ends_with("]]") { serde_json::from_str(value).ok() } else { None };
    let grid = rows.and_then(|rows| Grid::new(rows).ok()).or_else(|| text.parse().ok());
    if grid.is_none() && !Shape::of(&text).stands_for_grid() {
        return Ok(false);
    }
    found(value, &text, grid.map_or(Form::Whole, Form::Read)).map(|()| true)
}

/// The text of each member of a list, or of each key and value of an object.
fn children(json: &str) -> impl Iterator<Item = &str> {
    let mut rest = json[1..json.len() - 1].trim_end();
    iter::from_fn(move || {
        let text = rest.trim_start_matches([',', ':', ' ', '\t', '\n']);
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        // With no key left, the rest is an object's last value, and needs no second reading.
        let is_last = json.starts_with('{') && !text.contains('"');
        let end = if is_last { text.len() } else { values.next().map(|_| values.byte_offset())? };
        rest = &text[end..];
        (end > 0).then(|| &text[..end])
    })
}

fn fields(object: &str) -> impl Iterator<Item = (Cow<'_, str>, &str)> {
    let mut children = children(object);
    iter::from_fn(move || Some((unquoted(children.next()?), children.next()?)))
}

/// A string's contents, or any other value as it is written.
fn unquoted(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(_) if value.contains('\\') => serde_json::from_str(value).unwrap_or(value.into()),
        plain => plain.unwrap_or(value).into(),
    }
}
