//! The lines that make up one grid, and the rules for where it ends.

use stone_moves::Grid;

use crate::lines::MAX_BYTES;
use crate::shape::Shape;

#[derive(Default)]
pub struct Record {
    text: String,
    first_line: u64,
    indent: usize,
    /// The first line with cells, with its `lead` counted from the start of the record.
    first_row: Shape,
    rows: usize,
    ragged: bool,
    cells: usize,
    open_brackets: isize,
}

impl Record {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether it holds only a label, whose grid may follow a blank line.
    pub fn is_label(&self) -> bool {
        self.rows == 0 && self.open_brackets == 0
    }

    /// Whether a line belongs to this grid rather than to the next.
    pub fn takes(&self, line: &Shape) -> bool {
        let first = &self.first_row;
        if self.open_brackets > 0 {
            // If the closing bracket is lost, the grids after this one must not be.
            let closes = line.depth < 0 && (line.columns == 0 || line.width < 9 || self.rows == 0);
            let starts_afresh =
                if line.labelled { self.rows > 0 } else { line.lead >= first.lead.max(2) };
            let fits = self.cells + line.width.max(1) <= 9;
            line.indent > self.indent || closes || (fits && !starts_afresh)
        } else if line.labelled || self.rows == 0 {
            !line.labelled
        } else if first.width == 1 {
            line.columns == 1 && line.width < 9
        } else if line.is_whole() || line.prose {
            !line.is_whole() && line.columns == first.columns
        } else {
            // Two unlike lines that could hold a grid between them are two short grids.
            line.width == first.width || line.width + first.width < 9
        }
    }

    /// Adds a line, and tells whether it ends the grid.
    pub fn push(&mut self, number: u64, text: &str, line: &Shape) -> bool {
        if self.is_empty() {
            (self.first_line, self.indent) = (number, line.indent);
        } else {
            self.text.push('\n');
        }
        self.text.push_str(text);
        if line.labelled {
            (self.rows, self.cells) = (0, 0);
        }
        if line.columns > 0 {
            if self.rows == 0 {
                self.first_row = Shape { lead: self.open_brackets + line.lead, ..*line };
            }
            self.ragged |= line.columns != self.first_row.columns;
            self.rows += 1;
            self.cells += line.width;
        }
        let was_open = self.open_brackets > 0;
        self.open_brackets = (self.open_brackets + line.depth).max(0);

        if self.open_brackets > 0 {
            return self.text.len() > MAX_BYTES;
        }
        let all_rows = if self.first_row.width == 1 { 9 } else { 3 };
        was_open || line.is_whole() || (line.prose && self.rows == 1) || self.rows == all_rows
    }

    /// Reads the grid, and leaves the record empty.
    pub fn take(&mut self) -> Result<Grid, String> {
        let grid = self.text.parse().map_err(|error| match self.extra_columns() {
            Some((columns, needed)) => format!(
                "line {}: the grid has {columns} columns, but needs exactly {needed}: \
                 remove any extra column, such as a data frame's index",
                self.first_line
            ),
            None => format!("line {}: {error}", self.first_line),
        });
        let mut text = std::mem::take(&mut self.text);
        text.clear();
        *self = Self { text, ..Self::default() };
        grid
    }

    /// The columns found and needed, if this is a table with too many.
    fn extra_columns(&self) -> Option<(usize, usize)> {
        let Shape { columns, width, lead, labelled, prose, .. } = self.first_row;
        let needed = match self.rows {
            1 if width == columns + 8 => 1,
            1 => 9,
            3 => 3,
            _ => return None,
        };
        let is_table = !(self.ragged || labelled || prose) && lead == 0;
        (is_table && columns > needed).then_some((columns, needed))
    }
}
