//! What a line of words above the data is: a header, a title, a comment or the first row.

use super::brackets::MARKS;
use super::header::{Header, are_numbered};
use super::name::Name;
use super::shape::{Words, is_comment, is_data, trim, without_comment};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Header,
    Comment,
    /// A line such as `0,1,2`, which only the rows under it show to be a header or a row.
    Numbered,
    FirstRow,
    /// One word under another, which is a missing value if the rows prove to have one column.
    LoneWord,
    /// Other words, which are the header if the first row proves to be as wide.
    Title,
}

/// A line, with all that decides its role.
pub struct Candidate<'a> {
    pub text: &'a str,
    /// The line, read as a header.
    pub header: &'a Header,
    /// The last title or header above it.
    pub title: Option<&'a Header>,
    pub name: Name<'a>,
    pub skips_titles: bool,
    pub is_terminal: bool,
}

impl Candidate<'_> {
    pub fn role(&self) -> Role {
        let may_be_header = self.may_be_header();
        if may_be_header && self.is_header() {
            Role::Header
        } else if self.is_comment() {
            Role::Comment
        } else if may_be_header && self.is_numbered() {
            Role::Numbered
        } else if self.is_first_row() {
            Role::FirstRow
        } else if self.is_under(|title| title.is_one_word) && self.header.is_one_word {
            Role::LoneWord
        } else {
            Role::Title
        }
    }

    /// Whether neither `--skip-lines` nor a header above rules that out.
    pub fn may_be_header(&self) -> bool {
        let is_under_word = self.is_under(|title| title.is_one_word);
        let outdoes_title = self.is_wider() || (is_under_word && self.header.count > 1);
        self.may_skip() && (!self.is_under_header() || outdoes_title)
    }

    /// Whether it may be a bad first row with notes, if what seems a padded title is the header.
    pub fn may_be_bad_row(&self) -> bool {
        self.is_under_padded_title() && !trim(self.text).ends_with(MARKS)
    }

    fn is_header(&self) -> bool {
        // A row of the title above may have the word `grid` beside its grid.
        let is_as_wide = |title: &Header| title.count > 1 && title.is_as_wide(self.text);
        let is_row = || Words::of(self.text).hold_grid() && self.is_under(is_as_wide);
        (self.header.is_certain && !is_row()) || (self.header.names_grid() && self.is_comment())
    }

    fn is_comment(&self) -> bool {
        is_comment(self.text) && !self.is_under(|title| title.has_marked_row(self.text))
    }

    fn is_numbered(&self) -> bool {
        !self.is_terminal && are_numbered(&self.header.names) && !self.has_named_value()
    }

    fn is_first_row(&self) -> bool {
        let must_be_row = self.is_under_header() || !self.may_skip();
        must_be_row || self.has_named_value() || is_data(without_comment(self.text))
    }

    /// Whether it has `grid=` or `grid:` in it.
    fn has_named_value(&self) -> bool {
        self.name.is_in(trim(self.text))
    }

    /// `--skip-lines` leaves only a header that names the grid to skip.
    fn may_skip(&self) -> bool {
        self.skips_titles || self.header.names_grid()
    }

    fn is_under_header(&self) -> bool {
        self.is_under(|title| title.is_certain) && !self.is_under_padded_title()
    }

    /// A lone `Grid` may be only the title of a wider table, to which a spreadsheet pads it.
    fn is_under_padded_title(&self) -> bool {
        let is_padded = |title: &Header| title.names.len() == self.header.names.len();
        self.is_under(|title| title.is_certain && is_padded(title)) && self.is_wider()
    }

    fn is_wider(&self) -> bool {
        self.is_under(|title| title.may_be_title_of(self.header))
    }

    fn is_under(&self, is_so: impl FnOnce(&Header) -> bool) -> bool {
        self.title.is_some_and(is_so)
    }
}
