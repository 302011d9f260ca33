//! Cuts text into words and marks.

use core::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round = 1,
    Square,
    Curly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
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

impl Kind {
    /// A load is faster than the jump that a `match` compiles to.
    #[inline]
    fn of_mark(byte: u8) -> Option<Self> {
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
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    start: usize,
}

impl Token<'_> {
    #[inline]
    pub(super) fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Whether it starts as a number does.
    #[inline]
    pub(super) fn is_numeric(&self) -> bool {
        matches!(self.text.as_bytes(), [b'0'..=b'9', ..] | [b'+' | b'-' | b'.', b'0'..=b'9', ..])
    }

    pub(super) fn is_string(&self) -> bool {
        self.text.starts_with(QUOTES)
    }

    /// Whether it is `count` digits and nothing else.
    #[inline]
    pub(super) fn is_digits(&self, count: usize) -> bool {
        self.text.len() == count && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
}

/// The tokens of a text. Spaces and quotes part them, and are not tokens themselves.
#[derive(Clone, Debug)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    /// The tokens of one part, with their spans counted from the start of `text`.
    pub(super) fn within(text: &'a str, part: Range<usize>) -> Self {
        let text = text.get(..part.end).unwrap_or(text);
        Self { text, rest: text.get(part.start..).unwrap_or("") }
    }

    /// Whether `word`, just read, leads up to an opening bracket, as `vec!` and `new int[]` do.
    #[inline]
    pub(super) fn is_name(&self, word: Token) -> bool {
        // The limit keeps a long run of words from taking quadratic time.
        let end = || self.clone().take(4).find(|next| next.kind != Kind::Word || next.is_numeric());
        !word.is_numeric() && matches!(end(), Some(Token { kind: Kind::Open(_), .. }))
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
            [b'0'..=b'9'] | [b'0'..=b'9', b',' | b' ' | b']' | b';' | b'\t', ..] => {
                (text, Kind::Word, 1)
            }
            [b'[', b']', ..] => cut(text)?,
            [byte, ..] => Kind::of_mark(byte).map(|kind| (text, kind, 1)).or_else(|| cut(text))?,
        };
        let start = self.text.len() - text.len();
        let (text, rest) = text.split_at_checked(len)?;
        self.rest = rest;
        Some(Token { kind, text, start })
    }
}

/// Like [`Tokens`], but a string is one word, so that no mark or bracket inside it counts.
#[derive(Clone)]
pub(super) struct Outline<'a> {
    tokens: Tokens<'a>,
    /// Whether a label or a bracket has been passed. Before that, a quote may enclose the text.
    has_structure: bool,
    /// Whether a value has just ended, so that a quote is an apostrophe or a closing one.
    is_after_value: bool,
}

impl<'a> Outline<'a> {
    pub(super) fn within(text: &'a str, part: Range<usize>) -> Self {
        let has_structure = part.start > 0;
        Self { tokens: Tokens::within(text, part), has_structure, is_after_value: false }
    }

    pub(super) fn is_name(&self, word: Token) -> bool {
        !word.is_string() && self.tokens.is_name(word)
    }

    fn string(&mut self) -> Option<Token<'a>> {
        let rest = self.tokens.rest.trim_start_matches(' ');
        let (text, after) = rest.split_at_checked(string_length(rest)?)?;
        self.tokens.rest = after;
        Some(Token { kind: Kind::Word, text, start: self.tokens.text.len() - rest.len() })
    }
}

impl<'a> Iterator for Outline<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let may_be_string = self.has_structure && !self.is_after_value;
        let string = if may_be_string { self.string() } else { None };
        let token = string.or_else(|| self.tokens.next())?;
        self.has_structure |= matches!(token.kind, Kind::Label | Kind::Open(_));
        self.is_after_value = matches!(token.kind, Kind::Word | Kind::Close(_));
        Some(token)
    }
}

const QUOTES: [char; 2] = ['"', '\''];

/// These count as letters. So `int[][]` is one name, and an empty row is not overlooked.
pub(super) const EMPTY_BRACKETS: &str = "[]";

/// The text from its next token on, with that token's kind and length.
fn cut(text: &str) -> Option<(&str, Kind, usize)> {
    let text = text.trim_start_matches(is_space);
    match word_length(text) {
        0 => Some((text, Kind::of_mark(text.bytes().next()?)?, 1)),
        len => Some((text, Kind::Word, len)),
    }
}

fn word_length(text: &str) -> usize {
    let is_letter = |c| !is_space(c) && u8::try_from(c).ok().and_then(Kind::of_mark).is_none();
    let mut rest = text;
    loop {
        let after = rest.trim_start_matches(is_letter);
        let last = rest.bytes().take(rest.len() - after.len()).next_back();
        // A slash after a letter parts no cells, so `n/a` is one word.
        let slash = last.filter(u8::is_ascii_alphabetic).and_then(|_| after.strip_prefix('/'));
        match slash.or(after.strip_prefix(EMPTY_BRACKETS)) {
            Some(more) => rest = more,
            None => return text.len() - after.len(),
        }
    }
}

/// The bytes of the string that starts this text, with its quotes, if it ends.
fn string_length(text: &str) -> Option<usize> {
    let (&quote, rest) = text.as_bytes().split_first().filter(|_| text.starts_with(QUOTES))?;
    let mut escaped = false;
    let end = rest.iter().position(|&byte| {
        let ends = byte == quote && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    });
    Some(end? + 2)
}

/// Quotes count as space, and so do the zero-width space and the byte-order mark.
#[inline]
fn is_space(c: char) -> bool {
    match c {
        ' ' | '"' | '\'' | '`' => true,
        '\0'..='\x7f' => false,
        '‘' | '’' | '“' | '”' | '\u{200b}' | '\u{feff}' => true,
        _ => c.is_whitespace(),
    }
}
