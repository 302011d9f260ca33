//! Finds a lost quote, comma or bracket among keys, where it could hide one record in another.

use super::brackets::{has_key, outside_strings};

/// What was last seen inside a bracket.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    Separator,
    Mark,
    /// A string or a bracket that may be a key.
    Item,
    /// Something that no key can follow without a comma.
    Value,
}

/// The cause, and the text from where it shows.
pub fn find(text: &str) -> Option<(&'static str, &str)> {
    if !has_key(text) {
        return None;
    }
    let mut open = 0;
    let mut outermost = 0;
    let mut last = Last::Separator;
    let mut has_string = false;
    // Quotes that open no string may still pair up, as in Python's `b'x'`.
    let mut odd_quote = None;
    for (at, byte) in outside_strings(text) {
        let rest = || &text[at..];
        last = match (byte, last) {
            (b' ' | b'\t' | b'\r', _) => last,
            (b'[' | b'{' | b'(', _) => {
                outermost = if open == 0 { byte } else { outermost };
                open += 1;
                Last::Separator
            }
            // Outside brackets, `)` may end a label such as `1)`.
            _ if open == 0 && !matches!(byte, b']' | b'}') => continue,
            (b']' | b'}' | b')', _) => {
                open -= 1;
                if open < 0 || (open == 0 && !matches!(&[outermost, byte], b"[]" | b"{}" | b"()")) {
                    return Some(("a bracket or a quote is missing", rest()));
                }
                Last::Item
            }
            (b',' | b';' | b'\n', _) => Last::Separator,
            (b':', Last::Value) => return Some(("a comma or a quote is missing", rest())),
            (b':' | b'=', _) => Last::Mark,
            (b'"', _) => {
                has_string = true;
                if last == Last::Separator { Last::Item } else { Last::Value }
            }
            (b'\'', _) => {
                odd_quote = odd_quote.xor(Some(rest()));
                if last == Last::Separator { last } else { Last::Value }
            }
            // Python prints an enum as `<Level.EASY: 'easy'>`.
            (b'>', _) => Last::Item,
            (_, Last::Item) => Last::Value,
            _ => last,
        };
    }
    let lost_quote = odd_quote.filter(|_| has_string).map(|rest| ("a quote is missing", rest));
    lost_quote.or((open > 0).then_some(("a bracket is never closed", text)))
}
