//! `=` and `:` cut a text into fields. One is the grid, and the others are labels.

use core::ops::Range;

use super::error::{Cause, Fault};
use super::size::{Measure, Size};
use super::token::{Kind, Tokens, is_label_mark};

/// The bytes of the field that comes nearest to a grid, or of the last on a tie.
#[inline]
pub(super) fn of_grid(text: &str) -> Result<Range<usize>, Fault> {
    text.bytes().rposition(is_label_mark).map_or(Ok(0..text.len()), |mark| largest(text, mark + 1))
}

fn largest(text: &str, last_start: usize) -> Result<Range<usize>, Fault> {
    let (mut tokens, mut best) = (Tokens::new(text), (Size::Short, 0..0));
    let mut next_start = Some(0);
    while let Some(start) = next_start {
        // The last field wins every tie, so with no rival it needs no measuring.
        if (start, best.0) == (last_start, Size::Short) {
            return Ok(start..text.len());
        }
        let (size, end);
        (size, end, next_start) = next_field(&mut tokens);
        let field = start..end.unwrap_or(text.len());
        if (best.0, size) == (Size::Grid, Size::Grid) {
            return Err((Cause::SecondGrid, field));
        } else if size >= best.0 {
            best = (size, field);
        }
    }
    Ok(best.1)
}

/// A field's size and, if another follows, where that one's name starts and where its value does.
fn next_field(tokens: &mut Tokens) -> (Size, Option<usize>, Option<usize>) {
    let (mut measure, mut name) = (Measure::default(), None);
    while let Some(token) = tokens.next() {
        let Range { start, end } = token.span();
        match token.kind {
            Kind::Label => return (measure.size, name.or(Some(start)), Some(end)),
            Kind::Word => {
                if token.is_numeric() || !tokens.after_name() {
                    measure.push(token);
                }
                name = if token.is_numeric() { None } else { name.or(Some(start)) };
            }
            Kind::Tab => {}
            _ => name = None,
        }
    }
    (measure.size, None, None)
}
