//! Walks from number to number, checking the brackets and marks between them.

use core::iter;
use core::ops::Range;

use super::error::{Cause, Fault};
use super::token::{EMPTY_BRACKETS, Kind, Token, Tokens, is_label_mark};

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
    tokens: Tokens<'a>,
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
    /// Starts after the label, if there is one.
    pub(super) fn new(text: &'a str) -> Result<Self, Fault> {
        let tokens = Tokens::new(text);
        let mut scanner = Self {
            tokens,
            open: 0,
            label_depth: 0,
            number_depth: None,
            last: Kind::Newline,
            last_start: text.len(),
            outermost: 0,
        };
        if let Some(end) = text.bytes().rposition(is_label_mark) {
            scanner.skip_label(end)?;
        }
        Ok(scanner)
    }

    fn skip_label(&mut self, end: usize) -> Result<(), Fault> {
        // Nine cells with no word between them are a grid, good or bad.
        let mut cells = 0;
        while let Some(token) = self.tokens.next().filter(|token| token.span().start < end) {
            match token.kind {
                Kind::Open(bracket) => self.open = self.open << 2 | bracket as u64,
                Kind::Close(_) => self.open >>= 2,
                Kind::Word if token.is_digits(3) || token.is_digits(9) => cells += token.text.len(),
                Kind::Word if token.is_numeric() => cells += 1,
                Kind::Word if self.tokens.after_name() => {}
                Kind::Word | Kind::Label => cells = 0,
                _ => {}
            }
            if cells >= 9 {
                return Err((Cause::GridInLabel, token.span().end..self.tokens.end));
            }
        }
        self.label_depth = self.depth();
        Ok(())
    }

    fn depth(&self) -> u32 {
        (u64::BITS - self.open.leading_zeros()).div_ceil(2)
    }

    /// The next word that should be a number, with the gap before it.
    #[inline(always)]
    pub(super) fn next_number(&mut self) -> Result<Option<(Gap, Token<'a>)>, Fault> {
        let (mut gap, mut tabs) = (Gap::SPACE, 0_usize);
        while let Some(token) = self.tokens.next() {
            let Range { start, end } = token.span();
            let empty_cell = (Cause::EmptyCell, self.last_start.min(start)..end);
            match (self.last, token.kind) {
                (_, Kind::Word) if self.is_name(token) => continue,
                (Kind::Word, Kind::Word) if tabs > 1 => return Err(empty_cell),
                (_, Kind::Word) => {
                    let depth = self.depth();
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
                    return Err((Cause::Unmatched, start..end));
                }
                (Kind::Open(_), Kind::Close(_)) => return Err(empty_cell),
                (_, Kind::Close(_)) => {
                    self.open >>= 2;
                    self.label_depth = self.label_depth.min(self.depth());
                    gap = gap.and_close();
                }

                // A line may start with the comma after a row in brackets.
                (Kind::Open(_) | Kind::Close(_), Kind::Newline) => continue,
                (_, Kind::Newline) | (Kind::Newline, Kind::Bar) => gap = gap.max(Gap::NEWLINE),
                (Kind::Word | Kind::Close(_), Kind::Comma) => gap = gap.max(Gap::COMMA),
                (Kind::Word | Kind::Close(_), _) => gap = gap.max(Gap::STOP),
                _ => return Err(empty_cell),
            }
            (self.last, self.last_start) = (token.kind, start);
        }
        if self.depth() > self.label_depth {
            return Err((Cause::Unclosed, self.outermost..self.tokens.end));
        }
        Ok(None)
    }

    /// The bytes that these numbers take up, counting the next as 0.
    #[cold]
    pub(super) fn span_of(mut self, numbers: Range<usize>) -> Range<usize> {
        let words = iter::from_fn(|| self.next_number().ok()?).map(|(_, word)| word);
        cover(words.take(numbers.end).skip(numbers.start))
    }

    #[cold]
    pub(super) fn span_of_rest(self) -> Range<usize> {
        cover(self.tokens)
    }

    fn open_bracket(&mut self, bracket: u64, token: Token) -> Result<(), Fault> {
        if self.depth() == self.label_depth {
            self.outermost = token.span().start;
        }
        self.open = self.open.checked_mul(4).ok_or((Cause::TooDeep, token.span()))? + bracket;
        Ok(())
    }

    #[inline]
    fn is_name(&self, word: Token) -> bool {
        !word.is_numeric() && word.text != EMPTY_BRACKETS && self.tokens.after_name()
    }
}

fn cover<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Range<usize> {
    let spans = tokens.map(|token| token.span());
    spans.reduce(|first, last| first.start..last.end).unwrap_or(0..0)
}
