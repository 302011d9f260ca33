//! Tables that are lined up with spaces, as sqlite3, tabulate, PrettyTable and pandas print them.
//!
//! Random tables are printed in each style: aligned left, right or centre, with or without a rule
//! and an index, and padded by characters or by display width. Those with one word in each cell are
//! also joined by one, two and four spaces.

use std::iter::zip;
use std::thread;

use fastrand::Rng;
use stone_moves::Grid;
use unicode_width::UnicodeWidthStr;

use crate::common::spellings::spell;
use crate::{CELLS, run};

const TABLES_FOR_EACH_STYLE: usize = 100;

/// No other grid takes 0 moves, so that answer shows that the wrong column was read.
const GOAL: &str = "111/111/111";

const SPELLINGS: [&str; 3] = ["###/###/###", "#########", "[[#,#,#],[#,#,#],[#,#,#]]"];

const WORDS: [&str; 8] = ["a", "ok", "not", "easy", "café", "drawn", "Beginner", "intermediate"];

const WIDE_WORDS: [&str; 6] = ["ok", "easy", "改", "迷路", "かんたん", "🙂"];

const DITTO: &str = "\"";

#[derive(Clone, Copy, PartialEq)]
enum Align {
    Left,
    Right,
    Centre,
}

#[derive(Clone, Copy)]
struct Style {
    align: Align,
    has_rule: bool,
    has_index: bool,
    pads_by_display_width: bool,
}

impl Style {
    fn width(self, cell: &str) -> usize {
        if self.pads_by_display_width { cell.width() } else { cell.chars().count() }
    }

