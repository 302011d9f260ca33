//! Finds the objects that name their grid, and records with unnamed columns, in the file's order.

use std::borrow::Cow;

use stone_moves::Grid;

use super::super::form::{Each, Form};
use super::super::lines::Line;
use super::super::text::list::is_whole_number;
use super::super::text::shape::Shape;
use super::super::text::{CELL_NAMES, GRID_NAME};
use super::columns::{grid_column, may_hold_record};
use super::value::{children, fields, text_of};
use crate::stop::Result;

/// The most brackets that may stand round a key, which bounds the recursion. Each level reads its
/// part again, so a large part may not lie that deep: its size times its depth has a limit too.
const DEEPEST: usize = 128;
const MOST_BYTES_READ: usize = 128 << 20;

/// Hands over the grids that it finds in a value at this depth, and tells whether there were any.
type Search = fn(Line, usize, Each) -> Result<bool>;

/// Searches a value that has no key. Only such an object is a record: under a key, it is a column.
pub fn search_record(record: Line, depth: usize, each: Each) -> Result<bool> {
    let Some(grid) = grid_column(record) else { return search(record, depth, each) };
    for (column, (_, value)) in fields(record).enumerate() {
        if column != grid {
            each(value, Form::Skipped("a value beside the grid, in unnamed columns"))?;
        } else if !search(value, depth + 1, each)? {
            read_member(value, each)?;
        }
    }
    Ok(true)
}

fn search(value: Line, depth: usize, each: Each) -> Result<bool> {
    if !is_worth_searching(value.text) {
        Ok(false)
    } else if depth >= DEEPEST || depth * value.text.len() > MOST_BYTES_READ {
        each(value, Form::Broken("the JSON is nested too deeply"))?;
        Ok(true)
    } else if value.text.starts_with('[') {
        search_all(children(value), depth + 1, search_record, read_member, each)
    } else {
        search_object(value, depth + 1, each)
    }
}

/// Whether a string looks like `grid` or `r0c0`, or has an escape that could spell part of them.
pub fn may_name_grid(text: &str) -> bool {
    let text = text.as_bytes();
    memchr::memchr2_iter(b'"', b'\\', text).any(|at| match text[at + 1..] {
        [b'g' | b'G', _, _, b'd' | b'D', b'"', ..] | [b'r' | b'R', b'0', ..] => true,
        ref escape => matches!(escape, [b'u', b'0', b'0', ..=b'7', ..]),
    })
}

fn is_worth_searching(value: &str) -> bool {
    value.starts_with(['[', '{']) && (may_name_grid(value) || may_hold_record(&value[1..]))
}

/// Its values lie at this depth.
fn search_object(object: Line, depth: usize, each: Each) -> Result<bool> {
    let mut names_grid = false;
    let mut may_hold_others = false;
    let mut cells = [const { None }; 9];
    for (key, value) in fields(object) {
        if key.eq_ignore_ascii_case(GRID_NAME) {
            names_grid |= search(value, depth, each)? || read_grid(value, each)?;
            continue;
        }
        if let Some(at) = CELL_NAMES.iter().position(|name| key.eq_ignore_ascii_case(name)) {
            cells[at] = Some(text_of(value.text));
        }
        may_hold_others |= is_worth_searching(value.text);
    }
    let names_grid = names_grid || read_cells(object, cells, each)?;
    if !may_hold_others {
        return Ok(names_grid);
    }

    let other_fields = fields(object).filter(|(key, _)| !key.eq_ignore_ascii_case(GRID_NAME));
    let others = other_fields.map(|(_, value)| value);
    if names_grid {
        note_inner_grids(others, depth, each)?;
        Ok(true)
    } else if fields(object).all(|(key, _)| is_whole_number(&key)) {
        search_all(others, depth, search, read_member, each)
    } else if may_name_grid(object.text) || is_wrapper(object) {
        search_all(others, depth, search, note_if_like_record, each)
    } else {
        Ok(false)
    }
}

/// A record with unnamed columns has no better claim than a grid beside the list that it is in.
fn is_wrapper(object: Line) -> bool {
    fields(object).filter(|(_, value)| Shape::of(&text_of(value.text)).grid_sized).count() == 1
}

/// Searches each value. If any names a grid, `beside` takes each that does not, in its turn.
fn search_all<'a>(
    values: impl Iterator<Item = Line<'a>> + Clone,
    depth: usize,
    search_value: Search,
    beside: fn(Line, Each) -> Result,
    each: Each,
) -> Result<bool> {
    let mut any = false;
    for (earlier, value) in values.clone().enumerate() {
        let mut catch_up_first = |record: Line, form: Form| {
            if !any {
                any = true;
                values.clone().take(earlier).try_for_each(|value| beside(value, each))?;
            }
            each(record, form)
        };
        let named = search_value(value, depth, &mut catch_up_first)?;
        if any && !named {
            beside(value, each)?;
        }
    }
    Ok(any)
}

/// Reads the value of `grid`, unless it is only a label, such as `"3x3"` or `[3,3]`.
fn read_grid(value: Line, each: Each) -> Result<bool> {
    let text = text_of(value.text);
    // The usual value is read several times faster as JSON than as any text.
    let rows =
        if value.text.ends_with("]]") { serde_json::from_str(value.text).ok() } else { None };
    let grid = rows.and_then(|rows| Grid::new(rows).ok()).or_else(|| text.parse().ok());
    if grid.is_none() && !Shape::of(&text).stands_for_grid() {
        return Ok(false);
    }
    each(Line { text: &text, ..value }, grid.map_or(Form::Whole, Form::Read))?;
    Ok(true)
}

/// Reads the values of `r0c0` to `r2c2`, if the object has them all.
fn read_cells(object: Line, cells: [Option<Cow<str>>; 9], each: Each) -> Result<bool> {
    let Some(cells) = cells.into_iter().collect::<Option<Vec<_>>>() else { return Ok(false) };
    each(Line { text: &cells.join(","), ..object }, Form::Single)?;
    Ok(true)
}

fn read_member(member: Line, each: Each) -> Result {
    each(Line { text: &text_of(member.text), ..member }, Form::Single)
}

/// `{"meta":{…},"levels":[…]}` looks just like a record that has lost its grid.
fn note_if_like_record(value: Line, each: Each) -> Result {
    let is_null_or_object = value.text == "null" || value.text.starts_with('{');
    if is_null_or_object || Shape::of(&text_of(value.text)).grid_sized {
        each(value, Form::Skipped("a value that names no grid"))?;
    }
    Ok(())
}

/// An object that names its own grid gives no other.
fn note_inner_grids<'a>(
    values: impl Iterator<Item = Line<'a>>,
    depth: usize,
    each: Each,
) -> Result {
    for value in values {
        if search(value, depth, &mut |_, _| Ok(()))? {
            each(value, Form::Skipped("a grid inside another grid's object"))?;
        }
    }
    Ok(())
}
