//! `=` and `:` cut a text into fields. Each holds a value, or is only part of a label.

use core::mem::take;
use core::ops::Range;

use super::token::{Bracket, Kind, Outline, Token};

/// A number with no more digits is taken for an id or a count.
pub(super) const SHORT_DIGITS: usize = 6;

/// No cell or row has this many, so a label may hold any number of years.
const YEAR_DIGITS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holds {
    Nothing,
    ShortNumber,
    /// Anything else, even if it is missing, as in `board = , goal = …`.
    Value,
}

/// The name and the mark before a field.
#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    pub(super) is_grid: bool,
    /// Whether the name has several words, as `goal grid` has.
    pub(super) is_phrase: bool,
    /// Whether it may be a value and `grid` in one word, as in `id=7grid=` or `x = subgrid =`.
    pub(super) is_fused: bool,
    /// Whether no separator parts the name from the value before it.
    pub(super) runs_on: bool,
    /// How many brackets it is in.
    pub(super) depth: usize,
    end: usize,
    is_assignment: bool,
    /// Whether a value is due. None is at the start of a text, or after `Case 2:` or a time.
    wants_value: bool,
}

pub(super) struct Field {
    pub(super) label: Label,
    /// It ends where the next field's name starts.
    pub(super) value: Range<usize>,
    pub(super) holds: Holds,
    /// The fewest brackets that were open on the way to its last word.
    pub(super) outermost: usize,
    /// The depth of a call that it opens and a keyword follows in, as in `array(…, dtype=`.
    pub(super) call: Option<usize>,
}

/// What a field holds up to some point.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// Words and whole brackets, and how many of them are numbers.
    items: usize,
    numbers: usize,
    /// The digits that the words start with, apart from years.
    digits: usize,
    outermost: usize,
    ends_with_short_number: bool,
    /// Whether a separator follows the last item, and whether any is outside the field's brackets.
    ends_with_separator: bool,
    has_separator: bool,
}

/// The words before a mark, such as `dtype`, `my grid` or `Case 2`.
#[derive(Clone, Copy)]
struct Name<'a> {
    first: Token<'a>,
    last: Token<'a>,
    has_two_words: bool,
    /// How many of its words start with a letter, as a bullet or a prompt does not.
    words: usize,
    before: Tally,
}

#[derive(Clone)]
pub(super) struct Fields<'a> {
    text: &'a str,
    tokens: Outline<'a>,
    /// The next field's, until the text ends.
    label: Option<Label>,
    /// No field starts after this byte.
    last_mark: usize,
    depth: usize,
    /// A bit for each open bracket, set if it is round. The innermost is lowest.
    round: u64,
}

impl<'a> Fields<'a> {
    pub(super) fn new(text: &'a str, last_mark: usize) -> Self {
        let tokens = Outline::within(text, 0..text.len());
        Self { text, tokens, label: Some(Label::default()), last_mark, depth: 0, round: 0 }
    }

    /// Reads on to the next mark. Gives what it passed, the name that ends it, and the mark.
    fn read(&mut self, label: &mut Label) -> (Tally, Option<Name<'a>>, Option<Token<'a>>) {
        let mut tally = Tally { outermost: label.depth, ..Tally::default() };
        let mut name = None;
        let mut outermost = label.depth;
        // Outside a call, two items show all that matters of the last field.
        let is_last = label.end > self.last_mark && self.round == 0;
        while let Some(token) = self.tokens.next().filter(|_| !is_last || tally.items < 2) {
            match token.kind {
                // `:=` is one mark, and `::` is only part of a name.
                Kind::Label if label.end > 0 && token.span().start == label.end => {
                    label.end += 1;
                    label.is_assignment |= token.text == "=";
                    label.wants_value = label.is_assignment;
                }
                Kind::Label => return (tally, name, Some(token)),
                Kind::Word if self.tokens.is_name(token) => {}
                Kind::Word => {
                    name = Name::extend(name, token, tally);
                    tally.push(token, outermost);
                }
                Kind::Open(bracket) => {
                    self.depth += 1;
                    self.round = self.round << 1 | u64::from(bracket == Bracket::Round);
                }
                Kind::Close(_) => {
                    if self.depth > outermost {
                        tally.push(token, outermost);
                    }
                    self.depth = self.depth.saturating_sub(1);
                    self.round >>= 1;
                    outermost = outermost.min(self.depth);
                }
                // A slash may be part of a date.
                _ if matches!(token.text, "\t" | "/") => {}
                _ => {
                    tally.ends_with_separator = true;
                    tally.has_separator |= self.depth <= label.depth;
                }
            }
            name = name.filter(|_| matches!(token.kind, Kind::Word | Kind::Tab));
        }
        (tally, None, None)
    }

    /// What a field holds that ends with this name and mark.
    fn holds(&self, label: Label, all: Tally, name: Option<Name>, mark: Token) -> Holds {
        let value = name.map_or(all, |name| name.before);
        if all.digits > SHORT_DIGITS {
            return Holds::Value;
        } else if self.is_in_time(mark) && !(label.wants_value && all.has_separator) {
            return Holds::Nothing;
        }

        if !label.wants_value {
            // `None, goal =` starts with a value, but `Test 1, input:` and `A(:,:,2) =` do not.
            let is_apart = name.is_some() && value.ends_with_separator && value.items > 0;
            let is_numbered = value.numbers == 1 && value.ends_with_short_number;
            return if is_apart && !is_numbered { Holds::Value } else { Holds::Nothing };
        }
        let is_only_name = value.items == 0 && !value.ends_with_separator;
        let opens_object = is_only_name && self.depth > label.depth;
        let is_one_name = name.is_some_and(|name| is_only_name && !name.has_two_words);
        let is_type = name.is_none() && !value.has_separator;
        if opens_object || (!label.is_assignment && (is_one_name || is_type)) {
            return Holds::Nothing;
        }
        value.as_value()
    }

