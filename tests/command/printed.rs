//! Tables that are lined up with spaces, as sqlite3, tabulate, PrettyTable and pandas print them.

use std::iter::zip;
use std::thread;

use fastrand::Rng;
use stone_moves::Grid;
use unicode_width::UnicodeWidthStr;

use crate::common::spellings::spell;
use crate::{check, run};

const TABLES_FOR_EACH_STYLE: usize = 100;

/// No other grid takes 0 moves, so that answer shows that the wrong column was read.
const GOAL: &str = "111/111/111";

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
    /// Some are empty, and some have several words.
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
        let mut names = vec!["id", "name", "note"];
        rng.shuffle(&mut names);
        names.truncate(rng.usize(0..=3));
        names.extend(["grid", "goal"]);
        rng.shuffle(&mut names);
        let mut rows = vec![Vec::from_iter(names.iter().map(|&name| name.into()))];
        let mut answers = Vec::new();
        let words = if rng.bool() { &WORDS[..] } else { &WIDE_WORDS };
        for _ in 0..rng.usize(1..=4) {
            let (grid, answer) = random_grid(cells, rng);
            let cell = |&name: &&str| match name {
                "grid" => grid.clone(),
                "goal" => GOAL.into(),
                "id" => rows.len().to_string(),
                _ if cells == Cells::Dittos && rng.bool() => DITTO.into(),
                _ => random_words(cells, words, rng),
            };
            let row = Vec::from_iter(names.iter().map(cell));
            rows.push(row);
            answers.push(answer);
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

    /// Whether the rules may miss a row if there is no index and the columns are one space apart.
    fn needs_two_spaces(&self) -> bool {
        self.rows.iter().any(|row| row[0] == DITTO || row.concat().replace(DITTO, "") == GOAL)
    }

    fn join(&self, gap: &str) -> String {
        self.rows.iter().map(|row| row.join(gap) + "\n").collect()
    }
}

/// Its text and its answer.
fn random_grid(cells: Cells, rng: &mut Rng) -> (String, String) {
    let grid = Grid::from_index(rng.u16(..Grid::COUNT)).unwrap();
    let spelling = rng.choice(["###/###/###", "#########", "[[#,#,#],[#,#,#],[#,#,#]]"]).unwrap();
    if cells != Cells::OneWord && rng.u8(..4) == 0 {
        (String::new(), "-1".into())
    } else if grid.minimum_moves() == 0 {
        random_grid(cells, rng)
    } else {
        (spell(grid, spelling), grid.minimum_moves().to_string())
    }
}

fn random_words(cells: Cells, words: &[&str], rng: &mut Rng) -> String {
    let count = if cells == Cells::OneWord { 1 } else { rng.choice([0, 1, 1, 2, 2, 3]).unwrap() };
    Vec::from_iter((0..count).map(|_| *rng.choice(words).unwrap())).join(" ")
}

