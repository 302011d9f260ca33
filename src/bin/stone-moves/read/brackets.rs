//! Counts the brackets outside strings, and splits one into its members.

use std::borrow::Cow;
use std::iter;

use stone_moves::Grid;

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];
pub const QUOTES: [char; 2] = ['"', '\''];

/// What follows a name.
pub const MARKS: [char; 2] = [':', '='];

/// As deep as `str::parse` reads. Each level reads its text again, so this also bounds the time.
pub const DEEPEST: isize = 32;

/// Each byte outside strings, with its offset. A string gives one `"`, and any other quote a `'`.
pub fn outside_strings(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut next = 0;
    iter::from_fn(move || {
        let at = next;
        let (byte, length) = match *text.as_bytes().get(at)? {
            b'"' | b'\'' => string_at(text.as_bytes(), at).map_or((b'\'', 1), |it| (b'"', it)),
            byte => (byte, 1),
        };
        next += length;
        Some((at, byte))
    })
}

/// The length of a string that starts here, with its quotes, if it ends on the same line.
fn string_at(bytes: &[u8], start: usize) -> Option<usize> {
    // Straight after a value, a quote is an apostrophe or has lost its partner.
    let may_open = || start == 0 || b" \t\r\n,;|:=[{(".contains(&bytes[start - 1]);
    let quote = *bytes.get(start).filter(|byte| matches!(byte, b'"' | b'\'') && may_open())?;
    let mut at = start + 1;
    loop {
        match *bytes.get(at)? {
            b'\n' => return None,
            b'\\' => at += 2,
            byte if byte == quote => return Some(at + 1 - start),
            _ => at += 1,
        }
    }
}

/// What a string holds, or any other text as it is.
pub fn contents(text: &str) -> Cow<'_, str> {
    if string_at(text.as_bytes(), 0) != Some(text.len()) {
        return text.into();
    }
    let inside = &text[1..text.len() - 1];
    if !inside.contains('\\') {
        return inside.into();
    }
    serde_json::from_str::<String>(&format!("\"{inside}\"")).map_or(inside.into(), Cow::Owned)
}

/// Whether a name stands inside a bracket.
pub fn has_key(text: &str) -> bool {
    let mut inside = outside_strings(text).scan(0, |open, (_, byte)| {
        *open = (*open + step(byte)).max(0);
        Some((byte, *open))
    });
    inside.any(|(byte, open)| open > 0 && matches!(byte, b':' | b'='))
}

/// The offset of each bracket, and how many are open after it.
fn depths(text: &str) -> impl Iterator<Item = (usize, isize)> {
    outside_strings(text).filter(|&(_, byte)| step(byte) != 0).scan(0, |open, (at, byte)| {
        *open += step(byte);
        Some((at, *open))
    })
}

/// What a byte adds to the number of open brackets.
fn step(byte: u8) -> isize {
    // Each byte of JSON comes here several times, and a load is faster than a `match`.
    static STEPS: [i8; 256] = {
        let mut steps = [0; 256];
        [steps[b'[' as usize], steps[b'{' as usize], steps[b'(' as usize]] = [1; 3];
        [steps[b']' as usize], steps[b'}' as usize], steps[b')' as usize]] = [-1; 3];
        steps
    };
    STEPS[usize::from(byte)].into()
}

#[derive(Clone, Copy, Default)]
pub struct Nesting {
    /// The brackets that a text opens, less those that it closes.
    pub open: isize,
    pub deepest: isize,
    /// Where the last outermost bracket opens.
    start: usize,
}

impl Nesting {
    pub fn of(text: &str) -> Self {
        depths(text).fold(Self::default(), |last, (at, open)| {
            let start = if last.open == 0 { at } else { last.start };
            Self { open, deepest: last.deepest.max(open), start }
        })
    }
}

/// Whether `str::parse` would take what follows this text for the grid, be it bad or good.
pub fn is_label(text: &str) -> bool {
    let parse = |value: &str| [text, value].concat().parse::<Grid>();
    parse("[?]").is_err_and(|error| error.span().start == text.len() + 1)
        && parse("[111111111]").is_ok()
}

/// A list, an object or a call.
#[derive(Clone, Copy)]
pub struct Bracket<'a> {
    inside: &'a str,
    /// Whether it is round and has a name, as `array(…)` has.
    pub is_call: bool,
    pub deepest: isize,
}