    fn follows_grid(&self, mark: Token) -> bool {
        let before = self.text.as_bytes().get(..mark.span().start).unwrap_or(&[]);
        let end = before.trim_ascii_end().last_chunk::<4>();
        end.is_some_and(|end| end.eq_ignore_ascii_case(b"grid"))
    }

    /// Whether it is a colon with a digit before it, and just two after it.
    fn is_in_time(&self, mark: Token) -> bool {
        let around = self.text.as_bytes().get(mark.span().start.wrapping_sub(1)..).unwrap_or(&[]);
        match around {
            [b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9', rest @ ..] => {
                !rest.first().is_some_and(u8::is_ascii_digit)
            }
            _ => false,
        }
    }
}

impl Iterator for Fields<'_> {
    type Item = Field;

    fn next(&mut self) -> Option<Field> {
        let mut label = self.label.take()?;
        let (all, name, mark) = self.read(&mut label);
        let before = name.map_or(all, |name| name.before);
        let outermost = before.outermost;
        let Some(mark) = mark else {
            let value = label.end..self.text.len();
            return Some(Field { label, value, holds: all.as_value(), outermost, call: None });
        };

        let holds = self.holds(label, all, name, mark);
        let is_assignment = mark.text == "=";
        let mut is_grid = name.is_some_and(Name::is_grid);
        // In `board: Grid = …`, the value goes by the name before its type.
        let may_be_type = holds == Holds::Nothing && is_assignment && self.depth == label.depth;
        let is_type = !is_grid || name.is_some_and(|name| name.last.text == "Grid");
        if may_be_type && label.wants_value && is_type {
            is_grid = take(&mut label.is_grid);
        }
        let runs_on = label.wants_value && !before.ends_with_separator && self.depth == label.depth;
        // `info` is a value in `level=info grid=`, but `goal` is none in `Input: goal grid =`.
        let has_value = runs_on && before.items == 0 && (label.is_assignment || !is_assignment);
        let is_phrase = name.is_some_and(|name| name.words > 1 + usize::from(has_value));
        // Where a line break is lost, a value and a name make one word, as in `id=7grid=`.
        let is_one_word = runs_on && all.items == 1 && label.is_assignment == is_assignment;
        let is_fused = !is_grid && is_one_word && self.follows_grid(mark);
        self.label = Some(Label {
            is_grid,
            is_phrase: is_phrase || is_fused,
            is_fused,
            runs_on,
            depth: self.depth,
            end: mark.span().end,
            is_assignment,
            wants_value: is_assignment || name.is_some_and(|name| !name.last.is_numeric()),
        });

        let first = name.map(|name| name.first).filter(|first| !first.is_numeric());
        let value = label.end..first.unwrap_or(mark).span().start;
        let opens_call = is_assignment && self.depth > label.depth && self.round & 1 == 1;
        Some(Field { label, value, holds, outermost, call: opens_call.then_some(self.depth) })
    }
}

impl Tally {
    fn push(&mut self, item: Token, outermost: usize) {
        let digits = item.text.bytes().filter(u8::is_ascii_digit).count();
        let is_plain = item.text.bytes().skip(1).all(|byte| byte.is_ascii_digit() || byte == b'.');
        self.items += 1;
        self.numbers += usize::from(item.is_numeric());
        let leading_digits = item.text.bytes().take_while(u8::is_ascii_digit).count();
        self.digits += if leading_digits == YEAR_DIGITS { 0 } else { leading_digits };
        self.outermost = outermost;
        self.ends_with_short_number = item.is_numeric() && is_plain && digits <= SHORT_DIGITS;
        self.ends_with_separator = false;
    }

    fn as_value(self) -> Holds {
        let is_short = self.items == 1 && self.ends_with_short_number;
        if is_short { Holds::ShortNumber } else { Holds::Value }
    }
}

impl<'a> Name<'a> {
    /// The name that ends with this word. A string is a name to itself, and a number starts one
    /// only after a separator, as in `{0: …, 1: …}`.
    fn extend(name: Option<Self>, word: Token<'a>, before: Tally) -> Option<Self> {
        let is_text = |word: Token| !word.is_numeric() && !word.is_string();
        let words = usize::from(word.text.starts_with(char::is_alphabetic));
        match name {
            Some(name) if word.is_numeric() => Some(Self { last: word, ..name }),
            Some(name) if is_text(name.last) && is_text(word) => {
                Some(Self { last: word, has_two_words: true, words: name.words + words, ..name })
            }
            _ if word.is_numeric() && !before.ends_with_separator => None,
            _ => Some(Self { first: word, last: word, has_two_words: false, words, before }),
        }
    }

    fn is_grid(self) -> bool {
        self.last.text.trim_matches(['"', '\'']).eq_ignore_ascii_case("grid")
    }
}
