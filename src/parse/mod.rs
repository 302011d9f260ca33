//! From text to a grid.

mod choose;
mod error;
mod field;
mod groups;
mod number;
mod scan;
mod token;

use core::str::FromStr;

use crate::error::GridError;
use crate::grid::Grid;
pub use error::ParseGridError;
use error::{Cause, Fault};
use groups::{BadNumbers, Groups};
use scan::Scanner;

/// Reads a grid as people type it, or paste it from a judge, a program or a spreadsheet.
///
/// - A grid is nine whole numbers: one group of nine, three of three or nine of one. `1.0` and
///   `1e0` count as whole. Nine digits, or three runs of three, need no separators, and
///   `110111121.0` is nine digits.
/// - The strongest separator in the text ends the groups. From weak to strong, they are a space, a
///   tab, a comma, one of `;` `/` `|`, a new line, and a closing bracket. Within one line, the
///   rarer separator may end the groups instead, as in `1,1,0 1,1,1 1,2,1`.
/// - Brackets must match, and may be 32 deep. Quotes are ignored, and so is a name, bullet or
///   prompt before a bracket, such as `vec!` or `&`. A sign that could negate it is refused.
/// - A value named `grid`, in any letter case, is the grid, whatever it and the others hold. A name
///   stands before `=` or `:`, and not inside a string. The outermost `grid` counts, and a second
///   beside it is refused. A name of several words, such as `goal grid`, counts only if no other
///   value has over six digits. But before a type, as in `let grid: Grid = …`, its last word is
///   the name, whatever the other values hold.
/// - With no such name, the text must hold just one value, apart from numbers of six digits at most
///   and a call's keywords, such as `dtype=uint8`. Labels such as `Test 1: input:`, times and a
///   plain type, such as `: Grid` or `: [[u8; 3]; 3]`, are not values.
///
/// Anything else is refused, with its cause and the offending text.
///
/// # Examples
///
/// ```
/// use stone_moves::Grid;
///
/// let json = r#"{"grid": [[1,1,0],[1,1,1],[1,2,1]], "id": 7}"#;
/// for text in [json, "A = [1 1 0; 1 1 1; 1 2 1]", "110/111/121"] {
///     assert_eq!(text.parse().map(Grid::minimum_moves), Ok(3));
/// }
/// assert!("grid = 11011112, goal = 111111111".parse::<Grid>().is_err());
/// ```
impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        parse(text).map_err(|fault| ParseGridError::new(text, fault))
    }
}

fn parse(text: &str) -> Result<Grid, Fault> {
    let start = Scanner::new(text, choose::grid_in(text)?);
    let mut scanner = start.clone();
    let mut rows = [[0; 3]; 3];
    let mut groups = Groups::default();
    // Whether every number so far is a run of three digits.
    let mut threes = true;
    let mut last = "";
    while let Some((gap, word)) = scanner.next_number()? {
        let stones = number::whole(word.text).map_err(|cause| (cause, word.span()))?;
        if let Some(cell) = rows.as_flattened_mut().get_mut(groups.numbers) {
            *cell = stones;
        }
        threes = threes && word.is_digits(3);
        last = word.text;
        groups.push(gap);
    }

    let lone_digits = if groups.numbers == 1 { number::digits(last) } else { None };
    let checked = match (groups.numbers, rows) {
        (1, [[all, ..], ..]) if lone_digits == Some(9) => {
            Ok([all / 1_000_000, all / 1000, all].map(last_digits))
        }
        (1, _) if matches!(lone_digits, Some(1..9)) => {
            Err(BadNumbers { cause: Cause::FewDigits, numbers: 0..1 })
        }
        (3, [runs, ..]) if threes => Ok(runs.map(last_digits)),
        _ => groups.check().map(|()| rows),
    };
    let blame = |error: GridError| {
        let numbers = match error {
            GridError::NegativeCell { row, col, .. }
            | GridError::OversizedCell { row, col, .. } => {
                let cell = usize::from(3 * row + col);
                cell..cell + 1
            }
            _ => 0..groups.numbers,
        };
        BadNumbers { cause: Cause::Grid(error), numbers }
    };
    let grid = checked.and_then(|rows| Grid::from_rows(&rows).map_err(blame));
    grid.map_err(|bad| (bad.cause, start.span_of(bad.numbers, groups.numbers)))
}

fn last_digits(run: i64) -> [i64; 3] {
    [run / 100 % 10, run / 10 % 10, run % 10]
}
