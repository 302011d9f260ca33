//! Undamaged files, as editors, spreadsheets and programs save them.

use proptest::prelude::*;
use serde_json::{Value, json};
use stone_moves::Grid;

use crate::common::seeded;
use crate::common::spellings::{SPELLINGS, spell};
use crate::{check, expand, run};

fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

#[test]
fn a_file_in_any_one_spelling_is_read() {
    let grids = || Grid::all().step_by(23);
    let expected: String = grids().map(|grid| format!("{}\n", grid.minimum_moves())).collect();
    for spelling in SPELLINGS {
        let ran = run(
            &[],
            Vec::from_iter(grids().map(|grid| spell(grid, spelling.trim_end()))).join("\n"),
        );
        assert!(ran.out == expected && ran.status == 0, "{spelling}");
    }
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_answers_and_line_numbers() {
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = "Größe\n1 1 0\n1 1 1\n1 2 1\n\n\n1 1\n\n130100103\n".replace('\n', ending);
        for bytes in encodings(&text) {
            let ran = run(&[], bytes);
            assert_eq!(ran.out, "3\n-1\n4\n", "{ending:?}");
            assert!(ran.err.contains("line 7: the grid has 2 numbers"), "{}", ran.err);
        }
    }
}

#[test]
fn empty_rows_and_margins_are_no_grids() {
    check(&[], ";;;;\n;1;1;0;\n;1;1;1;\n;1;2;1;\n\"\",\"\"\n \t\n;1;3;0;1;0;0;1;0;3;;", "3 4");
    let empty = run(&[], "");
    assert_eq!((&*empty.out, &*empty.err, empty.status), ("", "", 0));
}

#[test]
fn titles_and_headers_on_top_are_skipped_with_a_note() {
    for title in [
        "Stones",
        "Table 1",
        "Report 1/5/2024",
        "3 x 3 grids",
        "None solved yet",
        "25/12/2026",
        "From 01/05/2024 to 07/05/2024",
        "Export 20261225",
        "Sample grid data",
        ",Stones,",
        "Puzzles 100 to 200",
        "sep=;",
        "3x3 grids (from the top 100)",
        "Exported 2026-12-25 10:30:00",
        "Saved on 25/12/2026 10:30:00",
        "Rows: 3",
        "2 grids, 9 stones each",
        "Part 1 of 3",
        "col 1,col 2,col 3",
        "r0c0;r0c1;r0c2",
        "0,1,2",
    ] {
        let notes = check(&[], &format!("Heading\n\n{title}\n1,1,0\n1,1,1\n1,2,1\n"), "3");
        let note =
            format!("line 3: skipped as a title or header: `{}`\n", title.trim_matches([',', ';']));
        assert!(notes.ends_with(&note), "{notes}");
    }
}

#[test]
fn text_with_no_grid_is_an_error_unless_it_is_comments_or_a_header() {
    for text in ["Hello", "<grid>110111121</grid>\n<grid>130100103</grid>", "<td>1</td><td>1</td>"]
    {
        assert_eq!(run(&[], text).status, 1, "{text}");
        assert_eq!(run(&["--find"], text).status, 1, "{text}");
    }
    for text in ["# nothing yet", "a,b,c", "grid", ",0,1,2", "0 1 2 3 4 5 6 7 8"] {
        check(&[], text, "");
    }
}

#[test]
fn comments_are_dropped_wherever_they_stand() {
    for mark in ["#", "//"] {
        for file in [
            "% first\n1,1,0\n1,1,1\n1,2,1\n\n% second\n1,3,0\n1,0,0\n1,0,3\n",
            "1,1,0\n% see note 1\n1,1,1 % middle\n1,2,1\n1,3,0\n1,0,0\n1,0,3\n",
            "<A>  % easy\n<b> % harder\n",
            "[ % all\n<A>, % easy\n% more\n<B>\n]",
            "#1: <A>\nCase #2: <B>\n",
            "{'note': 'a % b', 'grid': <A>}\n{\"grid\": <B>, \"note\": \"1 % 2\"}",
        ] {
            assert_eq!(check(&[], &file.replace('%', mark), "3 4"), "");
        }
    }
}

