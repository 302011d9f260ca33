//! A damaged grid gets a -1 and a cause, and never another grid's answer.

use proptest::prelude::*;
use stone_moves::Grid;

use crate::common::seeded;
use crate::common::spellings::{grid_like, spell};
use crate::{check, run};

#[test]
fn a_damaged_line_is_neither_skipped_nor_joined_to_the_next() {
    for damaged in [
        "[[1,1,O],[1,1,1],[1,2,1]]",
        "[[a,b,c],[d,e,f],[g,h,i]]",
        "[[1,1,0],-[1,1,1],[1,2,1]]",
        "Input: grid = [[1,1,0],[1,1,1],[1,2,1]",
        "[[1,1,0],[1,1,1],",
        "<A>]",
        "[<A>",
        "[[2,0],[1,1]]",
        "[[1]]",
        "[[1,0,1],[0,:,6],[0,0,1]]",
        "grid = []",
        "]",
        "x,1,0,1,1,1,1,2,1",
        "1,n/a,0,1,1,1,1,2,1",
        "1,1,,,,,,2,1",
        "#N/A",
        "#REF!,#REF!,#REF!,#REF!,#REF!,#DIV/0!,1,2,1",
        "1 1 0 1 1 1 1 2",
        "1 1 0 1 1 1",
        "110111x21",
        "110/111/12:",
        "11011112:",
        "1,1,0,1,1,1,1,2,=",
        "grid 11O111121",
        "Case 1: 110/111121",
        "level=info gird=110/111/121 user=ann",
        "grid = 11011112",
        "grid = 110/111/12",
        "grid = 110.111121",
        "{\"grid\":,<A>,\"id\":1}",
        "grid = 01 01 00 01 01 01 01 02",
        "{\"grid\":<A>",
        "{\"grid\":\"11011112\",\"id\":1}",
        "start = [[1,3,0],[1,0,0],[1,0]], goal = <A>",
        "1 1 \u{1b}[2J 1 1 1 1 2 1",
    ] {
        for next in ["130100103", "[[1,3,0],\n[1,0,0],\n[1,0,3]]", "x = 1 3 0\n1 0 0\n1 0 3"] {
            let messages = check(&[], &format!("{damaged}\n{next}\n"), "-1 4");
            assert!(messages.starts_with("stone-moves: line 1: "), "{messages}");
            assert!(!messages.contains(|c: char| c.is_control() && c != '\n'), "{messages}");
        }
        check(&[], &format!("<a>\n{damaged}\n<b>\n"), "3 -1 4");
    }
}

