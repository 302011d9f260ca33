//! Tells titles and headers from damaged grids.

use crate::shape::is_run;
use crate::token::{EMPTY_BRACKETS, Kind, Token, Tokens};

/// What programs write in a cell that has no number.
const MISSING: [&str; 6] = ["nan", "na", "none", "null", "inf", EMPTY_BRACKETS];

/// A date and a time make six numbers, so more in a row are a grid.
const GRID_NUMBERS: usize = 7;

/// Whether a line is text in which nothing could be a cell, but for a number that a word
/// introduces, as in `Table 1`.
pub fn is_title(line: &str) -> bool {
    let (mut depth, mut numbers, mut introduced) = (0, 0, false);
    for token in Tokens::new(line) {
        match token.kind {
            Kind::Open(_) if depth == 0 => depth += 1,
            Kind::Close(_) if depth == 1 => depth -= 1,
            Kind::Open(_) | Kind::Close(_) => return false,
            Kind::Word if MISSING.iter().any(|w| w.eq_ignore_ascii_case(token.text)) => {
                return false;
            }
            Kind::Word if is_cell(token) && !introduced => return false,
            Kind::Word if token.text.len() >= GRID_NUMBERS && is_run(token.text) => return false,
            Kind::Word => numbers = if token.is_numeric() { numbers + 1 } else { 0 },
            Kind::Label => continue,
            _ => {}
        }
        if numbers >= GRID_NUMBERS {
            return false;
        }
        introduced = !is_cell(token) && token.text.matches(char::is_alphabetic).count() > 1;
    }
    depth == 0 && (line.contains(char::is_alphabetic) || !line.contains(char::is_numeric))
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
