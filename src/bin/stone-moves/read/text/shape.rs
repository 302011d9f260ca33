//! The outline of a line: enough to tell what it is, even if it is damaged.

use stone_moves::__text::{GRID_SIZED, Kind, Meaning, Measure, Token, Tokens, is_space};

/// A line without the empty cells that a spreadsheet saves round a table.
pub fn trim(line: &str) -> &str {
    let start = line.len() - line.trim_start_matches(is_margin).len();
    let end = line.trim_end_matches(is_margin).len();
    if start >= end {
        return "";
    }
    let quotes = ['"', '\''];
    let after = line[end..].trim_start_matches(quotes).len();
    &line[line[..start].trim_end_matches(quotes).len()..line.len() - after]
}

/// Whether a line is only empty cells, or less.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(is_margin)
}

fn is_margin(c: char) -> bool {
    matches!(c, ',' | ';' | '\t') || is_space(c)
}

#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// Whether any field is.
    pub grid_sized: bool,
    /// Whether it has a `=` or a `:`.
    pub labelled: bool,
    /// The brackets that it opens, less those that it closes.
    pub depth: isize,
    /// The last field.
    pub value: Field,
    /// Whether a bracket is inside another, or a closing one comes first.
    tangled: bool,
    /// Whether a field before the last is a grid, or the last is inside a bracket, as in JSON.
    more_than_label: bool,
    /// Whether any field has text.
    any_text: bool,
    /// Whether a value follows the label `grid`, or a missing one follows any label.
    promises_grid: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Field {
    /// The words and empty cells that stand where numbers should.
    pub columns: usize,
    /// The cells that they spell: `110` is one column, but three cells.
    pub cells: usize,
    /// The brackets that are open at the first column.
    pub lead: isize,
    measure: Measure,
    /// All words, the names of brackets too, and how many are cells, missing values and text.
    words: usize,
    plain: usize,
    missing: usize,
    text: usize,
}

impl Shape {
    pub fn of(line: &str) -> Self {
        let mut shape = Self::default();
        let mut tokens = Tokens::new(trim(line));
        let mut last = None;
        let mut last_word = "";
        let mut after_grid = false;
        while let Some(token) = tokens.next() {
            let value = &mut shape.value;
            match token.kind {
                Kind::Word if tokens.is_name(token) => {
                    value.words += 1;
                    value.text += 1;
                }
                Kind::Word => {
                    value.push(token, shape.depth);
                    let starts_value = shape.labelled && value.words == 1;
                    shape.promises_grid |=
                        starts_value && (last_word == "grid" || value.missing > 0);
                    last_word = token.text;
                }
                Kind::Label => {
                    let Field { measure, lead, .. } = value;
                    let is_label =
                        if *lead > 0 { measure.is_label_beside_grid() } else { measure.is_label() };
                    after_grid |= !is_label;
                    shape.more_than_label = after_grid || shape.depth > 0;
                    shape.end_field();
                    shape.labelled = true;
                    shape.value = Field::default();
                }
                Kind::Comma | Kind::Stop | Kind::Tab if last == Some(token.kind) => {
                    value.columns += 1;
                }
                kind => {
                    shape.depth += kind.depth();
                    shape.tangled |= !(0..=1).contains(&shape.depth);
                }
            }
            last = Some(token.kind);
        }
        shape.end_field();
        shape
    }

    fn end_field(&mut self) {
        self.grid_sized |= self.value.measure.is_grid_sized();
        self.any_text |= self.value.text > 0;
    }

    /// Whether it is part of a grid, however damaged, and not a title.
    pub fn is_data(&self) -> bool {
        let Field { words, plain, missing, .. } = self.value;
        // A label counts as one word.
        let mostly_cells = 2 * (plain + missing) > words + usize::from(self.labelled);
        let only_numbers = words > 0 && !self.any_text;
        let brackets_tell = self.tangled || self.depth != 0;
        self.grid_sized || brackets_tell || mostly_cells || only_numbers || self.promises_grid
    }

    /// Whether it is a grid, however damaged, or stands where one is missing.
    pub fn stands_for_grid(&self) -> bool {
        let is_empty_or_nested = !self.labelled && (self.value.words == 0 || self.tangled);
        self.grid_sized || self.is_missing() || is_empty_or_nested
    }

    /// Whether its last field is too short for a grid, or may as well be an id or a time.
    pub fn is_label_beside_grid(&self) -> bool {
        self.value.measure.is_label_beside_grid()
    }

    /// Whether it is one missing value and no more.
    pub fn is_missing(&self) -> bool {
        (self.value.words, self.value.missing, self.labelled) == (1, 1, false)
    }

    /// Whether it has a label with a name in it, and so starts a grid.
    pub fn is_named(&self) -> bool {
        self.labelled && self.any_text
    }

    /// Whether it only names the grid that follows.
    pub fn is_label(&self) -> bool {
        self.labelled && self.value.columns == 0 && !self.more_than_label
    }

    /// Whether it could be one row of a grid, or one cell. If not, it is a grid to itself, or none.
    pub fn is_short(&self) -> bool {
        let Field { columns, cells, lead, measure, .. } = self.value;
        (1..GRID_SIZED).contains(&columns)
            && (columns > 1 || cells < GRID_SIZED)
            && lead < 2
            && !measure.is_grid_sized()
            && !self.more_than_label
    }
}

impl Field {
    /// Whether any of its words is a number.
    pub fn has_number(&self) -> bool {
        self.words > self.text + self.missing
    }

    fn push(&mut self, token: Token, depth: isize) {
        let meaning = self.measure.push(token);
        if self.columns == 0 {
            self.lead = depth;
        }
        self.columns += 1;
        self.words += 1;
        self.cells += match meaning {
            Meaning::Cells(cells) => cells,
            Meaning::Number if token.is_digits(token.text.len().max(4)) => token.text.len(),
            _ => 1,
        };
        match meaning {
            Meaning::Cells(_) => self.plain += 1,
            Meaning::Missing => self.missing += 1,
            Meaning::Text => self.text += 1,
            Meaning::Number => {}
        }
    }
}