#[test]
fn a_json_line_cut_off_anywhere_keeps_its_place() {
    for line in [r#"{"grid":[[1,1,0],[1,1,1],[1,2,1]],"n":3}"#, r#"{"id": 1, "grid": "110111121"}"#]
    {
        for cut in (1..line.len()).map(|end| &line[..end]) {
            check(&[], &format!("110111121\n{cut}\n{{\"grid\":\"130100103\"}}\n"), "3 -1 4");
            check(&[], &format!("{cut}\n130100103\n"), "-1 4");
        }
    }
}

#[test]
fn a_damaged_grid_is_no_label_for_a_good_one() {
    let ran = run(&[], r#"{"start":[[1,3,0],[1,0,0],[1,0]],"goal":[[1,1,1],[1,1,1],[1,1,1]]}"#);
    assert!(ran.out.starts_with("-1\n") && ran.status == 1);
}

#[test]
fn blank_lines_confine_damage_to_one_grid() {
    for damaged in [
        "nan nan 0\n1 1 1\n1 2 1",
        "x,x,0\n1,1,1\n1,2,1",
        "1,1,0\na,b,c\n1,2,1",
        "1,,0\n1,1,1\n1,2,1",
        "1 1\n0 1 1 1\n1 2 1",
        "11\n111\n121",
        "1 1 0\n1 : 1\n1 2 1",
        "array([[",
        "array([[1,1,0],\n  [1,1,1],\n  [1,2,1]]",
        "[[[1,1,0],\n[1,1,1],\n[1,2,1]]",
        "[\n  [1,1,0],\n  1,1,1],\n  [1,2,1]\n]",
        "[[1,1,0],\n[1,1,1]],\n[1,2,1]]",
        "array([[1,1,0],\n  [1,1,1],\n  [1,2,1]], dtype",
        "1 1 0\n1 1 1",
        "1\n1\n0\n1\n10\n1\n1\n2\n1",
        "[1,1,0\n[1,1,1]\n[1,2,1]",
        "[[1 1 0]\n [1 1 1]\n [1 2 1]",
        "[[1,1,0],\n[1,1,1],",
        "{\n  \"grid\": <A>,\n  \"id\": 1",
        "[\n  [1,1,0],\n  [1,1,1],\n  [1,2,1],\n  [0,0,0],\n  [0,0,0]\n]",
    ] {
        for good in ["130100103", "[\n  [1,3,0],\n  [1,0,0],\n  [1,0,3]\n]"] {
            check(&[], &format!("{good}\n\n{damaged}\n\n{good}\n"), "4 -1 4");
        }
    }
}

#[test]
fn reading_resumes_after_a_bracket_that_never_closes() {
    check(&[], "[\n  <A>,\n  <B>,", "-1 3 4");
    check(&[], "[[1,1,0],[1,1,1],[1,2,1]\n1 3 0\n1 0 0\n1 0 3", "-1 4");
    check(&[], "[[1,1,0],\n [1,1,1],\n[[1,3,0],\n [1,0,0],\n [1,0,3]]", "-1 4");
}

#[test]
fn a_refusal_names_the_true_cause() {
    for (file, cause) in [
        ("1,n/a,0,1,1,1,1,2,1", "a cell is not a number: `n/a`"),
        ("1 1 0\n1 1 1\n\n", "then a blank line"),
        ("0,1,1,0\n1,1,1,1\n2,1,2,1", "row 0 has 4 cells"),
        ("id,grid\n7,110111121,130100103", "the row's columns are not the header's"),
    ] {
        assert!(check(&[], file, "-1").contains(cause), "{file}");
    }
}

#[test]
fn text_between_grids_is_refused_and_shifts_no_rows() {
    let grid = "1 1 0\n1 1 1\n1 2 1";
    check(&[], &format!("{grid}\nthe next one\n{grid}\n2\n{grid}"), "3 -1 3 -1 3");
    check(&[], &format!("{grid}\na =\nb =\n\n{grid}\nc ="), "3 -1 3 -1");
}

#[test]
fn rows_left_over_put_the_answers_above_them_in_doubt() {
    let (even, lost) = ("1 1 1\n1 1 1\n1 1 1\n", "1 1 0\n1 2 1\n");
    let doubt = |file: String, answers: &str| {
        let messages = check(&[], &file, answers);
        let (_, rest) = messages.split_once("the answers from ")?;
        rest.split_once(" are in doubt").map(|(since, _)| since.to_owned())
    };
    assert_eq!(doubt(format!("{even}1 1 0\n1 1 1\n{even}"), "0 -1 -1").unwrap(), "line 1");
    assert_eq!(doubt(format!("<A>\n{lost}{even}{even}"), "3 2 0 -1").unwrap(), "line 2");
    assert_eq!(doubt(format!("{even}\n{lost}\n{even}"), "0 -1 0"), None);
}

const ONE_LINE: [&str; 6] = [
    "#########",
    "###/###/###",
    "#,#,#,#,#,#,#,#,#",
    "[[#,#,#],[#,#,#],[#,#,#]]",
    "grid = [[#, #, #], [#, #, #], [#, #, #]]",
    "{\"grid\":[[#,#,#],[#,#,#],[#,#,#]],\"id\":1}",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn one_slip_in_a_grid_a_line_costs_that_answer_at_most(
        indices in [0..Grid::COUNT, 0..Grid::COUNT, 0..Grid::COUNT],
        spelling in prop::sample::select(&ONE_LINE),
        line in 0..3_usize,
        at: prop::sample::Index,
        typed in "[]\\[{}(:=,; x\"-]?",
        lost in 0..2_usize,
    ) {
        let grids = indices.map(|index| Grid::from_index(index).unwrap());
        let mut lines = grids.map(|grid| spell(grid, spelling));
        let at = at.index(lines[line].len());
        lines[line].replace_range(at..at + lost, &typed);

        let ran = run(&[], lines.join("\n"));
        let mut expected = grids.map(|grid| grid.minimum_moves().to_string());
        // A slip in the first key is reported only once the next record names its grid.
        if ran.status == 1 && !ran.err.contains("`grid` is named here") {
            expected[line] = "-1".into();
        }
        prop_assert_eq!(ran.answers(), expected.join(" "), "{:?}", lines);
    }

    #[test]
    fn any_bytes_get_a_cause_for_each_refusal(
        bytes in prop_oneof![
            any::<Vec<u8>>(),
            prop::collection::vec(grid_like(), 0..20).prop_map(|lines| lines.join("\n").into()),
        ],
        header in prop::sample::select(&["", "a,grid\n", ",0,1,2\n", " a b c\n", "[110111121,\n"]),
        args in prop::sample::select(vec![&[][..], &["--find"]]),
    ) {
        let ran = run(args, [header.as_bytes(), &bytes].concat());
        if ran.status == 2 {
            prop_assert!(ran.err.contains("NUL") || ran.err.contains("--field"), "{}", ran.err);
            return Ok(());
        }
        let refused = ran.out.lines().filter(|&line| line == "-1").count();
        let is_note = |line: &str| line.contains(": skipped ");
        let is_cause = |line: &&str| line.contains(": line ") && !is_note(line);
        prop_assert_eq!(ran.err.lines().filter(is_cause).count(), refused);
        prop_assert_eq!(ran.status, i32::from(refused > 0 || ran.err.contains("but no grid")));
    }
}
