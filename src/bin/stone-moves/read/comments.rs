//! Stage 2: comments are dropped.

use super::text::quotes::outside_quotes;
use super::text::shape::{Shape, trim};

/// A line's data and its comment. A comment line has no data, and so is not a blank line.
pub fn split(line: &str) -> (Option<&str>, &str) {
    let bytes = line.as_bytes();
    if !memchr::memchr2_iter(b'#', b'/', bytes).any(|at| starts_comment(&line[at..])) {
        return (Some(line), "");
    }
    if starts_comment(trim(line).trim_start_matches('"')) {
        return (None, trim(line));
    }
    let spaced = |at: usize| line[..at].ends_with(char::is_whitespace);
    let mut marks = outside_quotes(line).filter(|(_, byte)| matches!(byte, b'#' | b'/'));
    match marks.find(|&(at, _)| spaced(at) && starts_comment(&line[at..])) {
        Some((at, _)) if Shape::of(&line[..at]).is_data() => (Some(&line[..at]), &line[at..]),
        _ => (Some(line), ""),
    }
}

/// Whether a comment deserves a note.
pub fn holds_grid(comment: &str) -> bool {
    Shape::of(comment.trim_start_matches(['#', '/'])).grid_sized
}

/// `#1:` and `#N/A` are data.
pub fn starts_comment(text: &str) -> bool {
    match text.as_bytes() {
        [b'#', b'0'..=b'9' | b'A'..=b'Z', ..] => false,
        start => matches!(start, [b'#', ..] | [b'/', b'/', ..]),
    }
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn line_that_starts_with_a_mark_is_a_comment() {
        for line in ["#", "# First", "#first", "  // 1 1 0", "\"# a, b\",,"] {
            assert_eq!(split(line).0, None, "{line}");
        }
    }

    #[test]
    fn any_other_mark_is_data() {
        for line in ["#1: 110", "#N/A", "1 1 #N/A", "110#1", "Case # 2: 110", "[1, 'a # b']"] {
            assert_eq!(split(line), (Some(line), ""));
        }
    }
}
