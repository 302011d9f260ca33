//! Splits a row of CSV into fields.

use std::cell::RefCell;
use std::collections::BTreeMap;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::shape::is_padding;

thread_local! {
    /// One for each separator, since a reader takes far longer to build than to split a line.
    static READERS: RefCell<BTreeMap<u8, Reader>> = RefCell::default();
}

/// The fields, without the spaces and quotes round them. There are none if a quote stays open.
pub fn split(row: &str, separator: u8) -> Option<Vec<&str>> {
    let mut fields = Vec::with_capacity(16);
    if separator != b' ' && !row.contains('"') {
        fields.extend(row.split([char::from(separator)]).map(str::trim_ascii));
        return Some(fields);
    }
    READERS.with_borrow_mut(|readers| {
        let build = || ReaderBuilder::new().delimiter(separator).build();
        let reader = readers.entry(separator).or_insert_with(build);
        reader.reset();
        let is_space = |c: char| c == ' ' || (c == '\t' && separator != b'\t');
        let mut unquoted = vec![0; row.len() + 1];
        let mut rest = row.trim_end_matches(is_space);
        loop {
            rest = rest.trim_start_matches(is_space);
            let (result, read, _) = reader.read_field(rest.as_bytes(), &mut unquoted);
            if rest.is_empty() || result != (ReadFieldResult::Field { record_end: false }) {
                fields.push(unquote(rest));
                // Only inside quotes does a line break end nothing.
                let (result, _, _) = reader.read_field(b"\n", &mut unquoted);
                return (rest.is_empty() || result != ReadFieldResult::InputEmpty)
                    .then_some(fields);
            }
            fields.push(unquote(&rest[..read - 1]));
            rest = &rest[read..];
        }
    })
}

/// Whether it has a bar at each end, as a row of Markdown has.
pub fn is_framed(row: &str) -> bool {
    row.trim().starts_with('|') && row.trim().ends_with('|')
}

/// Turns each of Markdown's escaped bars into a broken bar, which parts no fields.
pub fn hide_bars(row: &str) -> String {
    row.replace(r"\|", "¦")
}

fn unquote(field: &str) -> &str {
    let field = field.trim_matches(is_padding);
    let field = field.strip_prefix('"').unwrap_or(field);
    field.strip_suffix('"').unwrap_or(field).trim()
}

/// The width up to the last field that is not empty.
pub fn filled_width(fields: &[impl AsRef<str>]) -> usize {
    fields.iter().rposition(|field| !field.as_ref().is_empty()).map_or(0, |last| last + 1)
}
