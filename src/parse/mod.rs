//! From text to a grid.

pub(crate) mod error;
mod field;
mod groups;
mod number;
mod scan;
pub(crate) mod size;
pub(crate) mod token;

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
///   `1e0` count as whole. Nine digits, or three runs of three, need no separators.
/// - The strongest separator in the text ends the groups. From weak to strong, they are a space, a
///   tab, a comma, one of `;` `/` `|`, a new line, and a closing bracket. Within one line, the
///   rarer separator may end the groups instead, as in `1,1,0 1,1,1 1,2,1`.
/// - Brackets must match. Quotes are ignored, and so is a name, bullet or prompt before a bracket,
///   such as `vec!` or `&`. A sign that could negate the bracket is refused.
/// - `=` and `:` cut the text into fields. The grid is the field with six cells or more in a row,
///   even mistyped ones; it ends where the next field's name starts. If there is none, the last
///   field is tried. Other fields are ignored, and so is the string in a JSON `"error"`.
/// - A text with two such fields is refused, with two exceptions. A field of one or two long
///   numbers is taken for an id or a time, unless one of them is nine characters long. And fewer
///   than nine numbers are ignored before a field whose name ends in `grid`, in lower case.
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
/// ```
impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        parse(text).map_err(|fault| ParseGridError::new(text, fault))
    }
}

fn parse(text: &str) -> Result<Grid, Fault> {
    let start = Scanner::new(text, field::of_grid(text)?);
    let mut scanner = start.clone();
    let mut rows = [[0; 3]; 3];
    let mut groups = Groups::default();
    // Whether every number so far is a run of three digits, and a run of nine.
    let (mut threes, mut nines) = (true, true);
    while let Some((gap, word)) = scanner.next_number()? {
        let stones = number::whole(word.text).map_err(|cause| (cause, word.span()))?;
        if let Some(cell) = rows.as_flattened_mut().get_mut(groups.numbers) {
            *cell = stones;
        }
        (threes, nines) = (threes && word.is_digits(3), nines && word.is_digits(9));
        groups.push(gap);
    }

    let checked = match (groups.numbers, rows) {
        (1, [[all, ..], ..]) if nines => Ok([all / 1_000_000, all / 1000, all].map(last_digits)),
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
