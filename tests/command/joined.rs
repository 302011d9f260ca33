//! JSON files that `cat` has joined give their answers in place, or do not exit with 0.
//!
//! Each pair of JSON values is joined by nothing, a space and a line break.

use std::thread;

use crate::{check, expand, run};

/// Lists and objects that name each of their grids, and their answers.
const NAMED: [(&str, &str); 9] = [
    (r#"{"grid":<A>}"#, "3"),
    (r#"{"id":1,"grid":"130/100/103","goal":<A>}"#, "4"),
    ("{\n  \"grid\": <B>\n}", "4"),
    (r#"{"grid":null}"#, "-1"),
    (r#"{"grid":[<A>,<B>]}"#, "3 4"),
    (r#"{"by":"Ann","all":[{"grid":<B>},{"grid":<A>}]}"#, "4 3"),
    (r#"[{"grid":<B>}]"#, "4"),
    (r#"[{"grid":<A>},{"grid":<B>}]"#, "3 4"),
    (r#"[null,{"grid":<A>}]"#, "-1 3"),
];

const LISTS: [(&str, &str); 11] = [
    ("<A>", "3"),
    ("[<b>]", "4"),
    ("[[1,1,0],[1,1,1],[1,2,2]]", "-1"),
    ("[<B>]", "4"),
    ("[<A>,<A>]", "3 3"),
    ("[\n  <A>,\n  <B>\n]", "3 4"),
    ("[null,<B>]", "-1 4"),
    (r#"["110/111/121"]"#, "3"),
    (r#"["110","111","121"]"#, "3"),
    ("[110111121,130100103]", "3 4"),
    (r#"[7,"130/100/103"]"#, "-1 4"),
];

const OTHERS: [(&str, &str); 7] = [
    (r#"{"board":<A>}"#, "3"),
    (r#"[{"board":<B>}]"#, "4"),
    (r#"{"0":<A>,"1":<B>}"#, "3 4"),
    (r#"{"a":<B>,"b":<A>}"#, "4 3"),
    (r#"{"a":{"grid":<B>},"b":{"grid":<B>}}"#, "4 4"),
    (r#"{"id":7}"#, "-1"),
    ("{}", "-1"),
];

const BETWEEN: [&str; 3] = ["", " ", "\n"];

#[test]
fn no_pair_of_lists_or_objects_loses_a_record_in_silence() {
    let all = [&NAMED[..], &LISTS, &OTHERS].concat();
    let check_pairs = |between: &str| {
        for (first, first_answers) in &all {
            for (second, second_answers) in &all {
                let file = expand(&[first, between, second].concat());
                let ran = run(&[], &file);
                let is_right = ran.answers() == format!("{first_answers} {second_answers}");
                assert!(ran.status == 1 || (ran.status == 0 && is_right), "{file}\n{}", ran.out);
            }
        }
    };
    thread::scope(|scope| {
        for between in BETWEEN {
            scope.spawn(move || check_pairs(between));
        }
    });
}

#[test]
fn a_list_before_a_record_gives_all_its_answers() {
    for (list, first_answers) in LISTS {
        for (records, second_answers) in NAMED {
            let ran = run(&[], expand(&[list, records].concat()));
            let answers = format!("{first_answers} {second_answers}");
            assert_eq!(ran.answers(), answers, "{list}{records}");
        }
    }
    check(&[], r#"[][<A>,<A>]{"grid":<B>}"#, "-1 3 3 4");
    check(&["--field", "board"], r#"[null,{"board":<A>}]{"board":<B>}"#, "-1 3 4");
    check(&["--field", "board"], r#"["110/111/121"]{"board":<B>}"#, "-1 4");
    check(&[], r#"[<A>,<A>]{"grid":<B>} done"#, "-1");
    check(&[], "[<A>,<B>][<A>,<B>]", "-1");
}

#[test]
fn a_tag_in_a_log_is_no_list() {
    for tag in [
        "7",
        r#""note""#,
        "2)",
        "[]",
        "[1,2]",
        "[INFO] loaded",
        "[1735000000] [INFO]",
        "[Thread-1 (worker)]",
        "[ids=[1,2]]",
    ] {
        check(&[], &format!(r#"{tag} {{"id":1,"grid":<A>}}"#), "3");
    }
    check(&[], r#"[1735000000] [{"grid":<A>}]"#, "3");
    check(&[], r#"[grid=<A>] {"id":1}"#, "3");
}

#[test]
fn a_tag_after_a_grid_is_no_record() {
    for grid in ["<A>", "[<a>]", "[110111121]"] {
        for tag in [" [id=7]", ", (id=7)", "[id: 123456]", " [id=7, par=3]"] {
            check(&[], &format!("{grid}{tag}\n<B>"), "3 4");
        }
    }
    check(&[], r#"<A> {"id":7}"#, "3 -1");
    check(&[], "<A> [id=1234567]", "3 -1");
    check(&[], "<A> [grid=7]", "3 -1");
    check(&[], "<A> [grid=<B>]", "3 4");
    check(&[], "[Level(grid=<A>)] [Level(grid=<B>)]", "3 4");
}

#[test]
fn json_files_may_be_joined_with_nothing_between() {
    for between in ["", " ", ","] {
        for (first, second, answers) in [
            (r#"{"grid":<A>}"#, r#"{"grid":<B>}"#, "3 4"),
            ("{\n  \"grid\": <A>\n}", "{\n  \"grid\": <B>\n}", "3 4"),
            (r#"[{"grid":<A>},null]"#, r#"[{"grid":<B>}]"#, "3 -1 4"),
            (r#"{"grid":<A>,"id":1}"#, r#"[{"grid":<B>}]"#, "3 4"),
            (r#"[{"b":<A>},{"b":<B>}]"#, r#"{"b":<A>}"#, "3 4 3"),
            ("{}", r#"{"grid":<B>}"#, "-1 4"),
            (r#"{"grid":<A>,"id":1}"#, "130100103", "-1"),
        ] {
            check(&[], &[first, between, second].concat(), answers);
        }
    }
    check(&[], r#"[{"grid":<A>} {"grid":<B>}]"#, "3 4");
    check(&[], "List.of(new int[]{<a>}, new int[]{<b>})", "3 4");
}
