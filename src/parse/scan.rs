//! Walks from number to number, checking the brackets and marks between them.

use super::error::{Cause, Fault};
use super::token::{EMPTY_BRACKETS, Kind, Token, Tokens};

/// What parts two numbers. A stronger gap sorts later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    Tab,
    Comma,
    Stop,
    Newline,
    /// Down to this many brackets fewer than the numbers are in.
    Brackets(u32),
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
    last: Option<Token<'a>>,
    /// Where the outermost bracket after the label is.
    outermost: usize,
}

impl<'a> Scanner<'a> {
    /// Starts after the label, if there is one.
    pub(super) fn new(text: &'a str) -> Result<Self, Fault> {
        let tokens = Tokens::new(text);
        let mut scanner =
            Self { tokens, open: 0, label_depth: 0, number_depth: None, last: None, outermost: 0 };
        if let Some(end) = text.bytes().rposition(|byte| matches!(byte, b'=' | b':')) {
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
                let rest = self.tokens.clone().last().map_or(end, |last| last.span().end);
                return Err((Cause::GridInLabel, token.span().end..rest));
            }
        }
        self.label_depth = self.depth();
        Ok(())
    }

    fn depth(&self) -> u32 {
        (u64::BITS - self.open.leading_zeros()).div_ceil(2)
    }

    /// The next word that should be a number, with the gap before it.
    #[inline]
    pub(super) fn next_number(&mut self) -> Result<Option<(Gap, Token<'a>)>, Fault> {
        let (mut gap, mut tabs, mut closed) = (Gap::Space, 0_usize, 0);
        while let Some(token) = self.tokens.next() {
            let last = self.last.map(|last| last.kind);
            let since_last = || self.last.unwrap_or(token).span().start..token.span().end;
            gap = gap.max(match token.kind {
                Kind::Word if self.is_name(token) => continue,
                Kind::Word if gap == Gap::Tab && tabs > 1 && last.is_some() => {
                    return Err((Cause::EmptyCell, since_last()));
                }
                Kind::Word => {
                    let depth = self.depth();
                    if *self.number_depth.get_or_insert(depth) != depth && token.is_numeric() {
                        return Err((Cause::UnevenDepth, token.span()));
                    }
                    self.last = Some(token);
                    return Ok(Some((gap, token)));
                }
                Kind::Tab => {
                    (gap, tabs) = (gap.max(Gap::Tab), tabs + 1);
                    continue;
                }
                Kind::Open(bracket) => {
                    self.open_bracket(bracket as u64, token)?;
                    Gap::Space
                }
                Kind::Close(bracket) if self.open & 3 != bracket as u64 => {
                    return Err((Cause::Unmatched, token.span()));
                }
                Kind::Close(_) if matches!(last, Some(Kind::Open(_))) => {
                    return Err((Cause::EmptyCell, since_last()));
                }
                Kind::Close(_) => {
                    self.open >>= 2;
                    self.label_depth = self.label_depth.min(self.depth());
                    closed += 1;
                    Gap::Brackets(closed)
                }
                // A line may start with the comma after a row in brackets.
                Kind::Newline if matches!(last, Some(Kind::Open(_) | Kind::Close(_))) => continue,
                Kind::Newline => Gap::Newline,
                Kind::Bar if matches!(last, None | Some(Kind::Newline)) => Gap::Stop,
                _ if !matches!(last, Some(Kind::Word | Kind::Close(_))) => {
                    return Err((Cause::EmptyCell, since_last()));
                }
                Kind::Comma => Gap::Comma,
                Kind::Stop | Kind::Bar | Kind::Label => Gap::Stop,
            });
            self.last = Some(token);
        }
        if self.depth() > self.label_depth {
            let end = self.last.map_or(0, |last| last.span().end);
            return Err((Cause::Unclosed, self.outermost..end));
        }
        Ok(None)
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
