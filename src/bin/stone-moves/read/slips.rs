//! Finds a lost quote, comma or bracket among keys, where it could hide one record in another.

use super::brackets::{has_key, outside_strings, string_at};

/// What was last seen inside a bracket.
#[derive(Clone, Copy)]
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
    let mut closings = Vec::new();
    let mut last = Last::Separator;
    let mut has_string = false;
    // Quotes that open no string may still pair up, as in Python's `b'x'`.
    let mut odd_quote = None;
    for (at, byte) in outside_strings(text) {
        let is_string = string_at(text.as_bytes(), at).is_some();
        match byte {
            b'[' => closings.push(b']'),
            b'{' => closings.push(b'}'),
            b'(' => closings.push(b')'),
            // Outside brackets, `)` may end a label such as `1)`.
            _ if closings.is_empty() && !matches!(byte, b']' | b'}') => continue,
            b']' | b'}' | b')' if closings.pop() == Some(byte) => {}
            b']' | b'}' | b')' => return Some(("a bracket or a quote is missing", &text[at..])),
            _ if is_string => has_string = true,
            b'"' | b'\'' => odd_quote = odd_quote.xor(Some(&text[at..])),
            _ => {}
        }
        last = match (last, byte) {
            (_, b' ' | b'\t' | b'\r') => last,
            (_, b'[' | b'{' | b'(' | b',' | b';' | b'\n') => Last::Separator,
            (Last::Value, b':') => return Some(("a comma or a quote is missing", &text[at..])),
            (_, b':' | b'=') => Last::Mark,
            // Python prints an enum as `<Level.EASY: 'easy'>`.
            (_, b']' | b'}' | b')' | b'>') => Last::Item,
            (Last::Separator, _) if is_string => Last::Item,
            (Last::Mark, b'"' | b'\'') | (Last::Item, _) => Last::Value,
            _ => last,
        };
    }
    let lost_quote = odd_quote.filter(|_| has_string).map(|rest| ("a quote is missing", rest));
    lost_quote.or((!closings.is_empty()).then_some(("a bracket is never closed", text)))
}
