//! A table that is written as RFC 4180 says gives exactly its answers and status, or a doubt.
//!
//! A test that accepts any status but 0 would not notice a good file being refused, so this one
//! writes random valid tables. Their notes are empty or start with a letter. It checks no answer in
//! a table that raises a doubt.

use std::thread;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use fastrand::Rng;
use stone_moves::Grid;

use crate::common::spellings::spell;
use crate::run;

const TABLES_FOR_EACH_SEPARATOR: usize = 500;

const SPELLINGS: [&str; 7] = [
    "###/###/###",
    "#,#,#,#,#,#,#,#,#",
    "###|###|###",
    "# # #\n# # #\n# # #",
    "#\t#\t#\n#\t#\t#\n#\t#\t#",
    "[[# # #]\n [# # #]\n [# # #]]",
    "[[#,#,#],\n\t[#,#,#],\n\t[#,#,#]]",
];

const PIECES: [&str; 17] = [
    "word",
    "grid",
    "7",
    "9000",
    "130/100/103",
    " ",
    "\"",
    "\"",
    ",",
    ";",
    "|",
    "\t",
    "\n",
    "\n",
    "\r\n",
    "\\",
    "[",
];

const COMMENT_MARKS: [&str; 2] = [" # ", " // "];

const ENDINGS: [Terminator; 2] = [Terminator::Any(b'\n'), Terminator::CRLF];

struct Table {
    separator: &'static str,
    /// The header, then the rows.
    rows: Vec<Vec<String>>,
    answers: Vec<String>,
}

impl Table {
    fn random(separator: &'static str, rng: &mut Rng) -> Self {
        let mut names = vec!["id", "note", "tag"];
        rng.shuffle(&mut names);
        names.truncate(rng.usize(1..=3));
        names.insert(rng.usize(..=names.len()), "grid");
        let mut pieces = PIECES.to_vec();
        // A comment may follow the last named column, and would take in one that has no name.
        if rng.bool() {
            names.push("");
        } else {
            pieces.extend(COMMENT_MARKS);
        }
        let mut rows = vec![Vec::from_iter(names.iter().map(|&name| name.into()))];
        let mut answers = Vec::new();
        for id in 1..=rng.u8(1..=4) {
            let (grid, answer) = random_grid(rng);
            let field = |&name: &&str| match name {
                "grid" => grid.clone(),
                "id" => id.to_string(),
                _ => random_note(&pieces, rng),
            };
            rows.push(names.iter().map(field).collect());
            answers.push(answer);
        }
        Self { separator, rows, answers }
    }

    fn write(&self, quotes_all: bool, ending: Terminator) -> String {
        let mut writer = WriterBuilder::new()
            .delimiter(self.separator.as_bytes()[0])
            .quote_style(if quotes_all { QuoteStyle::Always } else { QuoteStyle::Necessary })
            .terminator(ending)
            .from_writer(Vec::new());
        for row in &self.rows {
            writer.write_record(row).unwrap();
        }
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }

    /// Only then can a row's lines each pass for a row with no quoting.
    fn may_raise_doubt(&self) -> bool {
        let has_both = |text: String| text.contains(self.separator) && text.contains('\n');
        matches!(self.separator, "\t" | "|") && self.rows.iter().any(|row| has_both(row.concat()))
    }
}

/// Its text and its answer. One in ten is bad.
fn random_grid(rng: &mut Rng) -> (String, String) {
    if rng.u8(..10) == 0 {
        let bad = rng.choice(["TBD", "9000", "1 1 1\n1 1 1\n1 1 2"]).unwrap();
        return (bad.into(), "-1".into());
    }
    let grid = Grid::from_index(rng.u16(..Grid::COUNT)).unwrap();
    (spell(grid, rng.choice(SPELLINGS).unwrap()), grid.minimum_moves().to_string())
}

/// Empty, or starting with a letter: other notes can pass for a comment or a ditto mark.
fn random_note(pieces: &[&str], rng: &mut Rng) -> String {
    if rng.u8(..8) == 0 {
        return String::new();
    }
    let mut note = String::from(rng.alphabetic());
    for _ in 0..rng.u8(..6) {
        note.push_str(rng.choice(pieces).unwrap());
    }
    note
}

fn check_tables(separator: &'static str) {
    let mut rng = Rng::with_seed(4180);
    for _ in 0..TABLES_FOR_EACH_SEPARATOR {
        let table = Table::random(separator, &mut rng);
        let file = table.write(rng.u8(..4) == 0, rng.choice(ENDINGS).unwrap());
        let ran = run(&[], &file);
        if ran.err.contains("in doubt") {
            assert!(table.may_raise_doubt() && ran.status == 1, "{file:?}\n{}", ran.err);
        } else {
            let answers = table.answers.join(" ");
            let status = i32::from(answers.contains("-1"));
            assert_eq!((ran.answers(), ran.status), (answers, status), "{file:?}\n{}", ran.err);
        }
    }
}

#[test]
fn a_valid_table_gives_exactly_its_answers() {
    thread::scope(|scope| {
        for separator in [",", ";", "\t", "|"] {
            scope.spawn(move || check_tables(separator));
        }
    });
}
