//! Between quotes, a mark neither starts a comment nor parts the members of a list.

use stone_moves::__text::Kind;

/// The bytes that stand outside quotes, with their offsets. Quotes end with their line.
pub fn outside_quotes(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut quote = None;
    let mut last = b' ';
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let outside = quote.is_none() || byte == b'\n';
        quote = match (quote, byte) {
            // An apostrophe opens nothing.
            (None, b'"' | b'\'') if !last.is_ascii_alphanumeric() => Some(byte),
            (Some(quote), _) if byte == b'\n' || (byte == quote && last != b'\\') => None,
            _ => quote,
        };
        // An escaped backslash escapes nothing.
        last = if (last, byte) == (b'\\', b'\\') { b' ' } else { byte };
        outside
    })
}

/// The brackets that a line opens outside quotes, less those that it closes.
pub fn depth(line: &str) -> isize {
    outside_quotes(line).filter_map(|(_, byte)| Kind::of_mark(byte)).map(Kind::depth).sum()
}

/// In CSV, such a line opens a quoted field that it does not close, or closes an earlier one.
pub fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}