fn check_style(style: Style, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..TABLES_FOR_EACH_STYLE {
        // Only pandas leaves a single space, and it aligns to the right.
        let gap = if style.align == Align::Right && rng.bool() { " " } else { "  " };

        for cells in [Cells::Uneven, Cells::Dittos] {
            let uneven = Table::random(cells, &mut rng);
            let gap = if uneven.needs_two_spaces() && !style.has_index { "  " } else { gap };
            let file = uneven.print(style, gap);
            let ran = run(&[], &file);
            let is_right = ran.answers() == uneven.answers.join(" ");
            let answers_goal = ran.out.lines().any(|answer| answer == "0");
            assert!(!answers_goal && (is_right || ran.status != 0), "\n{file}{}", ran.out);
        }

        let even = Table::random(Cells::OneWord, &mut rng);
        for file in [even.print(style, gap), even.join(" "), even.join("  "), even.join("    ")] {
            let ran = run(&[], &file);
            assert_eq!((ran.answers(), ran.status), (even.answers.join(" "), 0), "\n{file}");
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

#[test]
fn a_row_whose_grid_would_come_from_another_column_is_refused() {
    for (lines, answers) in [
        (
            &[
                "#name  grid       goal       note",
                "café   110111121  111111111  easy",
                "café              111111111  not drawn  # yet",
                "       130100103  111111111  too hard",
                "last   130100103  111111111  hard",
            ][..],
            "3 -1 -1 4",
        ),
        (
            &[
                "# id  name     goal       grid       note",
                "  1   first    111111111  110111121  easy",
                "  2   level 2  111111111  130100103",
            ],
            "3 -1",
        ),
        (&["     grid      goal      note", "110111121 111111111 not drawn"], "-1"),
        (&["     grid goal_grid note", "110111121 111111111  a b"], "-1"),
        (&["        goal       grid  id", "0  111111111              1"], "-1"),
        // Two columns and an index.
        (&["        goal grid", "0  111111111"], "-1"),
        // Centred, half a character to each side.
        (&["   grid        goal     note", "110111121   111111111   a b"], "-1"),
        (&["   grid        goal     note", "110111121    111111111  a b"], "-1"),
        // Padded by display width, and by characters.
        (&["id  note         goal       grid", "2   かんたん 改  111111111"], "-1"),
        (&["id  note  goal       grid", "2   🙂 a  111111111"], "-1"),
        (&["id  note     goal       grid", "2   迷路 改     111111111"], "-1"),
    ] {
        check_shifted(lines, answers);
    }
}

/// Checks the answers, and that each -1 comes with the advice.
#[track_caller]
fn check_shifted(lines: &[&str], answers: &str) {
    let messages = check(&[], &lines.join("\n"), answers);
    let advice = messages.matches("shifts the columns, so save the table with commas");
    assert_eq!(advice.count(), answers.matches("-1").count(), "{messages}");
}

#[test]
fn another_columns_grid_is_refused_under_a_header_that_was_skipped() {
    for (lines, answers) in [
        (&["grid  goal", "----  ---------", "      111111111"][..], "-1"),
        (&["grid       goal", "110111121", "           111111111  # todo"], "3 -1"),
        (&["goal       grid", "111111111", "           110111121"], "-1 3"),
        (&["name  grid  goal", "easy        [[1, 1, 1], [1, 1, 1], [1, 1, 1]]"], "-1"),
        (&["grid     goal", "      111/111/111"], "-1"),
        (&["name  grid  goal", "迷路        111111111"], "-1"),
        (&["grid  goal", "      [111111111,111111111]"], "-1"),
        // A label and its grid are one record.
        (&["grid       goal", "110111121", "Level 2:", "           111111111"], "3 -1"),
    ] {
        check_shifted(lines, answers);
    }
}

#[test]
fn text_under_a_title_that_names_the_grid_keeps_its_answers() {
    for (text, answers) in [
        // The name is no piece by itself.
        ("Homework_3.  Solve every grid\n110111121", "3"),
        // The first row is an object, or names its grid.
        ("goal       grid\n{\"a\": 110111121}\n130100103", "3 4"),
        ("goal       grid\ngrid=110111121\n130100103", "3 4"),
        // The line is a comment, or inside a bracket.
        ("name         grid\neasy         <A>\n# 130100103", "3"),
        ("name       grid\n[110111121,\n130100103\n]", "3 4"),
        // The piece is no grid, is an index, or overlaps two names.
        ("name       grid\nLevel one  [[1, 1, 0], [1, 1, 1], [1, 2, 1]]", "3"),
        ("name            grid\nlevel_20201101  [[1, 1, 0], [1, 1, 1], [1, 2, 1]]", "3"),
        ("           id  note  grid\n110111121", "3"),
        ("id  note    grid\n110111121", "3"),
        // The line is not lined up.
        ("name         grid\n 110111121", "3"),
    ] {
        check(&[], text, answers);
    }
}

#[test]
fn quotes_in_a_padded_table_join_no_rows() {
    let dittos = "id  grid       note\n1   110111121  \"\n2   130100103  \"\n3   210111111  ok";
    let messages = check(&[], dittos, "-1 -1 2");
    assert_eq!(messages.matches("a quote is never closed").count(), 2, "{messages}");
    // The header, the opening line or the closing line is not padded, or commas part the fields.
    for table in [
        "id grid note\n1  110111121  \"two\nmore  lines\"",
        "id  grid  note\n1 110111121 \"two\nmore  lines\"",
        "id  grid  note\n1  110111121  \"two\n  lines\"  ",
        "id,  grid,  note\n1,  110111121,  \"two\nmore  lines\"",
    ] {
        check(&[], table, "3");
    }
}

#[test]
fn a_good_row_that_is_not_lined_up_keeps_its_answer() {
    for table in [
        // The grid meets another name, but overlaps its own.
        "id  name  grid\n1 a 110111121",
        // It meets no name.
        "id  description  grid\n1 ab 110111121",
        // A field overlaps two names.
        "id  long_description  grid\n12345678 a 110111121",
        // A piece meets no name.
        "id   description  grid\n1  a 110111121",
        // The grid shares a name's middle, but is no whole piece.
        "id    name    grid\n1 x 110111121",
        // Its middle is a whole character from the name's.
        "id      label      grid\n1 x    110111121",
        "id      label      grid\n1 x  110111121",
        // The header has two names, and the row starts with no index.
        "puzzle_number  grid\n10  110111121",
        "      name       grid\nA     110111121",
    ] {
        check(&[], table, "3");
    }
    // This header is not padded. `check` would indent it, and pandas pads a first name that way.
    assert_eq!(run(&[], "id description grid\n1 ab 110111121").out, "3\n");
}

#[test]
fn a_space_in_the_first_row_gives_the_advice_to_save_with_commas() {
    let table = "id  grid       note\n1   110111121  too easy\n2   130100103  hard";
    let messages = check(&[], table, "-1 -1");
    assert!(messages.contains("lined up with spaces, save it with commas"), "{messages}");
}
