//! Finds a header that has lost its line break, and so hides the first row among its names.

use super::header::Header;
use super::name::place_of;
use super::shape::is_comment;

const CELLS: usize = 9;
const STONES: u32 = 9;

/// A row's first cell joins the last name, and its other cells look like further names.
const OTHER_CELLS: usize = CELLS - 1;

const CELL_NAME_BYTES: usize = "r0c0".len();

/// Only for a line that would be skipped, since JSON and other data may list the same names.
pub fn runs_into_row(header: &Header) -> bool {
    let is_comment = is_comment(&header.text);
    let is_prose = |rest: &str| {
        let is_punctuation = !rest.contains(char::is_alphanumeric);
        is_punctuation || (is_comment && rest.contains(' '))
    };
    let cell_runs_on = after_cell_name(&header.names).is_some_and(|rest| !is_prose(rest));
    cell_runs_on || (!is_comment && other_name_runs_on(&header.names))
}

/// The rest of the one name among nine such as `r0c0` that goes on, if there is room for a row.
fn after_cell_name(names: &[String]) -> Option<&str> {
    let parts = names.iter().filter_map(|name| name.split_at_checked(CELL_NAME_BYTES));
    let cells = parts.filter(|(start, _)| place_of(start).is_some());
    let has_room = cells.clone().count() == CELLS && names.len() >= CELLS + OTHER_CELLS;
    let rests = cells.map(|(_, rest)| rest).filter(|rest| !rest.is_empty());
    match Vec::from_iter(rests)[..] {
        [rest] if has_room => Some(rest),
        _ => None,
    }
}

/// Whether the ninth name or a later one ends with a grid's first cell, as in `…,h,i1,1,0,…`.
/// A looser test would stop at a sentence with an example in it.
fn other_name_runs_on(names: &[String]) -> bool {
    let mut rows = names.windows(CELLS).skip(CELLS - 1);
    rows.any(|row| is_name_and_digit(&row[0]) && may_be_cells(&row[1..]))
}

fn is_name_and_digit(name: &str) -> bool {
    let is_word = name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let ends_with_digit = name.ends_with(|c: char| c.is_ascii_digit());
    is_word && name.starts_with(char::is_alphabetic) && ends_with_digit && place_of(name).is_none()
}

fn may_be_cells(fields: &[String]) -> bool {
    let stones = |field: &String| field.parse::<u8>().ok().map(u32::from);
    let total: Option<u32> = fields.iter().map(stones).sum();
    total.is_some_and(|total| total <= STONES)
}
