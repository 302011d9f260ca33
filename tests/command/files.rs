//! Files as editors, spreadsheets, pandas and NumPy save them, whole and damaged.

use proptest::prelude::*;
use stone_moves::Grid;

use crate::common::seeded;
use crate::common::spellings::{GRID_LIKE, SPELLINGS, spell};
use crate::run;

/// The answers on one line.
fn answers(input: impl AsRef<[u8]>) -> String {
    run(&[], input).out.lines().collect::<Vec<_>>().join(" ")
}

fn encodings(text: &str) -> [Vec<u8>; 6] {
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    [
        text.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&format!("  {text}"), u16::to_le_bytes),
        utf16(&format!("  {text}"), u16::to_be_bytes),
    ]
}

#[test]
fn every_grid_survives_every_spelling() {
    let expected = run(&["--all", "--format", "csv"], "").out;
    for spelling in SPELLINGS {
        let file: Vec<String> = Grid::all().map(|grid| spell(grid, spelling.trim_end())).collect();
        let ran = run(&["--format", "csv"], file.join("\n"));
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
    assert_eq!(
        answers(";;;;\n;1;1;0;\n;1;1;1;\n;1;2;1;\n\"\",\"\"\n \t\n;1;3;0;1;0;0;1;0;3;;"),
        "3 4"
    );
    let empty = run(&[], "");
    assert_eq!((&*empty.out, &*empty.err, empty.status), ("", "", 0));
}

#[test]
fn titles_and_headers_on_top_are_skipped_with_a_note() {
    for title in [
        "Stones",
        "Table 1",
        "# a,b,c",
        "sep=;",
        "3x3 grids (from the top 100)",
        "Exported 2026-12-25 10:30:00",
        "Saved on 25/12/2026 10:30:00",
        "Rows: 3",
        "# 2 grids, 9 stones each",
        "Part 1 of 3",
        "col 1,col 2,col 3",
        "r0c0;r0c1;r0c2",
        "|---|---|---|",
        "0,1,2",
        "\"0\"\t\"1\"\t\"2\"",
    ] {
        let ran = run(&[], format!("Heading\n\n{title}\n1,1,0\n1,1,1\n1,2,1\n"));
        assert_eq!((&*ran.out, ran.status), ("3\n", 0), "{title}");
        assert!(ran.err.ends_with("line 3: skipped as a title or header\n"), "{title}");
    }
    assert_eq!(answers("0,1,2,3,4,5,6,7,8\n1,1,0,1,1,1,1,2,1\n"), "3");
    // As a row, this header would make a good grid that nobody wrote.
    assert_eq!(answers("0,1,2\n1,1,1\n1,1,1\n1,1,2\n"), "-1");
    assert_eq!(answers("0\n110111121\n130100103\n"), "3 4");
    assert_eq!(
        answers(format!("0,1,2\n{}", "1,1,0\n1,1,1\n1,2,1\n".repeat(9000))),
        ["3"; 9000].join(" ")
    );
}

#[test]
fn a_first_row_that_looks_like_a_header_is_kept() {
    assert_eq!(answers("0,1,2\n1,1,1\n1,1,1\n1,1,0\n1,1,1\n1,2,1\n"), "2 3");
    assert_eq!(answers("0,1,2\n1,1,1\n1,1,2\n"), "-1");
    assert_eq!(answers("0,1,2\n"), "-1");
    assert_eq!(answers("0,1,2\n1,1,1\n1,1,1\n".repeat(9000)), ["2"; 9000].join(" "));
    assert_eq!(answers("0\n2\n1\n1\n1\n1\n1\n1\n1\n"), "1");
}

#[test]
fn a_damaged_grid_is_neither_skipped_nor_joined_to_the_next() {
    for damaged in [
        "[[1,1,O],[1,1,1],[1,2,1]]",
        "[[a,b,c],[d,e,f],[g,h,i]]",
        "Input: grid = [[1,1,0],[1,1,1],[1,2,1]",
        "[[1,1,0],[1,1,1],",
        "[[1,1,0],[1,1,1],[1,2,1]]]",
        "[[1,1,0],[1,1,1],[1,2,1]] gives: 3",
        "[[2,0],[1,1]]",
        "[[1]]",
        "grid = []",
        "]",
        "x,1,0,1,1,1,1,2,1",
        "0 1 2 3 4 5 6 7 8",
        "1 1 0 1 1 1 1 2",
        "1 1 0 1 1 1",
        "grid 11O111121",
        "grid = 11011112",
        "grid = 110/111/12",
        "grid = 01 01 00 01 01 01 01 02",
        "nan nan 0\n1 1 1\n1 2 1",
        "1 one 0\n1 1 1\n1 2 1",
        "Input: grid = 1 1 O\n1 1 1\n1 2 1",
        "one,1,0\n1,1,1\n1,2,1",
        "1,1,0\na,b,c\n1,2,1",
        "1,,0\n1,1,1\n1,2,1",
        "1 1\n0 1 1 1\n1 2 1",
        "1 1 0\n1 1 1 1 1\n1 2 1",
        "11O\n111\n121",
        "11\n111\n121",
        "1 1 0\n1 1 1\n",
        "1\n1\n0\n1\n10\n1\n1\n2\n1",
        "[1,1,0\n[1,1,1]\n[1,2,1]",
        "[[1 1 0]\n [1 1 1]\n [1 2 1]",
        "[[1,1,0],\n[1,1,1],\n[1,2,1],\n[0,0,0]]",
        "[\n  [1,1,0],\n  [1,1,1],\n  [1,2,1],\n  [0,0,0],\n  [0,0,0]\n]",
        "1 1 \u{0}\u{1b}[2J 1 1 1 1 2 1",
    ] {
        for next in ["130100103", "[[1,3,0],\n[1,0,0],\n[1,0,3]]", "x = 1 3 0\n1 0 0\n1 0 3"] {
            let ran = run(&[], format!("{damaged}\n{next}\n"));
            assert_eq!((&*ran.out, ran.status), ("-1\n4\n", 1), "{damaged} then {next}");
            assert!(ran.err.starts_with("stone-moves: line 1: "), "{}", ran.err);
            assert_eq!(ran.err.matches(char::is_control).count(), 1, "{}", ran.err);
        }
    }
}

#[test]
fn a_short_line_never_borrows_from_the_next() {
    for cut in 1..9 {
        let (short, next) = "1 1 0 1 1 1 1 2 1".split_at(2 * cut);
        assert_eq!(answers(format!("{short}\n{next}\n130100103")), "-1 -1 4", "{short}");
    }
}

#[test]
fn text_between_grids_is_refused_and_shifts_no_rows() {
    let grid = "1 1 0\n1 1 1\n1 2 1";
    assert_eq!(answers(format!("{grid}\nnext one\n{grid}\n2\n{grid}")), "3 -1 3 -1 3");
    assert_eq!(answers(format!("{grid}\na =\nb =\n\n{grid}\nc =")), "3 -1 3 -1");
    assert_eq!(answers(format!("1 1 0\nsome text\n{grid}")), "-1 -1 3");
}

#[test]
fn extra_columns_are_refused_by_name() {
    for (table, columns) in [
        (",0,1,2\n0,1,1,0\n1,1,1,1\n2,1,2,1", "4 columns, but needs exactly 3"),
        ("   a  b  c\n0  1  1  0\n1  1  1  1\n2  1  2  1", "4 columns, but needs exactly 3"),
        ("id,n,a,b,c\nx,0,1,1,0\ny,1,1,1,1\nz,2,1,2,1", "5 columns, but needs exactly 3"),
        (",0,1,2,3,4,5,6,7,8\n0,1,1,0,1,1,1,1,2,1", "10 columns, but needs exactly 9"),
        (",grid\n0,110111121", "2 columns, but needs exactly 1"),
    ] {
        let ran = run(&[], table);
        assert_eq!((&*ran.out, ran.status), ("-1\n", 1), "{table}");
        assert!(ran.err.contains(&format!("line 2: the grid has {columns}")), "{}", ran.err);
        assert!(ran.err.contains("extra column, such as a data frame's index"));
    }
    for no_table in ["1 1 0 1\n1 1 1\n1 2 1", "[1,1,0,1,1,1,1,2,1,0]", "1 1 1 1 1 1 1 1 2"] {
        assert!(!run(&[], no_table).err.contains("column"), "{no_table}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_get_answers_and_a_cause_for_each_refusal(
        bytes in prop_oneof![
            any::<Vec<u8>>(),
            prop::collection::vec(GRID_LIKE, 0..20).prop_map(|lines| lines.join("\n").into()),
        ]
    ) {
        let ran = run(&[], bytes);
        let refused = ran.out.lines().filter(|&line| line == "-1").count();
        prop_assert_eq!(ran.status, i32::from(refused > 0));
        prop_assert_eq!(ran.err.lines().filter(|line| !line.ends_with("header")).count(), refused);
    }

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
        prop_assert_eq!(answers(&encodings(&file.join("\n"))[encoding]), expected.join(" "));
    }
}