    fn pad(self, cell: &str, column_width: usize) -> String {
        let width = cell.chars().count() + column_width - self.width(cell);
        match self.align {
            Align::Left => format!("{cell:<width$}"),
            Align::Right => format!("{cell:>width$}"),
            Align::Centre => format!("{cell:^width$}"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Cells {
    OneWord,
    /// Some are empty, some have several words, and some rows have only words.
    Uneven,
    /// As uneven, and some are ditto marks.
    Dittos,
}

struct Table {
    /// The header, then the rows.
    rows: Vec<Vec<String>>,
    answers: Vec<String>,
}

impl Table {
    fn random(cells: Cells, rng: &mut Rng) -> Self {
        let names = random_names(cells, rng);
        let mut rows = vec![Vec::from_iter(names.iter().map(|&name| name.into()))];
        let mut answers = Vec::new();
        let words = if rng.bool() { &WORDS[..] } else { &WIDE_WORDS };
        for id in 1..=rng.usize(1..=4) {
            let grid = random_grid(rng);
            let spelling = rng.choice(SPELLINGS).unwrap();
            let has_only_words = cells != Cells::OneWord && rng.u8(..8) == 0;
            let lacks_cell = cells != Cells::OneWord && rng.u8(..4) == 0;
            let lost_cell = lacks_cell.then(|| rng.usize(..9));
            let cell = |&name: &&str| match (name, CELLS.split(',').position(|it| it == name)) {
                _ if has_only_words => random_words(cells, words, rng),
                (_, Some(cell)) if lost_cell == Some(cell) => String::new(),
                (_, Some(cell)) => grid.cells()[cell].to_string(),
                ("grid", _) if lacks_cell => String::new(),
                ("grid", _) => spell(grid, spelling),
                ("goal" | "my goal", _) => GOAL.into(),
                ("id", _) => id.to_string(),
                _ if cells == Cells::Dittos && rng.bool() => DITTO.into(),
                _ => random_words(cells, words, rng),
            };
            let row = Vec::from_iter(names.iter().map(cell));
            // A blank line is a gap.
            if !row.concat().is_empty() {
                let is_bad = has_only_words || lacks_cell;
                answers.push(if is_bad { "-1".into() } else { grid.minimum_moves().to_string() });
                rows.push(row);
            }
        }
        Self { rows, answers }
    }

    fn print(&self, style: Style, gap: &str) -> String {
        let mut rows = self.rows.clone();
        if style.has_index {
            rows[0].insert(0, String::new());
            zip(&mut rows[1..], 0..).for_each(|(row, index)| row.insert(0, index.to_string()));
        }
        let width = |column: usize| rows.iter().map(|row| style.width(&row[column])).max();
        let widths = Vec::from_iter((0..rows[0].len()).filter_map(width));
        if style.has_rule {
            rows.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        }
        let pad = |(cell, &width): (&String, &usize)| style.pad(cell, width);
        let line = |row: &Vec<String>| Vec::from_iter(zip(row, &widths).map(pad)).join(gap) + "\n";
        rows.iter().map(line).collect()
    }

    fn join(&self, gap: &str) -> String {
        self.rows.iter().map(|row| row.join(gap) + "\n").collect()
    }
}

/// The goal, the grid in one column or in nine, and up to three more, in any order.
fn random_names(cells: Cells, rng: &mut Rng) -> Vec<&'static str> {
    let mut one_of = |[one_word, two_words]: [&'static str; 2]| {
        if cells != Cells::OneWord && rng.u8(..4) == 0 { two_words } else { one_word }
    };
    let goal = one_of(["goal", "my goal"]);
    let mut names = vec!["id", one_of(["name", "my name"]), one_of(["note", "last note"])];
    rng.shuffle(&mut names);
    names.truncate(rng.usize(0..=3));
    names.push(goal);
    rng.shuffle(&mut names);
    let place = rng.usize(0..=names.len());
    let grid = if rng.u8(..4) == 0 { CELLS } else { "grid" };
    names.splice(place..place, grid.split(','));
    names
}

/// Any but the goal.
fn random_grid(rng: &mut Rng) -> Grid {
    let grid = Grid::from_index(rng.u16(..Grid::COUNT)).unwrap();
    if grid == Grid::SOLVED { random_grid(rng) } else { grid }
}

fn random_words(cells: Cells, words: &[&str], rng: &mut Rng) -> String {
    let count = if cells == Cells::OneWord { 1 } else { rng.choice([0, 1, 1, 2, 2, 3]).unwrap() };
    Vec::from_iter((0..count).map(|_| *rng.choice(words).unwrap())).join(" ")
}

/// Each row gets its own answer or -1, unless the command fails and answers none.
#[track_caller]
fn check_none_is_wrong(file: &str, table: &Table) {
    let ran = run(&[], file);
    let answers = Vec::from_iter(ran.out.lines());
    let is_right_or_refused =
        |(&answer, right): (&&str, &String)| answer == right || answer == "-1";
    let has_each_row = answers.len() == table.answers.len();
    let is_safe = has_each_row && zip(&answers, &table.answers).all(is_right_or_refused);
    assert!(is_safe || (answers.is_empty() && ran.status != 0), "\n{file}{}", ran.out);
    assert!(answers == table.answers || ran.status != 0, "\n{file}{}", ran.out);
}

#[track_caller]
fn check_all_are_right(file: &str, table: &Table) {
    let ran = run(&[], file);
    assert_eq!((ran.answers(), ran.status), (table.answers.join(" "), 0), "\n{file}");
}

/// With no grid to widen its column, `    my goal grid` looks just as an indented title does.
fn reads_as_title(file: &str) -> bool {
    let header = file.lines().next().unwrap();
    header.starts_with("    my goal ") && header.contains(" grid") && !header.contains("     ")
}

fn check_style(style: Style, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..TABLES_FOR_EACH_STYLE {
        // Only pandas leaves a single space, and it aligns to the right.
        let gap = if style.align == Align::Right && rng.bool() { " " } else { "  " };

        for cells in [Cells::Uneven, Cells::Dittos] {
            let uneven = Table::random(cells, &mut rng);
            let file = uneven.print(style, gap);
            if gap != " " || !reads_as_title(&file) {
                check_none_is_wrong(&file, &uneven);
            }
        }

        let even = Table::random(Cells::OneWord, &mut rng);
        let file = even.print(style, gap);
        let has_wide_text = file.width() > file.chars().count();
        if style.align == Align::Centre && style.has_index && has_wide_text {
            // Such a row may have no way to show that its grid is the named one.
            check_none_is_wrong(&file, &even);
        } else {
            check_all_are_right(&file, &even);
        }
        for gap in [" ", "  ", "    "] {
            check_all_are_right(&even.join(gap), &even);
        }
    }
}

#[test]
fn no_other_column_is_answered_and_no_good_row_is_refused() {
    thread::scope(|scope| {
        for align in [Align::Left, Align::Right, Align::Centre] {
            for bits in 0..8 {
                let [has_rule, has_index, pads_by_display_width] =
                    [1, 2, 4].map(|bit| bits & bit != 0);
                let style = Style { align, has_rule, has_index, pads_by_display_width };
                scope.spawn(move || check_style(style, 8 * align as u64 + bits));
            }
        }
    });
}
