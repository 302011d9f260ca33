//! The one measure of text: it is *grid-sized* if it spells six cells or more in a row, whole or
//! mistyped. A field that is not is a *label*.

use super::token::{EMPTY_BRACKETS, Token};

/// This many cells are nearer to a grid than to a row.
pub const GRID_SIZED: usize = 6;

/// What programs write in a cell that has no number.
const MISSING: [&str; 10] =
    ["nan", "na", "n/a", "#n/a", "<na>", "<empty>", "none", "null", "inf", EMPTY_BRACKETS];

/// What a word spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// One cell, or several run together: `1`, `1.0`, `110`, `110111x21`.
    Cells(usize),
    /// A cell with no number: `nan`, `#REF!`.
    Missing,
    /// Any other number, which may be a bad cell, a day or a count.
    Number,
    /// Anything else, years included.
    Text,
}

impl Meaning {
    fn of(word: Token) -> Self {
        let bytes = word.text.as_bytes();
        let leading_digits = || bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
        match bytes {
            [b'0'..=b'9'] => Self::Cells(1),
            _ if word.is_digits(3) || word.is_digits(9) => Self::Cells(bytes.len()),
            [b'0'..=b'9', ..] if is_mistyped_run(bytes) => Self::Cells(bytes.len()),
            [b'0'..=b'9', b'.', ..] | [b'+' | b'-', b'0'..=b'9'] => Self::Cells(1),
            [b'1', b'9', ..] | [b'2', b'0', ..] if leading_digits() == 4 => Self::Text,
            _ if word.is_numeric() => Self::Number,
            [b'#', b'A'..=b'Z', .., b'!' | b'?'] => Self::Missing,
            _ if MISSING.iter().any(|name| name.eq_ignore_ascii_case(word.text)) => Self::Missing,
            // Perhaps a grid, as in `O10111122` and `<td>110111121</td>`, and perhaps an id.
            _ if is_mistyped_run(bytes) || holds_run(bytes) => Self::Cells(GRID_SIZED),
            _ => Self::Text,
        }
    }
}

/// Nine digits, but for a slip or two. Ids and dates mostly have too many stones to pass for that.
fn is_mistyped_run(word: &[u8]) -> bool {
    let digits = word.iter().filter(|byte| byte.is_ascii_digit()).count();
    let most_stones = if digits > 9 { 18 } else { 9 };
    (7..=10).contains(&word.len())
        && digits + 2 >= word.len()
        && stones(word) <= most_stones
        && !word.iter().any(|byte| matches!(byte, b'.' | b'-' | b'+'))
}

/// The sum of a word's digits.
#[inline]
fn stones(word: &[u8]) -> usize {
    let digits = word.iter().filter(|byte| byte.is_ascii_digit());
    digits.fold(0, |sum, digit| sum.saturating_add(usize::from(digit - b'0')))
}

fn holds_run(word: &[u8]) -> bool {
    // With the length first, LLVM vectorises the sum, and crashes on x86-64 with soft floats.
    word.split(|byte| !byte.is_ascii_digit()).any(|run| stones(run) == 9 && run.len() == 9)
}

/// How near a text comes to a grid. All but `Short` are grid-sized.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Size {
    #[default]
    Short,
    /// Six cells in only one or two words, which may as well be an id, a time or `100/250`.
    Vague,
    Grid,
}

/// Takes the words of a field, without the names of brackets, and finds its size.
#[derive(Clone, Copy, Debug, Default)]
pub struct Measure {
    pub(super) size: Size,
    has_text: bool,
    /// The cells in the longest stretch.
    pub(super) most_cells: usize,
    /// What is in the stretch that the last word ends.
    words: usize,
    cells: usize,
    stones: usize,
    /// By how many the stretch's plain cells outnumber its text.
    lead: usize,
}

impl Measure {
    pub fn is_grid_sized(&self) -> bool {
        self.size != Size::Short
    }

    /// A vague field is a label too if it has a name in it.
    #[cfg(feature = "cli")]
    pub fn is_label(&self) -> bool {
        !self.is_grid_sized() || (self.size == Size::Vague && self.has_text)
    }

    /// Beside a grid, any vague field is a label.
    pub fn is_label_beside_grid(&self) -> bool {
        self.size != Size::Grid
    }

    /// Adds a word, and tells what it spells.
    #[inline]
    pub fn push(&mut self, token: Token) -> Meaning {
        let meaning = Meaning::of(token);
        self.stones = self.stones.saturating_add(stones(token.text.as_bytes()));
        self.has_text |= meaning == Meaning::Text;
        let (cells, lead) = match meaning {
            Meaning::Cells(cells) => (cells, self.lead + 1),
            Meaning::Missing => (1, self.lead + 1),
            Meaning::Number => (1, self.lead),
            // Text is a mistyped cell in what could be a grid. So `col 1,col 2,…` is no stretch.
            Meaning::Text if self.lead > 1 && self.stones <= 9 => (1, self.lead - 1),
            Meaning::Text => {
                *self = Self { words: 0, cells: 0, stones: 0, lead: 0, ..*self };
                return meaning;
            }
        };
        (self.words, self.cells, self.lead) = (self.words + 1, self.cells + cells, lead);
        if self.cells >= GRID_SIZED && meaning != Meaning::Text {
            self.most_cells = self.most_cells.max(self.cells);
            let is_plain = self.words >= 3 || cells == 9;
            self.size = self.size.max(if is_plain { Size::Grid } else { Size::Vague });
        }
        meaning
    }
}

#[cfg(test)]
mod tests {
    use super::super::token::{Kind, Tokens};
    use super::{Measure, Size};

    fn assert_size(size: Size, texts: &[&str]) {
        for text in texts {
            let mut measure = Measure::default();
            let words = Tokens::new(text).filter(|token| token.kind == Kind::Word);
            words.for_each(|word| _ = measure.push(word));
            assert_eq!(measure.size, size, "{text}");
        }
    }

    #[test]
    fn six_cells_in_a_row_are_grid_sized() {
        assert_size(Size::Grid, &["1 1 0 1 1 1", "[1,1,0],[1,1,1]", "110/111/12", "123456789"]);
        assert_size(Size::Short, &["1 1 0 1 1", "110/11", "1.000e+00 1.000e+00 0.000e+00"]);
    }

    #[test]
    fn mistyped_and_missing_cells_count() {
        assert_size(Size::Grid, &["1,1,x,1,1,y,1", "10 20 30 40 50 60", "110111x21"]);
        assert_size(Size::Grid, &["nan NA n/a #N/A #DIV/0! null", "<NA> inf None <empty> [] na"]);
    }

    #[test]
    fn names_dates_and_ids_are_short() {
        assert_size(Size::Short, &["a 1,b 2,c 3,d 4,e 5,f 6", "1 2 3 4 5 x 6", "a,b,c,d,e,f"]);
        assert_size(Size::Short, &["1/5/2024 7/5/2024", "25/12/26 to 31/12/26", "2020-01-01"]);
        assert_size(Size::Short, &["20261225", "100001", "1920x1080", "1700000000000"]);
    }

    #[test]
    fn one_or_two_long_words_are_vague() {
        assert_size(Size::Vague, &["11011112", "1301001033", "100/250", "<td>110111121</td>"]);
    }
}
