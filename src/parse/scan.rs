//! Walks from number to number, checking the brackets and marks between them.

use core::iter;
use core::ops::Range;

use super::error::{Cause, Fault};
use super::token::{EMPTY_BRACKETS, Kind, Outline, Token, Tokens};

/// What parts two numbers. A stronger gap sorts later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap(u8);

impl Gap {
    const SPACE: Self = Self(0);
    const TAB: Self = Self(1);
    const COMMA: Self = Self(2);
    const STOP: Self = Self(3);
    pub(super) const NEWLINE: Self = Self(4);

    /// A closing bracket is stronger than a new line, and each further one stronger still.
    fn and_close(self) -> Self {
        Self(self.max(Self::NEWLINE).0.saturating_add(1))
    }
}

#[derive(Clone)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    /// The tokens of the grid's field, which ends at `field_end`.
    tokens: Tokens<'a>,
    field_end: usize,
    /// Two bits for each open bracket, the innermost lowest.
    open: u64,
    /// How many of those the label opened, as in `{"grid":`. They may stay open.
    label_depth: u32,
    /// How many brackets the first number is in.
    number_depth: Option<u32>,
    /// The last token that was neither a name nor a tab.
    last: Kind,
    last_start: usize,
    /// Where the outermost bracket after the label is.
    outermost: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str, field: Range<usize>) -> Self {
        let open = pass_over(Outline::within(text, 0..field.start), 0);
        Self {
            text,
            tokens: Tokens::within(text, field.clone()),
            field_end: field.end,
            open,
            label_depth: depth(open),
            number_depth: None,
            last: Kind::Newline,
            last_start: text.len(),
            outermost: field.start,
        }
    }

    /// The next word that should be a number, with the gap before it.
    #[inline(always)]
    pub(super) fn next_number(&mut self) -> Result<Option<(Gap, Token<'a>)>, Fault> {
        let (mut gap, mut tabs) = (Gap::SPACE, 0_usize);
        while let Some(token) = self.tokens.next() {
            let Range { start, end } = token.span();
            let empty_cell = || (Cause::EmptyCell, self.last_start.min(start)..end);
            match (self.last, token.kind) {
                (_, Kind::Word) if self.tokens.is_name(token) && self.is_plain(token) => continue,
                (Kind::Word, Kind::Word) if tabs > 1 => return Err(empty_cell()),
                (_, Kind::Word) => {
                    let depth = depth(self.open);
                    if *self.number_depth.get_or_insert(depth) != depth && token.is_numeric() {
                        return Err((Cause::UnevenDepth, start..end));
                    }
                    (self.last, self.last_start) = (token.kind, start);
                    return Ok(Some((gap, token)));
                }
                (_, Kind::Tab) => {
                    (gap, tabs) = (gap.max(Gap::TAB), tabs + 1);
                    continue;
                }

                (_, Kind::Open(bracket)) => self.open_bracket(bracket as u64, token)?,
                (_, Kind::Close(bracket)) if self.open & 3 != bracket as u64 => {
                    // Labels that fill `open` push its outermost brackets out.
                    let was_full = self.number_depth == Some(depth(u64::MAX));
                    let cause = if was_full { Cause::TooDeep } else { Cause::Unmatched };
                    return Err((cause, start..end));
                }
                (Kind::Open(_), Kind::Close(_)) => return Err(empty_cell()),
                (_, Kind::Close(_)) => {
                    self.open >>= 2;
                    self.label_depth = self.label_depth.min(depth(self.open));
                    gap = gap.and_close();
                }

                // Only a string can hold one.
                (_, Kind::Label) => return Err((Cause::NotANumber, start..end)),
                // A line may start with the comma after a row in brackets.
                (Kind::Open(_) | Kind::Close(_), Kind::Newline) => continue,
                (_, Kind::Newline) | (Kind::Newline, Kind::Bar) => gap = gap.max(Gap::NEWLINE),
                (Kind::Word | Kind::Close(_), Kind::Comma) => gap = gap.max(Gap::COMMA),
                (Kind::Word | Kind::Close(_), _) => gap = gap.max(Gap::STOP),
                _ => return Err(empty_cell()),
            }
            (self.last, self.last_start) = (token.kind, start);
        }
        if depth(self.open) > self.label_depth {
            let rest = Outline::within(self.text, self.field_end..self.text.len());
            self.open = pass_over(rest, self.open);
        }
        if depth(self.open) > self.label_depth {
            return Err((Cause::Unclosed, self.outermost..self.text.len()));
        }
        Ok(None)
    }

    /// The bytes that these numbers take up, out of `count`. All of them take their brackets too.
    #[cold]
    pub(super) fn span_of(mut self, numbers: Range<usize>, count: usize) -> Range<usize> {
        if numbers == (0..count) {
            return cover(self.tokens);
        }
        let words = iter::from_fn(|| self.next_number().ok()?).map(|(_, word)| word);
        cover(words.take(numbers.end).skip(numbers.start))
    }

    fn open_bracket(&mut self, bracket: u64, token: Token) -> Result<(), Fault> {
        if depth(self.open) == self.label_depth {
            self.outermost = token.span().start;
        }
        self.open = self.open.checked_mul(4).ok_or((Cause::TooDeep, token.span()))? + bracket;
        Ok(())
    }

    /// A name has a letter and no sign, or else is a bullet or a prompt. Unlike a sign, those stand
    /// apart, and never among the rows on a line.
    fn is_plain(&self, name: Token) -> bool {
        let before = self.text.get(..name.span().start).unwrap_or("");
        let after = self.text.get(name.span().end..).unwrap_or("");
        let starts_line = || before.trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
        let is_outside_rows = || depth(self.open) == self.label_depth || starts_line();
        let stands_apart = || after.starts_with(char::is_whitespace) && is_outside_rows();
        let is_signed = name.text.starts_with(['-', '−', '–']) && !name.text.ends_with('>');
        let is_name = name.text.contains(is_name_letter);
        name.text != EMPTY_BRACKETS && if is_name { !is_signed } else { stands_apart() }
    }
}

fn depth(open: u64) -> u32 {
    (u64::BITS - open.leading_zeros()).div_ceil(2)
}

/// The open brackets after other fields, which may hold anything, but may enclose the grid.
fn pass_over(fields: Outline, open: u64) -> u64 {
    fields.fold(open, |open, token| match token.kind {
        Kind::Open(bracket) => open << 2 | bracket as u64,
        Kind::Close(_) => open >> 2,
        _ => open,
    })
}

/// Letters, and the marks that languages write as they would a name: `&[`, `@(`, `=>[`.
fn is_name_letter(c: char) -> bool {
    c.is_alphabetic() || matches!(c, '&' | '@' | '#' | '$' | '_' | '<' | '>')
}

fn cover<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Range<usize> {
    let spans = tokens.map(|token| token.span());
    spans.reduce(|first, last| first.start..last.end).unwrap_or(0..0)
}