#[test]
fn a_grid_in_a_comment_gets_no_answer() {
    assert_eq!(check(&[], "<A>\n# <B>\n// grid = <B>\n<a> # was <b>", "3 3"), "");
}

#[test]
fn a_line_that_starts_with_a_bracket_or_gives_grid_a_value_is_no_title() {
    for first in [r#"{"version": 1}"#, "(draft)", "Grid: to do", "solve(grid=x)", "x = None"] {
        check(&[], &format!("{first}\n<B>"), "-1 4");
    }
}

#[test]
fn a_title_with_commas_is_no_header_for_brackets() {
    for row in ["[<a>]", "<A>"] {
        check(&[], &format!("a,b,c,d,e,f,g,h,i\n{row}\n[<A>,<B>]"), "3 3 4");
    }
    check(&[], "Easy, by Ann\n[110111121, 130100103]", "3 4");
}

#[test]
fn an_empty_row_is_a_record_only_among_grids_on_single_lines() {
    for empty in [",,,,,,,,", ";;", "||", "\t\t"] {
        check(&[], &format!("{empty}\n<a>\n{empty}\n\n{empty}\n<b>\n{empty}"), "-1 3 -1 -1 4");
        check(&[], &format!("My puzzles\n{empty}\n<a>"), "3");
        check(&[], &format!("<a>\n{empty}\n1 3 0\n1 0 0\n1 0 3\n{empty}\n<a>"), "3 4 3");
    }
    check(&[], ",,,,,,,,,\n,<a>", "3");
    check(&[], "<a>\n\"\"\n<b>\n\"\",\"\"", "3 -1 4 -1");
}

#[test]
fn a_value_named_grid_is_the_grid() {
    check(&[], "grid = 11011112, goal = 111111111\nstart = <A>, Grid = <B>", "-1 4");
    check(&[], "times = [1, 2, 3, 4, 5, 6], subgrid = <A>", "-1");
}

#[test]
fn a_json_list_is_read_however_it_is_laid_out() {
    let [a, b] = ["<A>", "<B>"].map(|grid| expand(grid).parse::<Value>().unwrap());
    let flat = expand("[[<a>],[<b>]]").parse().unwrap();
    for (list, answers) in [
        (json!([a, b]), "3 4"),
        (flat, "3 4"),
        (json!(["110111121", "130/100/103", "1,1,0,1,1,1,1,2,1"]), "3 4 3"),
        (json!([{"grid": a, "id": 1}, {"grid": b, "id": 2}]), "3 4"),
        (json!([{"a": "x, y", "grid": a}, {"a": 2, "grid": null}]), "3 -1"),
        (json!([a, [[1]], null, b]), "3 -1 -1 4"),
        (json!([null, a, b]), "-1 3 4"),
    ] {
        let indented = format!("{list:#}");
        let unindented: Vec<&str> = indented.lines().map(str::trim_start).collect();
        let members: Vec<String> = list.as_array().unwrap().iter().map(Value::to_string).collect();
        for file in [
            list.to_string(),
            list.to_string().replace(',', ", "),
            indented.replace("  ", "\t"),
            unindented.join("\n"),
            format!("[\n{}\n]", members.join(",\n")),
            format!("[{}]", members.join(",\n ")),
            format!("grids = {indented};"),
            indented.clone(),
        ] {
            check(&[], &format!("{file}\n111111111"), &format!("{answers} 0"));
        }
    }
}

#[test]
fn a_numpy_stack_is_a_list() {
    let stack = "[[[1 1 0]\n  [1 1 1]\n  [1 2 1]]\n\n [[1 3 0]\n  [1 0 0]\n  [1 0 3]]]\n";
    check(&[], stack, "3 4");
    check(&[], &stack.replace("\n  ", "\n").replace("\n ", "\n"), "3 4");
    check(&[], "[[1 1 0 1 1 1 1 2 1]\n [1 3 0 1 0 0 1 0 3]\n [1 1 1 1 1 1 1 1 1]]", "3 4 0");
}

