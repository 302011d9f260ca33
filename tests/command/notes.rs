//! Whatever the notes in a table hold, its answers stay in place, or it does not exit with 0.
//!
//! Each pair of awkward notes is put in each form of table.

use std::thread;

use crate::{CELLS, check, check_doubt, run};

const NOTES: [&str; 18] = [
    "",
    "\"",
    "\"\"",
    "\"odd",
    "5\"",
    "5\" \"x\"",
    "a,b;c",
    "a|b",
    "a\tb",
    "# c",
    "a // c",
    "[",
    "})",
    "\n",
    "a\nb",
    "a\r\n\r\n# b",
    "a,;|\t\nb",
    "a\n,;|\tb",
];

/// How a program writes a table.
#[derive(Clone, Copy)]
enum Form {
    /// As RFC 4180 says, with this separator.
    Quoted(&'static str),
    /// With no quoting, so that no note can hold this separator or a line break.
    Bare(&'static str),
    /// With this beside each bar.
    Markdown(&'static str),
}

impl Form {
    fn cell(self, note: &str) -> Option<String> {
        let needs_quotes = |separator| note.contains(separator) || note.contains(['"', '\n']);
        match self {
            Self::Quoted(separator) if needs_quotes(separator) => {
                Some(format!("\"{}\"", note.replace('"', "\"\"")))
            }
            Self::Bare(separator) if note.contains(separator) || note.contains('\n') => None,
            Self::Markdown(_) => Some(note.replace('|', r"\|").replace(['\r', '\n'], "<br>")),
            _ => Some(note.into()),
        }
    }

    fn row(self, cells: &[&str]) -> String {
        match self {
            Self::Quoted(separator) | Self::Bare(separator) => cells.join(separator) + "\n",
            Self::Markdown(pad) => format!("|{pad}{}{pad}|\n", cells.join(&[pad, pad].join("|"))),
        }
    }

    /// Three rows of 3, 4 and 2 moves. The notes are in this column of the first row and the last.
    fn table(self, column: usize, first: &str, last: &str) -> String {
        let row = |note: &str, goal: &str, grid: &str| {
            let mut cells = vec![goal, grid];
            cells.insert(column, note);
            self.row(&cells)
        };
        let rule = if let Self::Markdown(_) = self { row("-", "-", "-") } else { String::new() };
        let rows = [(first, "110/111/121"), ("x", "130/100/103"), (last, "210/111/111")];
        let rows = rows.map(|(note, grid)| row(note, "111/111/111", grid));
        row("note", "goal", "grid") + &rule + &rows.concat()
    }
}

/// Whether a CSV writer could start a field with one note, and end it with the other.
fn may_enclose_field(first: &str, last: &str) -> bool {
    matches!((first, last), ("\"" | "\"odd", "5\"") | ("\"odd", "\""))
}

fn check_notes(form: Form) {
    let cells = Vec::from_iter(NOTES.iter().filter_map(|note| form.cell(note)));
    // Every pair has the note first or last, since those make a line look most like a whole row.
    for column in 0..3 {
        for first in &cells {
            let lasts = if column == 1 { std::slice::from_ref(first) } else { &cells };
            for last in lasts {
                let table = form.table(column, first, last);
                if matches!(form, Form::Bare(_)) && may_enclose_field(first, last) {
                    check_doubt(&[], &table, "3 4 2", 2);
                    continue;
                }
                let ran = run(&[], &table);
                // A row that starts as a comment does is refused.
                let may_be_comment = column == 0 && [first, last].contains(&&"# c".into());
                let status = i32::from(may_be_comment && !matches!(form, Form::Markdown(_)));
                assert_eq!(ran.status, status, "{table}{}", ran.err);
                assert_eq!(ran.out.lines().count(), 3, "{table}");
                assert!(status == 1 || ran.answers() == "3 4 2", "{table}{}", ran.out);
            }
        }
    }
}

#[test]
fn no_two_notes_lose_a_row() {
    let quoted = [",", ";", "\t", "|"].map(Form::Quoted);
    let bare = ["\t", "|"].map(Form::Bare);
    let markdown = [" ", ""].map(Form::Markdown);
    thread::scope(|scope| {
        for form in [&quoted[..], &bare, &markdown].concat() {
            scope.spawn(move || check_notes(form));
        }
    });
}

#[test]
fn a_lone_quote_between_tabs_or_bars_is_text() {
    for (table, answers) in [
        ("id|grid|note\n1|110111121|\"\n2|130100103|\"", "3 4"),
        ("id|grid|note\n1|110111121|\"|\n2|130100103|\"|", "3 4"),
        ("id|grid|note|\n1|110111121|\"\n2|130100103|\"", "3 4"),
        ("note|grid|tag\n\"|110111121|\n\"|130100103|", "3 4"),
        ("note|grid\n\"|110111121 # a\n\"|130100103 # b", "3 4"),
        ("by|note|grid\n\"|\"|110111121\n\"|x|130100103\n\"|\"|210111111", "3 4 2"),
        ("id|grid|note\n1||\"\n2|130100103|\"", "-1 4"),
        ("id|grid|note\n# 1|110111121|\"\n2|130100103|x", "-1 4"),
        ("id|note|grid\n1|\"\n2|x|130100103", "-1 4"),
    ] {
        with_bars_and_tabs(table, |table| check(&[], table, answers));
    }
}

#[test]
fn a_quote_still_quotes_unless_both_its_lines_are_whole_rows() {
    for (table, answers) in [
        ("grid|note\n110111121|\"a\n130100103|b\nc\"", "3"),
        ("note|grid\n\"a\nb\"|110111121", "3"),
        ("grid|note|\n110111121|\"a\nb\"|", "3"),
        ("grid|note|\n110111121|\"a\n|b\"|", "3"),
        ("id|note|goal|grid\n1|\"a|b\"|111111111", "-1"),
    ] {
        with_bars_and_tabs(table, |table| check(&[], table, answers));
    }
    for separator in [",", ";"] {
        check(&[], &"grid,note\n110111121,\"\n130100103,\"".replace(',', separator), "3");
    }
}

/// Runs a check with bars, and with a tab for each.
fn with_bars_and_tabs(table: &str, check: impl Fn(&str) -> String) -> [String; 2] {
    ["|", "\t"].map(|separator| check(&table.replace('|', separator)))
}

#[test]
fn a_field_of_several_lines_is_no_two_rows_by_chance() {
    for (table, answers) in [
        ("id|grid|\n1|\"1 1 0\n1 1 1\n1 2 1\"|take 2\n2|\"1 3 0\n1 0 0\n1 0 3\"|", "3 4"),
        ("grid|note|\n110111121|\"one\ntwo\"|check\n130100103|ok|", "3 4"),
        ("grid|note|\n110111121|\"step 1\nstep 2\nstep 3\"|check", "3"),
        ("id|grid\n1|\"1 1 0\n|1 1 1\n|1 2 1\"", "3"),
    ] {
        assert_eq!(with_bars_and_tabs(table, |table| check(&[], table, answers)), ["", ""]);
    }
}

#[test]
fn quotes_that_no_csv_writer_would_give_are_text() {
    for (table, answers) in [
        ("id|grid|note\n1|110111121|\"open\n2|130100103|5\" wide", "3 4"),
        ("id|size|grid|note\n1|3|110111121|\"x\n2|5\"|130100103|y", "3 4"),
        ("id|grid|note|\n1|110111121|\"x\n2|TBD|5\"\n3|130100103|y", "3 -1 4"),
    ] {
        let messages = with_bars_and_tabs(table, |table| check(&[], table, answers)).concat();
        assert!(!messages.contains("doubt"), "{messages}");
    }
}

#[test]
fn two_valid_readings_give_the_likelier_and_a_doubt() {
    for (table, answers, read_as) in [
        ("grid|note\n110111121|\"failed\n|at main\"\n130100103|ok", "3 4", "3 were read as one"),
        ("grid|note\n110111121|\"open\nTBD|5\"\n130100103|x", "3 4", "3 were read as one"),
        ("grid|a|b\n110111121|\"c|\n|d\"|\"e\nf\"\n130100103||", "3 4", "4 were read as one"),
        ("grid|note\n110111121|\"was:\n130100103|old\"", "3 4", "3 were read as rows"),
        ("grid|note\n110111121|\"open\n9000|5\"", "3 -1", "3 were read as rows"),
        ("grid|note\n|\"odd\n110111121|x\n130100103|5\"", "-1 3 4", "4 were read as rows"),
    ] {
        for messages in with_bars_and_tabs(table, |table| check_doubt(&[], table, answers, 2)) {
            assert!(messages.contains(&format!("lines 2 to {read_as}")), "{messages}");
            assert!(messages.contains("or save the table with commas"), "{messages}");
        }
        for separator in [",", ";"] {
            assert!(!run(&[], table.replace('|', separator)).err.contains("doubt"), "{table}");
        }
    }
}

#[test]
fn an_inch_mark_before_words_closes_no_field_between_commas_or_semicolons() {
    for (table, answers) in [
        ("id,grid,note\n1,110111121,\"odd\n2,130100103,5\" wide", "-1 4"),
        ("id,grid,note\n1,110111121,\"odd\n2,130100103,5\" wide # a, b", "-1 4"),
        ("id,note,grid\n1,\"odd,110111121\n2,x,110111121\n3,5\" wide,130100103", "-1 3 4"),
        ("id,note,grid\n1,\"odd,110111121\n2,5\" wide # a,130100103", "-1 4"),
        // The closing line is no row, no words follow its quote, or the header has one name.
        ("id,grid,note\n1,110111121,\"two\nlines\" (draft)", "3"),
        ("note,grid\n\"two\nlines\" , 110111121", "3"),
        ("grid,note\n110111121,\"a\nb,c\" # easy", "3"),
        ("grid,note\n110111121,\"a\nb,c\" \u{200b}", "3"),
        ("grid,\n\"1 1 0\n1 1 1\n1 2 1\" easy", "-1"),
    ] {
        for separator in [",", ";"] {
            check(&[], &table.replace(',', separator), answers);
        }
    }
    let between_spaces = "note grid\nx 110111121\n\"two\nlines\" 130100103";
    check(&[], between_spaces, "3 4");
}

#[test]
fn a_row_that_a_backslash_and_a_quote_may_have_shifted_is_refused() {
    for table in [
        r#"id,note,goal,grid⏎1,"say \"a\", b",111111111,"#,
        r#"note;goal;grid;tag⏎"5\"; or so";111111111;110111121;"#,
        &format!(r#"note,moves,{CELLS}⏎"say \"a\", b",1,1,1,0,1,1,1,1,2,"#),
    ] {
        let messages = check(&[], &table.replace('⏎', "\n"), "-1");
        assert!(messages.contains(r#"write `\"` as `""`"#), "{messages}");
    }
    // The row has no spare separator, or has no such quote before its grid.
    for table in [
        r#"note,grid⏎"say \"a\"",110111121"#,
        r#"path,grid,⏎"C:\x\",110111121,"#,
        r#"grid,path⏎110111121,"C:\x\","#,
        r#"note,grid⏎"say ""a"", b",110111121,"#,
    ] {
        check(&[], &table.replace('⏎', "\n"), "3");
    }
}
