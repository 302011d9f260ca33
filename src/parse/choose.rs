//! Names decide which field of a text is the grid.

use core::ops::Range;

use super::error::{Cause, Fault};
use super::field::{Field, Fields, Holds, Label, SHORT_DIGITS};

/// The bytes of the grid's value.
#[inline]
pub(super) fn grid_in(text: &str) -> Result<Range<usize>, Fault> {
    let is_mark = |byte| matches!(byte, b'=' | b':');
    let Some(mark) = text.bytes().rposition(is_mark) else { return Ok(0..text.len()) };
    // The usual label, such as `grid =` or `Case 2:`, leaves nothing to choose.
    let label = || text.bytes().take(mark);
    let is_plain = label().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ');
    if is_plain && label().filter(u8::is_ascii_digit).count() <= SHORT_DIGITS {
        return Ok(mark + 1..text.len());
    }
    let fields = Fields::new(text, mark);
    match named(fields.clone())? {
        Some((grid, after)) => {
            let is_phrase = grid.label.is_phrase;
            let value = only_value(grid, after)?;
            if is_phrase { unrivalled(text, value, fields) } else { Ok(value) }
        }
        None => {
            let mut after = fields;
            after.next().map_or(Ok(0..0), |first| only_value(first, after))
        }
    }
}

/// The outermost field named `grid`, and the fields after it.
fn named(mut fields: Fields) -> Result<Option<(Field, Fields)>, Fault> {
    // `goal grid` gives way to `grid`.
    let rank = |label: Label| (label.depth, label.is_phrase);
    let mut outermost: Option<(Field, Fields)> = None;
    let mut repeat = None;
    while let Some(field) = fields.next() {
        let label = field.label;
        let best = outermost.as_ref().map_or((usize::MAX, true), |(grid, _)| rank(grid.label));
        // A name that runs on from a value may start a second record, on a line that was joined.
        let is_repeat = rank(label) == best || (label.runs_on && label.depth == best.0);
        let may_be_grid = label.is_grid || label.is_fused;
        if may_be_grid && is_repeat {
            repeat = repeat.or(Some(field.value));
        } else if may_be_grid && rank(label) < best {
            outermost = Some((field, fields.clone()));
            repeat = None;
        }
    }
    // A fused name may be a second `grid`, but never the grid.
    let outermost = outermost.filter(|(field, _)| field.label.is_grid);
    repeat.map_or(Ok(outermost), |value| Err((Cause::SecondGrid, value)))
}

/// The value of a name that only ends with `grid`, unless another could be a grid too.
fn unrivalled(text: &str, value: Range<usize>, mut all: Fields) -> Result<Range<usize>, Fault> {
    let is_rival = |field: &Field| {
        let bytes = text.get(field.value.clone()).unwrap_or("").bytes();
        let is_long = bytes.filter(u8::is_ascii_digit).count() > SHORT_DIGITS;
        is_long && field.holds == Holds::Value && field.value != value
    };
    all.find(is_rival).map_or(Ok(value), |rival| Err((Cause::SecondValue, rival.value)))
}

/// The one value in these fields. If the first is named `grid`, only what is inside it counts.
fn only_value(first: Field, after: Fields) -> Result<Range<usize>, Fault> {
    let Field { label, holds, .. } = first;
    let is_value = holds == Holds::Value || (label.is_grid && holds == Holds::ShortNumber);
    let mut has_value = is_value;
    // How deep the call is whose keywords may follow.
    let mut call = first.call.filter(|_| is_value);
    // With no value, the last field is the one to blame.
    let mut chosen = first.value;
    for field in after.take_while(|field| !label.is_grid || field.label.depth > label.depth) {
        call = call.filter(|&depth| field.outermost >= depth);
        if !has_value {
            has_value = field.holds == Holds::Value;
            call = field.call.filter(|_| has_value);
            chosen = field.value;
        } else if field.holds == Holds::Value && call.is_none() {
            return Err((Cause::SecondValue, field.value));
        }
    }
    Ok(chosen)
}
