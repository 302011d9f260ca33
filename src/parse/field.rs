//! `=` and `:` cut a text into fields. One is the grid, and the others are labels.

use core::ops::Range;

use super::error::{Cause, Fault};
use super::size::Measure;
use super::token::{Kind, Tokens};

/// No shorter text is grid-sized unless it has a digit.
const SHORTEST_WITHOUT_DIGITS: usize = "na na x na x na".len();

/// The bytes of the field that comes nearest to a grid, or of the last on a tie.
#[inline]
pub(super) fn of_grid(text: &str) -> Result<Range<usize>, Fault> {
    let is_label_mark = |byte| matches!(byte, b'=' | b':');
    let Some(mark) = text.bytes().rposition(is_label_mark) else { return Ok(0..text.len()) };
    // The usual label, such as `grid =`, is too short to need measuring.
    if mark < SHORTEST_WITHOUT_DIGITS && !text.bytes().take(mark).any(|byte| byte.is_ascii_digit())
    {
        return Ok(mark + 1..text.len());
    }
    largest(text, mark + 1)
}

fn largest(text: &str, last_start: usize) -> Result<Range<usize>, Fault> {
    let (mut tokens, mut best, mut best_field) = (Tokens::new(text), Measure::default(), 0..0);
    let mut next_start = Some(0);
    while let Some(start) = next_start {
        // The last field wins every tie, so with no rival it needs no measuring.
        if start == last_start && !best.is_grid_sized() {
            return Ok(start..text.len());
        }
        let (measure, next_name) = next_field(&mut tokens);
        let field = start..next_name.as_ref().map_or(text.len(), |name| name.start);
        next_start = next_name.map(|name| name.end);
        let name = || text.get(..start).unwrap_or("").trim_end_matches(['=', ':', ' ', '"', '\'']);
        let are_rivals = !best.is_label_beside_grid() && !measure.is_label_beside_grid();
        if are_rivals && (best.most_cells >= 9 || !name().ends_with("grid")) {
            return Err((Cause::SecondGrid, field));
        } else if measure.size >= best.size {
            (best, best_field) = (measure, field);
        }
    }
    Ok(best_field)
}

/// Measures a field. If another follows, gives the bytes of that one's name and mark too.
fn next_field(tokens: &mut Tokens) -> (Measure, Option<Range<usize>>) {
    let (mut measure, mut name) = (Measure::default(), None);
    while let Some(token) = tokens.next() {
        let Range { start, end } = token.span();
        match token.kind {
            Kind::Label => return (measure, Some(name.unwrap_or(start)..end)),
            Kind::Word => {
                if !tokens.is_name(token) {
                    measure.push(token);
                }
                name = if token.is_numeric() { None } else { name.or(Some(start)) };
            }
            Kind::Tab => {}
            _ => name = None,
        }
    }
    (measure, None)
}
