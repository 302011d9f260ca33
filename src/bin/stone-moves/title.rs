//! Tells titles and headers from damaged grids.

use crate::shape::is_run;
use crate::token::{EMPTY_BRACKETS, Kind, Token, Tokens};

/// What programs write in a cell that has no number.
const MISSING: [&str; 6] = ["nan", "na", "none", "null", "inf", EMPTY_BRACKETS];

/// A date and a time make six numbers, so more in a row are a grid.
const GRID_NUMBERS: usize = 7;

/// Whether a line is text rather than a grid, however damaged.
pub fn is_title(line: &str) -> bool {
    let has_text = line.contains(char::is_alphabetic) || !line.contains(char::is_numeric);
    has_text && !has_grid_parts(line) && !has_loose_cell(line)
}

/// Nested or unmatched brackets, a missing value, or many numbers together.
fn has_grid_parts(line: &str) -> bool {
    let (mut depth, mut numbers) = (0, 0);
    for token in Tokens::new(line) {
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth -= 1,
            Kind::Word if is_run(token.text) && token.text.len() >= GRID_NUMBERS => return true,
            Kind::Word => numbers = if token.is_numeric() { numbers + 1 } else { 0 },
            _ => {}
        }
        let is_missing = MISSING.iter().any(|word| word.eq_ignore_ascii_case(token.text));
        if is_missing || numbers >= GRID_NUMBERS || !(0..=1).contains(&depth) {
            return true;
        }
    }
    depth != 0
}

/// A cell without a word of its own beside it. `Table 1` and `2 grids` have none.
fn has_loose_cell(line: &str) -> bool {
    let is_word = |token: &Token| token.text.matches(char::is_alphabetic).count() > 1;
    let mut tokens = Tokens::new(line).filter(|token| token.kind != Kind::Label);
    let mut after_word = false;
    while let Some(token) = tokens.next() {
        if is_cell(token) && !after_word && !tokens.next().is_some_and(|next| is_word(&next)) {
            return true;
        }
        after_word = !is_cell(token) && is_word(&token);
    }
    false
}

/// One cell, or a row of three run together. Other numbers are days, years and counts.
fn is_cell(token: Token) -> bool {
    let units = token.text.split('.').next().unwrap_or_default().trim_start_matches(['+', '-']);
    token.is_numeric() && (units.len() <= 1 || (units.len() == 3 && is_run(units)))
}

/// How many columns a line names, if it does so as pandas does by default: `0,1,2`.
pub fn numbered_columns(line: &str) -> Option<usize> {
    let names = Tokens::new(line)
        .filter(|token| !matches!(token.kind, Kind::Comma | Kind::Stop | Kind::Tab));
    let names: Vec<&str> = names.map(|token| token.text).collect();
    match names[..] {
        ["0"] | ["0", "1", "2"] => Some(names.len()),
        // With only spaces between them, these are more likely a bad grid.
        ["0", "1", "2", "3", "4", "5", "6", "7", "8"] if line.contains([',', ';', '\t']) => Some(9),
        _ => None,
    }
}
