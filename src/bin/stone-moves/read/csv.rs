//! Splits a row of CSV or Markdown into fields.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem::replace;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::shape::{is_padding, up_to_closing_bar};

const ESCAPED_BAR: &str = r"\|";

/// Parts no fields, and is as long as an escaped bar.
const HIDDEN_BAR: &str = "__";

thread_local! {
    /// One for each separator, since a reader takes far longer to build than to split a line.
    static READERS: RefCell<BTreeMap<u8, Reader>> = RefCell::default();
}

/// How a row parts its fields.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub separator: u8,
    /// Whether `\|` is a bar inside a field, and a bar at the end closes the row.
    pub is_markdown: bool,
}

impl Dialect {
    /// As [`split`], but escaped bars stay in their fields.
    pub fn split(self, row: &str) -> Option<Vec<&str>> {
        let row = self.trim(row);
        if !self.has_escape(row) {
            return split(row, self.separator);
        }
        let hidden = row.replace(ESCAPED_BAR, HIDDEN_BAR);
        let same_part_of_row = |field: &str| {
            let start = field.as_ptr().addr() - hidden.as_ptr().addr();
            &row[start..start + field.len()]
        };
        Some(split(&hidden, self.separator)?.into_iter().map(same_part_of_row).collect())
    }

    /// Whether programs that never quote write this separator.
    pub fn may_be_bare(&self) -> bool {
        matches!(self.separator, b'\t' | b'|')
    }

    /// The fields, if quotes are only text.
    pub fn split_bare(self, row: &str) -> Vec<&str> {
        let mut last = ' ';
        let is_separator = |c: char| {
            let follows_backslash = replace(&mut last, c) == '\\';
            let is_escaped = self.is_markdown && follows_backslash && c == '|';
            c == self.separator.into() && !is_escaped
        };
        self.trim(row).split(is_separator).map(str::trim).collect()
    }

    /// The text with a plain bar for each escaped one.
    pub fn unescape(self, text: &str) -> Cow<'_, str> {
        if self.has_escape(text) { text.replace(ESCAPED_BAR, "|").into() } else { text.into() }
    }

    fn has_escape(self, text: &str) -> bool {
        self.is_markdown && text.contains(ESCAPED_BAR)
    }

    fn trim(self, row: &str) -> &str {
        if self.is_markdown { up_to_closing_bar(row) } else { row }
    }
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
    row.trim_start().starts_with('|') && up_to_closing_bar(row).ends_with('|')
}

pub fn has_odd_quotes(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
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
