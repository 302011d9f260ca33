//! Between quotes, a mark neither starts a comment nor parts the members of a list.

/// The bytes that stand outside quotes, with their places. Quotes end with their line.
pub fn outside_quotes(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut quote, mut last) = (None, b' ');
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
