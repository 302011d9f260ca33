//! Cuts text into words and marks.

use core::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round = 1,
    Square,
    Curly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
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
    pub fn of_mark(byte: u8) -> Option<Self> {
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

    /// What it adds to the number of open brackets.
    #[cfg(feature = "cli")]
    #[inline]
    pub fn depth(self) -> isize {
        isize::from(matches!(self, Self::Open(_))) - isize::from(matches!(self, Self::Close(_)))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    start: usize,
}

impl Token<'_> {
    #[inline]
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Whether it starts as a number does.
    #[inline]
    pub(super) fn is_numeric(&self) -> bool {
        matches!(self.text.as_bytes(), [b'0'..=b'9', ..] | [b'+' | b'-' | b'.', b'0'..=b'9', ..])
    }

    /// Whether it is `count` digits and nothing else.
    #[inline]
    pub fn is_digits(&self, count: usize) -> bool {
        self.text.len() == count && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
}

/// The tokens of a text. Spaces and quotes part them, and are not tokens themselves.
#[derive(Clone, Debug)]
pub struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    #[inline]
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    /// The tokens of one part, with their spans counted from the start of `text`.
    pub(super) fn within(text: &'a str, part: Range<usize>) -> Self {
        let text = text.get(..part.end).unwrap_or(text);
        Self { text, rest: text.get(part.start..).unwrap_or("") }
    }

    /// Whether `word`, just read, leads up to an opening bracket, as `vec!` and `new int[]` do.
    #[inline]
    pub fn is_name(&self, word: Token) -> bool {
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
            [b'[', b']', ..] => cut(self.text, text)?,
            [byte, ..] => {
                Kind::of_mark(byte).map(|kind| (text, kind, 1)).or_else(|| cut(self.text, text))?
            }
        };
        let start = self.text.len() - text.len();
        let (text, rest) = text.split_at_checked(len)?;
        self.rest = rest;
        Some(Token { kind, text, start })
    }
}

/// These count as letters. So `int[][]` is one name, and an empty row is not overlooked.
pub(super) const EMPTY_BRACKETS: &str = "[]";

/// The string after one of these is a single word: a refusal in JSON may quote anything, from a
/// lone bracket to a good grid.
const MESSAGE_KEYS: [&str; 2] = [r#""error":""#, r#""error": ""#];

/// What is left of `whole` from its next token on, with that token's kind and length.
fn cut<'a>(whole: &str, rest: &'a str) -> Option<(&'a str, Kind, usize)> {
    let text = rest.trim_start_matches(is_space);
    let before = whole.get(..whole.len() - text.len())?;
    let is_message = before.ends_with('"') && MESSAGE_KEYS.iter().any(|key| before.ends_with(key));
    match if is_message { string_length(text) } else { word_length(text) } {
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

/// The bytes before the quote that ends a JSON string, or else before the end of the line.
fn string_length(text: &str) -> usize {
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let ends = byte == b'\n' || (byte == b'"' && !escaped);
        escaped = byte == b'\\' && !escaped;
        ends
    });
    end.unwrap_or(text.len())
}

/// Quotes count as space, and so do the zero-width space and the byte-order mark.
#[inline]
pub fn is_space(c: char) -> bool {
    match c {
        ' ' | '"' | '\'' | '`' => true,
        '\0'..='\x7f' => false,
        '‘' | '’' | '“' | '”' | '\u{200b}' | '\u{feff}' => true,
        _ => c.is_whitespace(),
    }
}
