//! The bars of a Markdown table: escaped ones, and the one that closes a row.

use crate::{check, run};

#[test]
fn a_backslash_escapes_a_bar_only_in_markdown() {
    check(&[], "| w\\|h | grid |\n|-|-|\n| 3\\|3 | 110111121 |\n| x | 130100103 |", "3 4");
    check(&[], "| id | grid | note |\n| 1 | 110111121 | a\\|b", "3");
    check(&[], "| id | grid | goal | note |\n|-|-|-|-|\n1 | 110111121 | 111111111 | a\\|b", "-1");
    check(&[], "id|path|grid|\n1|C:\\|110111121|\n|C:\\|130100103|", "3 4");
    check(&[], "|path|grid|goal|\n0|C:\\|110111121|111111111|x\n1|\\|130100103|111111111|", "3 4");
    check(&[], "dir|grid|goal|\n---+---+---+\nC:\\|110111121|111111111|", "3");
}

#[test]
fn an_escaped_bar_is_a_bar() {
    for grid in [r"110\|111\|121", r"1 1 0 \| 1 1 1 \| 1 2 1", r"[1,1,0\|1,1,1\|1,2,1]"] {
        for name in ["grid", "board"] {
            check(&[], &format!("| {name} |\n|-|\n| {grid} |\n| 130100103 |"), "3 4");
        }
        check(&[], &format!("| id | grid |\n|-|-|\n| 1 | {grid} |"), "3");
        check(&[], &format!("| note | grid |\n| \"odd | {grid} |\n| 5\" | {grid} |"), "3 3");
    }
    check(&["--field", "a|b"], "| a\\|b | id |\n|-|-|\n| 110111121 | 1 |", "3");
    check(&[], "| id | grid |\n|-|-|\n| 1 | 110¦111¦121 |", "-1");
}

#[test]
fn a_message_quotes_a_row_as_written_and_a_name_or_a_cell_as_read() {
    for (table, quoted) in [
        ("| id | grid |\n| a\\|b | 1 | 110111121 |", r"`| a\|b | 1 | 110111121 |`"),
        ("| id | grid |\n| 1 | 110\\|111\\|122 |", "`110|111|122`"),
        ("| a\\|b | id |\n| 110111121 | 1 |", "one of `a|b`, `id`"),
    ] {
        let messages = run(&[], table).err;
        assert!(messages.contains(quoted), "{messages}");
    }
}

#[test]
fn an_invisible_space_may_follow_the_closing_bar() {
    for space in ["\u{a0}", "\u{200b}", "\u{feff}", " \u{3000} "] {
        for lines in [
            ["| note | grid |", "|-|-|", "| a\\|b | 110111121 |", "| \" | 130100103 |"],
            ["| board |", "|---|", "| 110111121 |", "| 130100103 |"],
        ] {
            for line in 0..lines.len() {
                let mut lines = lines.map(String::from);
                lines[line] += space;
                check(&[], &lines.join("\n"), "3 4");
            }
        }
    }
}

#[test]
fn a_row_of_markdown_with_a_cell_too_many_is_refused() {
    let top = "|note|goal|grid|tag|\n|-|-|-|-|";
    for end in ["||", "|x", "|||"] {
        let table = format!("{top}\n|a|b|111111111|110111121{end}\n|c||130100103|| # hard");
        assert!(check(&[], &table, "-1 4").contains("line 3: the row has a cell too many"));
    }
    check(&[], "|note|grid|\n|\"a|b|110111121|\n|5\"|130100103|", "-1 4");
    check(&[], "|grid|id|\n0|110111121|1|a note", "3");
}

#[test]
fn quotes_are_text_and_raise_no_doubt() {
    for table in [
        "|note|grid|\n|\"odd|110111121|\n|5\"|130100103|",
        "|grid|note|\n|-|-|\n|110111121|\"odd\n|130100103|5\"|",
    ] {
        assert_eq!(check(&[], table, "3 4"), "");
    }
    check(&[], "|grid|note|\n0|110111121|\"a\nb\"|\n1|130100103|c|", "3 4");
}

#[test]
fn each_line_of_a_cell_is_a_row() {
    check(&[], "| grid | note |\n|-|-|\n| <A> | one\ntwo\nthree |\n| <B> | x |", "3 -1 -1 4");
    check(&[], "| grid | note | id |\n|-|-|-|\n| <A> | one\ntwo | 1 |", "-1 -1");
}
