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
    /// The length of the whole text.
    pub(crate) end: usize,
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

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        // Most tokens are a mark or a lone digit, with a space before them at most.
        let text = self.rest.strip_prefix(' ').unwrap_or(self.rest);
        let (text, kind, len) = match *text.as_bytes() {
            [] => return None,
            [b'0'..=b'9', b',' | b' ' | b']' | b';' | b'\t', ..] => (text, Kind::Word, 1),
            [b'[', b']', ..] => cut(text)?,
            [byte, ..] => mark(byte).map(|kind| (text, kind, 1)).or_else(|| cut(text))?,
        };
        let start = self.end - text.len();
        let (text, rest) = text.split_at_checked(len)?;
        self.rest = rest;
        Some(Token { kind, text, start })
    }
}

/// These count as letters. So `int[][]` is one name, and an empty row is not overlooked.
pub(crate) const EMPTY_BRACKETS: &str = "[]";

/// The text from its first token on, with that token's kind and length.
fn cut(text: &str) -> Option<(&str, Kind, usize)> {
    let text = text.trim_start_matches(is_space);
    let is_letter = |c| !is_space(c) && u8::try_from(c).ok().and_then(mark).is_none();
    let mut rest = text.trim_start_matches(is_letter);
    while let Some(after) = rest.strip_prefix(EMPTY_BRACKETS) {
        rest = after.trim_start_matches(is_letter);
    }
    match text.len() - rest.len() {
        0 => Some((text, mark(text.bytes().next()?)?, 1)),
        len => Some((text, Kind::Word, len)),
    }
}

/// A load is faster than the jump that a `match` compiles to.
#[inline]
fn mark(byte: u8) -> Option<Kind> {
    static MARKS: [Option<Kind>; 128] = {
        let mut marks = [None; 128];
        marks[b'(' as usize] = Some(Kind::Open(Bracket::Round));
        marks[b'[' as usize] = Some(Kind::Open(Bracket::Square));
        marks[b'{' as usize] = Some(Kind::Open(Bracket::Curly));
        marks[b')' as usize] = Some(Kind::Close(Bracket::Round));
        marks[b']' as usize] = Some(Kind::Close(Bracket::Square));
        marks[b'}' as usize] = Some(Kind::Close(Bracket::Curly));
        marks[b'\t' as usize] = Some(Kind::Tab);
        marks[b',' as usize] = Some(Kind::Comma);
        marks[b';' as usize] = Some(Kind::Stop);
        marks[b'/' as usize] = Some(Kind::Stop);
        marks[b'|' as usize] = Some(Kind::Bar);
        marks[b'\n' as usize] = Some(Kind::Newline);
        marks[b'\r' as usize] = Some(Kind::Newline);
        marks[b'=' as usize] = Some(Kind::Label);
        marks[b':' as usize] = Some(Kind::Label);
        marks
    };
    *MARKS.get(usize::from(byte))?
}

/// Whether this byte may end a label.
#[inline]
pub(crate) fn is_label_mark(byte: u8) -> bool {
    matches!(byte, b'=' | b':')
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