#[derive(Clone, Copy)]
pub struct Member<'a> {
    key: Option<&'a str>,
    pub value: &'a str,
}

impl<'a> Member<'a> {
    pub fn key(&self) -> Cow<'a, str> {
        contents(self.key.unwrap_or(""))
    }

    /// Its bracket, if it is a list or an object with no key or label.
    pub fn json(self) -> Option<Bracket<'a>> {
        let is_bare = self.value.starts_with(['{', '[']) && self.key().is_empty();
        if is_bare { Bracket::of(self.value) } else { None }
    }
}

impl<'a> Bracket<'a> {
    /// The bracket that ends a text, if no more than a label or a name stands before it.
    pub fn of(text: &'a str) -> Option<Self> {
        let text = text.trim_end_matches([',', ';', ' ', '\t', '\r', '\n']);
        let kind = CLOSING.iter().position(|&closing| text.ends_with(closing))?;
        let Nesting { open: 0, deepest, start } = Nesting::of(text) else { return None };
        let (before, bracket) = text.split_at(start);
        let inside = bracket.strip_prefix(OPENING[kind])?.strip_suffix(CLOSING[kind])?;
        let is_call = bracket.starts_with('(') && before.ends_with(char::is_alphanumeric);
        (before.is_empty() || is_label(before)).then_some(Self { inside, is_call, deepest })
    }

    /// A text such as `board = …, goal = …`, as if it were in brackets.
    pub fn around(inside: &'a str) -> Self {
        Self { inside, is_call: false, deepest: Nesting::of(inside).deepest }
    }

    pub fn is_object(self) -> bool {
        self.inside.bytes().any(|byte| matches!(byte, b':' | b'='))
            && self.values().any(|member| member.key.is_some())
    }

    /// The members, less the keywords that follow a call's first argument.
    pub fn values(self) -> impl Iterator<Item = Member<'a>> + Clone {
        let has_argument = self.is_call && self.members().next().is_some_and(|it| it.key.is_none());
        self.members().filter(move |member| !has_argument || member.key.is_none())
    }

    /// Each key and its value.
    pub fn entries(self) -> impl Iterator<Item = (Cow<'a, str>, &'a str)> {
        self.members().map(|member| (member.key(), member.value))
    }

    fn members(self) -> impl Iterator<Item = Member<'a>> + Clone {
        let mut rest = self.inside;
        iter::from_fn(move || {
            let text = Some(rest.trim_ascii_start()).filter(|text| !text.is_empty())?;
            let member;
            (member, rest) = first_member(text);
            Some(member)
        })
    }
}

/// Splits off the member that ends at a comma, or where NumPy or `cat` leaves one out.
fn first_member(text: &str) -> (Member<'_>, &str) {
    let bytes = text.as_bytes();
    let mut at = 0;
    let mut last = b'=';
    let mut is_new_line = false;
    let mut first_mark = None;
    let mut marks = 0;
    // After a name, one bracket may follow another, as in `new int[]{…}`.
    let has_name = bytes[0].is_ascii_alphabetic();
    while let Some(&byte) = bytes.get(at) {
        let is_next =
            is_new_line || (!has_name && b"[{'".contains(&last) && b"[{'".contains(&byte));
        match byte {
            b' ' | b'\t' | b'\r' | b'\n' => {
                is_new_line |= byte == b'\n';
                at += 1;
                continue;
            }
            b':' | b'=' => {
                first_mark.get_or_insert(at);
                marks += 1;
            }
            _ if matches!(byte, b',' | b';') || (is_next && !matches!(last, b':' | b'=')) => break,
            _ => {}
        }
        last = byte;
        is_new_line = false;
        at += match byte {
            _ if step(byte) > 0 => {
                let closing = depths(&text[at..]).find(|&(_, open)| open == 0);
                closing.map_or(text.len() - at, |(end, _)| end + 1)
            }
            _ => string_at(bytes, at).unwrap_or(1),
        };
    }
    let key = first_mark.map(|mark| text[..mark].trim_ascii_end());
    // With two marks, a comma may be lost. Then `str::parse` needs both names.
    let start = first_mark.filter(|_| marks == 1).map_or(0, |mark| mark + 1);
    let member = Member { key, value: text[start..at].trim_ascii() };
    let rest = &text[at..];
    (member, rest.strip_prefix([',', ';']).unwrap_or(rest))
}
