//! Cuts text into words and marks. The command includes this file too, to size up its lines.

use core::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round = 1,
    Square,
    Curly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A number, or anything else between marks.
    Word,
    Open(Bracket),
    Close(Bracket),
    Tab,
    Comma,
    /// `;` or `/`.
    Stop,
    /// `|`, which may also frame a row.
    Bar,
    Newline,
    /// `=` or `:`.
    Label,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
    start: usize,
}

impl Token<'_> {
    pub(crate) fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Whether it starts as a number does.
    pub(crate) fn is_numeric(&self) -> bool {
        matches!(self.text.as_bytes(), [b'0'..=b'9', ..] | [b'+' | b'-' | b'.', b'0'..=b'9', ..])
    }

    /// Whether it is `count` digits and nothing else.
    pub(crate) fn is_digits(&self, count: usize) -> bool {
        self.text.len() == count && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
}

/// The tokens of a text. Spaces and quotes part them, and are not tokens themselves.
#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    rest: &'a str,
    end: usize,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { rest: text, end: text.len() }
    }

    /// Whether the word just read leads up to an opening bracket, as `vec!` and `new int[]` do.
    pub(crate) fn after_name(&self) -> bool {
        // The limit keeps a long run of words from taking quadratic time.
        let end = self.clone().take(4).find(|next| next.kind != Kind::Word || next.is_numeric());
        matches!(end, Some(Token { kind: Kind::Open(_), .. }))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let text = self.rest.trim_start_matches(is_space);
        let (kind, len) = match text.as_bytes().first().copied().map(mark)? {
            Some(kind) if !text.starts_with(EMPTY_BRACKETS) => (kind, 1),
            _ => (Kind::Word, word_len(text)),
        };
        let start = self.end - text.len();
        let (text, rest) = text.split_at_checked(len)?;
        self.rest = rest;
        Some(Token { kind, text, start })
    }
}

/// These count as letters. So `int[][]` is one name, and an empty row is not overlooked.
pub(crate) const EMPTY_BRACKETS: &str = "[]";

#[inline]
fn word_len(text: &str) -> usize {
    let mut rest = text;
    loop {
        rest = rest
            .trim_start_matches(|c| !is_space(c) && u8::try_from(c).ok().and_then(mark).is_none());
        match rest.strip_prefix(EMPTY_BRACKETS) {
            Some(after) => rest = after,
            None => return text.len() - rest.len(),
        }
    }
}

#[inline]
fn mark(byte: u8) -> Option<Kind> {
    Some(match byte {
        b'(' => Kind::Open(Bracket::Round),
        b'[' => Kind::Open(Bracket::Square),
        b'{' => Kind::Open(Bracket::Curly),
        b')' => Kind::Close(Bracket::Round),
        b']' => Kind::Close(Bracket::Square),
        b'}' => Kind::Close(Bracket::Curly),
        b'\t' => Kind::Tab,
        b',' => Kind::Comma,
        b';' | b'/' => Kind::Stop,
        b'|' => Kind::Bar,
        b'\n' | b'\r' => Kind::Newline,
        b'=' | b':' => Kind::Label,
        _ => return None,
    })
}

/// Quotes count as space, and so do the zero-width space and the byte-order mark.
#[inline]
pub(crate) fn is_space(c: char) -> bool {
    match c {
        ' ' | '"' | '\'' | '`' => true,
        '\0'..='\x7f' => false,
        '‘' | '’' | '“' | '”' | '\u{200b}' | '\u{feff}' => true,
        _ => c.is_whitespace(),
    }
}