#[test]
fn skip_lines_skips_that_many_and_no_more() {
    check(&["--skip-lines", "1"], "0,1,2\n0,0,0\n0,1,5\n", "-1");
    check(&["--skip-lines", "0"], "Stones\n130100103\n", "-1 4");
    check(&["--skip-lines", "3"], "<A>\n\n# c\n# d\n<B>", "4");
    assert!(check(&["--skip-lines", "2"], "a\n\nc\n", "-1").contains("line 3: "));
    check(&["--skip-lines", "1", "--find"], "<A>\n<B>", "4");
}

#[test]
fn skip_lines_still_takes_a_header_that_names_the_grid() {
    for (rest, answers) in [
        ("id,grid\n1,110111121", "3"),
        (",\n\nid,grid\n1,110111121", "3"),
        ("   id  grid\n0   1  110111121", "3"),
        ("Sample grid data\n110111121", "-1 3"),
        ("0,1,2,3,4,5,6,7,8\n<a>", "-1 3"),
        (",,\n,<a>", "-1 3"),
        ("# a grid\n,\n<a>", "-1 3"),
        ("\"\"", "-1"),
    ] {
        check(&["--skip-lines", "1"], &format!("(draft)\n{rest}"), answers);
    }
}

#[test]
fn find_reads_statements_tests_and_source_code() {
    let statement = "Take a 3 * 3 board.\nInput: grid = <A>\nOutput: 3\nMove (2,1) to (2,2).\n";
    let source = "#[test]\nfn spreads() {\n    assert_eq!(solve(vec![vec![1, 1, 0],\n        \
        vec![1, 1, 1], vec![1, 2, 1]]), 3);\n    \
        assert_eq!(solve([[1, 1, 1], [1, 2, 1], [1, 1, 1]]), -1);\n}\n";
    check(&["--find"], statement, "3");
    check(&["--find"], "<A>\n3\n\n<B> -> 4\n", "3 4");
    check(&["--find"], "{\"cases\": [{\"in\": <A>}, {\"in\": <B>}]}", "3 4");
    check(&["--find"], "eq(3, f(new int[][]{{1,1,0},{1,1,1},{1,2,1}}));", "3");
    assert!(check(&["--find"], source, "3 -1").contains("line 5: the grid holds 10"));
}

#[test]
fn a_label_may_have_brackets_and_colons() {
    for label in [
        "A(:,:,%) =",
        "ans(:,:,%,1) =",
        "A[0:3, 0:3, %] =",
        "[10:11:1%] grid =",
        "[src/main.rs:%:5] grid =",
        "let g%: [[u8; 3]; 3] =",
        "Test (level: %):",
        "[10%/250]:",
    ] {
        let [first, second] = ["1", "2"].map(|number| label.replace('%', number));
        let stack =
            format!("{first}\n\n 1 1 0\n 1 1 1\n 1 2 1\n\n\n{second}\n\n 1 3 0\n 1 0 0\n 1 0 3");
        check(&[], &stack, "3 4");
        check(&[], &format!("{first}\n<A>\n{second}\n<B>\n"), "3 4");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn spellings_mix_in_one_file_in_any_encoding(
        grids in prop::collection::vec((0..Grid::COUNT, prop::sample::select(SPELLINGS)), 1..20),
        encoding in 0..4_usize,
    ) {
        let (mut file, mut expected) = (Vec::new(), Vec::new());
        for (index, spelling) in grids {
            let grid = Grid::from_index(index).unwrap();
            file.push(spell(grid, spelling));
            expected.push(grid.minimum_moves().to_string());
        }
        let ran = run(&[], &encodings(&file.join("\n"))[encoding]);
        prop_assert_eq!(ran.answers(), expected.join(" "));
    }
}
