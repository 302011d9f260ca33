//! What can be wrong with the text of a grid.

use core::fmt::{self, Write};
use core::ops::Range;

use crate::error::{Count, GridError};

/// Enough to quote a grid with a space after each comma.
const QUOTED_BYTES: usize = 40;

/// One character more shows that a quote is cut short.
const EXCERPT_BYTES: usize = QUOTED_BYTES + 4;

/// Why a text is not a grid. It prints the cause, and the start of the offending text.
///
/// ```
/// use stone_moves::Grid;
///
/// let text = "[[1,1,O],[1,1,1],[1,2,1]]";
/// let error = text.parse::<Grid>().unwrap_err();
/// assert_eq!(error.to_string(), "a cell is not a number: `O`");
/// assert_eq!(&text[error.span()], "O");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseGridError {
    cause: Cause,
    start: usize,
    end: usize,
    excerpt: [u8; EXCERPT_BYTES],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cause {
    Grid(GridError),
    NumberCount(usize),
    FewDigits,
    NotANumber,
    Fraction,
    OutOfRange,
    EmptyCell,
    Unmatched,
    Unclosed,
    TooDeep,
    UnevenDepth,
    SecondGrid,
    SecondValue,
}

/// A cause, and the bytes of the text that show it.
pub(super) type Fault = (Cause, Range<usize>);

impl ParseGridError {
    #[cold]
    pub(super) fn new(text: &str, (cause, span): Fault) -> Self {
        let mut excerpt = [0; EXCERPT_BYTES];
        for (copy, byte) in excerpt.iter_mut().zip(text.bytes().take(span.end).skip(span.start)) {
            *copy = byte;
        }
        Self { cause, start: span.start, end: span.end, excerpt }
    }

    /// The offending bytes of the text. The range starts and ends between characters.
    #[must_use]
    pub fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    /// What is wrong with the grid, if the text was clear but its rows or stones are wrong.
    #[must_use]
    pub fn grid_error(&self) -> Option<GridError> {
        if let Cause::Grid(error) = self.cause { Some(error) } else { None }
    }

    /// Leaves out a last character that the excerpt holds only part of.
    fn excerpt(&self) -> &str {
        let bytes = self.excerpt.get(..self.span().len()).unwrap_or(&self.excerpt);
        bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }
}

impl fmt::Display for ParseGridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cause)?;
        if self.span().is_empty() {
            return Ok(());
        }
        f.write_str(": `")?;
        let excerpt = self.excerpt();
        let fits = |&(at, c): &(usize, char)| at + c.len_utf8() <= QUOTED_BYTES;
        for (_, c) in excerpt.char_indices().take_while(fits) {
            if steers(c) { write!(f, "{}", c.escape_default()) } else { f.write_char(c) }?;
        }
        f.write_str(if excerpt.len() > QUOTED_BYTES { "...`" } else { "`" })
    }
}

/// Whether it would break a message's line, steer a terminal, or change the text's direction.
fn steers(c: char) -> bool {
    let code = u32::from(c);
    c.is_control() || matches!(code, 0x61c | 0x200e | 0x200f | 0x2028..=0x202e | 0x2066..=0x2069)
}

impl fmt::Debug for ParseGridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ParseGridError")
            .field("cause", &self.cause)
            .field("span", &self.span())
            .field("excerpt", &self.excerpt())
            .finish()
    }
}

impl core::error::Error for ParseGridError {}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Grid(error) => return write!(f, "{error}"),
            Self::NumberCount(count) => {
                let numbers = Count(count as u64, "number");
                return write!(f, "the grid has {numbers}, but needs exactly 9");
            }
            Self::FewDigits => {
                "the grid has 1 number, with fewer than 9 digits, so a spreadsheet may have \
                 dropped its leading zeros"
            }
            Self::NotANumber => "a cell is not a number",
            Self::Fraction => "a cell is not a whole number",
            Self::OutOfRange => "a cell is out of range, but needs 0 to 9 stones",
            Self::EmptyCell => "a cell is empty, but needs a number",
            Self::Unmatched => "a closing bracket matches no opening one",
            Self::Unclosed => "a bracket is never closed",
            Self::TooDeep => "the brackets are nested too deeply",
            Self::UnevenDepth => "a number is not inside as many brackets as the first",
            Self::SecondGrid => "the text names a second `grid`, but needs exactly one",
            Self::SecondValue => "the text holds a second value, but needs just one, or a `grid`",
        })
    }
}
