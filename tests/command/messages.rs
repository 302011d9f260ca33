//! Messages are few, and safe to show on a terminal.

use crate::{check, expand, run};

const STEERING: &str =
    "\u{1b}\u{7}\u{85}\u{61c}\u{200e}\u{200f}\u{2028}\u{202a}\u{202e}\u{2066}\u{2069}";

#[test]
fn notes_after_the_first_ten_are_counted() {
    let ran = run(&[], "Some words\n".repeat(50_000) + "130100103");
    assert_eq!((&*ran.out, ran.status, ran.err.lines().count()), ("4\n", 0, 11));
    assert!(ran.err.ends_with("more lines skipped: 49990\n"), "{}", ran.err);
}

#[test]
fn a_clean_file_that_names_its_grid_gives_no_message() {
    for file in [
        "id,grid\n1,110111121\n\n# 130100103\n,\n",
        "# id,grid\n1,110111121",
        "   id  grid\n0   1  110111121",
        "| grid |\n|-|\n| 110111121 |",
        r#"{"grid":<A>,"next":{"grid":<B>},"best":null}"#,
    ] {
        assert_eq!(check(&[], file, "3"), "", "{file}");
    }
}

#[test]
fn each_empty_row_is_refused_at_its_line() {
    let messages = check(&[], "id,grid\n,\n,\n3,110111121\n,\n5,110111121", "-1 -1 3 -1 3");
    for line in [2, 3, 5] {
        assert!(messages.contains(&format!("line {line}: the row holds no grid")), "{messages}");
    }
}

#[test]
fn control_and_direction_characters_are_escaped_in_every_message() {
    for c in STEERING.chars() {
        let file = format!("a{c}b\n# x{c}y 110111121\n1 1 x{c}y 1 1 1 1 2 1\n[[1,x{c}y");
        let name = format!("no{c}file");
        for ran in [
            run(&[], &file),
            run(&["--format", "json"], &file),
            run(&[&format!("1{c}2")], ""),
            run(&["--file", &name], ""),
        ] {
            assert!(!ran.out.contains(c) && !ran.err.contains(c), "{:?}", ran.err);
            assert!(c.is_whitespace() || ran.err.contains("\\u{"), "{:?}", ran.err);
        }
    }
}

#[test]
fn the_flags_are_named_once_after_refusals_of_what_has_no_name() {
    for (args, file, times) in [
        (&[][..], "Input: <A>\nOutput: 3\nInput: <B>\nOutput: 4", 1),
        (&[], "2\n110111121\n130100103", 1),
        (&[], "Hello", 1),
        (&[], "Hello\n<A>", 0),
        (&["--find"], "[111111112]", 0),
        (&[], "id,grid\n1,111111112\n,\n3,110111121", 0),
        (&[], "{\"grid\":null}\n[{\"grid\":111111112},null]\nInput: grid = x, goal = <A>", 0),
        (&["--field", "board"], "board = x\n{\"board\":null}", 0),
        (&[], "{\"grid\":null}\nHello", 1),
        (&[], "a,b,c\n1,1,1", 1),
    ] {
        let messages = run(args, expand(file)).err;
        let named =
            ["--field", "--find", "--skip-lines"].map(|flag| messages.matches(flag).count());
        assert_eq!(named, [times; 3], "{file}\n{messages}");
    }
}
