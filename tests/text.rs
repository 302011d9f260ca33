//! `FromStr` reads grids as people write them, and refuses what is unclear.

mod common;

use common::spellings::{SPELLINGS, grid_like, spell};
use proptest::prelude::*;
use stone_moves::Grid;

#[test]
fn every_grid_survives_every_spelling() {
    for spelling in SPELLINGS {
        for grid in Grid::all() {
            let text = spell(grid, spelling);
            assert_eq!(text.parse(), Ok(grid), "{text}");
        }
    }
}

#[test]
fn pasted_grids_get_their_answers() {
    for (text, rows, answer) in [
        ("Input: grid = [[1,3,0],[1,0,0],[1,0,3]]", [[1, 3, 0], [1, 0, 0], [1, 0, 3]], 4),
        ("2026-12-25 10:30:01 case 2) = 110111121", [[1, 1, 0], [1, 1, 1], [1, 2, 1]], 3),
        ("000000009.0", [[0, 0, 0], [0, 0, 0], [0, 0, 9]], 18),
        ("[#[2,0,1],#[1,1,1],#[1,1,1]]", [[2, 0, 1], [1, 1, 1], [1, 1, 1]], 1),
        ("{\"grid\": 0.2e1 -0. 01 1 1 1 1 1 1", [[2, 0, 1], [1, 1, 1], [1, 1, 1]], 1),
    ] {
        let grid: Grid = text.parse().expect(text);
        assert_eq!((grid.rows(), grid.minimum_moves()), (rows, answer), "{text}");
    }
}

/// Parses a text with `@` for a grid of three moves, and `%` for the solved one.
fn moves(text: &str) -> Option<u8> {
    let text = text.replace('@', "[[1,1,0],[1,1,1],[1,2,1]]").replace('%', "111111111");
    text.parse().map(Grid::minimum_moves).ok()
}

const BAD_VALUES: [&str; 10] = [
    "11011112",
    "110111x21",
    "110/111/12",
    "[1,1,0]",
    "[1]",
    "[]",
    "None",
    "?",
    "'TBD'",
    "not known",
];

/// Two fields, in which `<` is the first one's name and `>` its value.
const PAIRS: [&str; 8] = [
    "< = >, goal = %",
    "<=> goal=%",
    "<: >\ngoal: %",
    "<: > goal: %",
    "goal = %; < = >",
    "{'<': >, 'goal': %}",
    r#"{"goal":%,"<":>}"#,
    "solve(<=>, goal=%)",
];

#[test]
fn a_value_named_grid_is_the_grid_whatever_it_holds() {
    for pair in PAIRS {
        for name in ["grid", "GRID"] {
            let text = pair.replace('<', name);
            assert_eq!(moves(&text.replace('>', "@")), Some(3), "{text}");
            for bad in BAD_VALUES.into_iter().chain(["9000", ""]) {
                assert_eq!(moves(&text.replace('>', bad)), None, "{text} {bad}");
            }
        }
    }
}

#[test]
fn with_no_such_name_a_second_value_is_refused_whatever_it_holds() {
    for pair in PAIRS {
        for value in BAD_VALUES.into_iter().chain(["@"]) {
            let text = pair.replace('<', "board").replace('>', value);
            assert_eq!(moves(&text), None, "{text}");
        }
    }
    for text in [
        "board= goal=%",
        "board:\ngoal: %",
        "None, goal = %",
        "{0: None, 1: %}",
        "id = 1234567, board = @",
        "[@, goal = %]",
        "[array(@, dtype=int), array(%, dtype=int)]",
        "grid = [array(@, dtype=int), array(%, dtype=int)]",
        "a = array(@, dtype=int), b = %",
        r#"{"note": "grid = %", "board": @}"#,
    ] {
        assert_eq!(moves(text), None, "{text}");
    }
}

#[test]
fn other_values_do_not_matter_beside_a_named_grid() {
    for text in [
        r#"{"note": "grid: %, :)", "grid": @, "tags": ["grid = %", "["]}"#,
        r#"{"parent": {"grid": %}, "grid": @, "0": {"grid": %}}"#,
        r#"{"grid": {"size": 3, "cells": @}, "goal": %}"#,
        "let grid: Grid = @; let goal: Grid = %;",
        "grid: list[list[int]] = @\ngoal = %",
        "grid := np.array(@, dtype=int), goal := %",
        "Input: grid = @\nOutput: 3\nExplanation: move a stone (twice",
    ] {
        assert_eq!(moves(text), Some(3), "{text}");
    }
}

#[test]
fn a_name_of_several_words_is_not_grid_beside_a_long_value() {
    for (text, answer) in [
        ("board = @, goal grid = %", None),
        ("goal grid = %, board = @", None),
        ("board = @ goal grid = %", None),
        ("board = '110/111/121', goal grid = %", None),
        ("Input: goal grid = %, board = @", None),
        ("level=info goal grid=% board=@", None),
        ("x = solve(goal grid = %, board = @)", None),
        ("my grid = 9000, goal = %", None),
        ("my grid = @, id = 1234567", None),
        ("grid = @, note = hard one grid = %", None),
        ("my grid = @, user = ann grid = %", None),
        ("grid = @, id = 7grid = %", None),
        ("x = subgrid = %, board = @", None),
        ("x = subgrid = %", None),
        ("x = goal_grid = %, start = None", None),
        ("id=7grid=%", None),
        ("Input: subgrid: %, board: null", None),
        ("Input: subgrid: Grid = %, board = @", None),
        ("Input: subgrid: @", Some(3)),
        ("Input: subgrid: 7, board: @", Some(3)),
        ("x = subgrid = %, grid = @", Some(3)),
        ("grid = @, subgrid = %", Some(3)),
        ("my grid = @, id = 123456, par = 3", Some(3)),
        ("grid = @, goal grid = %", Some(3)),
        ("goal grid = %, grid = @", Some(3)),
        ("goal grid: Grid = @, board = %", Some(3)),
        ("level=info grid=@ ts=1735000000", Some(3)),
        ("level: info grid: @ ts: 1735000000", Some(3)),
        ("solving grid = @, user = ann", Some(3)),
        ("2026-12-25 10:30:01 solving grid = @, user = ann", Some(3)),
        (">>> grid = @; goal = %", Some(3)),
    ] {
        assert_eq!(moves(text), answer, "{text}");
    }
}

#[test]
fn labels_short_numbers_and_keywords_are_no_values() {
    for text in [
        "Case 2: @",
        "Case #2: input: @",
        "Test 1: input: @",
        "Test 1, input: @",
        "Test 1: my first board: @",
        "Example 1:\nInput: @",
        "INFO:root:@",
        "25/12/2026: @",
        "Dec 25, 2026 10:30 board = @",
        "2026/12/25 10:30:01.123456 INFO board: @",
        "2026-12-25 10:30:01,123 - root - INFO - board: @",
        "at = 2026-12-25 10:30:01, board = @",
        "[src/main.rs:12:5] board = @",
        "A(:,:,2) = @",
        "A[0:3, 0:3, 1] = @",
        "board: Grid = @",
        "let board: [[u8; 3]; 3] = @;",
        "std::vector<std::vector<int>> board = @;",
        "id = 123456, board = @, score = -0.5",
        r#"{"id": 7, "in": {"board": @}, "moves": 3}"#,
        "@\nOutput: 3",
        "110/111/121: 3",
        "solve(7, board=@)",
        "x = tensor(@, device='cuda:0', grad_fn=<AddBackward0>)",
    ] {
        assert_eq!(moves(text), Some(3), "{text}");
    }
}

/// The text, the start of the message, and the offending part.
const REFUSED: &[(&str, &str, &str)] = &[
    ("[[1,1,1],[1,2,1],[1,1,1]]", "the grid holds 10 stones", "[[1,1,1],[1,2,1],[1,1,1]]"),
    ("[[1,1,1],[1,0,1],[1,1,1]]", "the grid holds 8 stones", "[[1,1,1],[1,0,1],[1,1,1]]"),
    ("x = 111111112", "the grid holds 10 stones", "111111112"),
    ("[[255,10,0],[0,0,0],[0,0,0]]", "the grid holds 265 stones", "[[255,10,0],[0,0,0],[0,0,0]]"),
    ("[[257,1,1],[1,1,1],[1,1,1]]", "cell (0,0) holds 257", "257"),
    ("[[-1,3,1],[1,1,1],[1,1,1]]", "cell (0,0) holds -1", "-1"),
    ("1 1 1 1 1 3 1 -1.0 1", "cell (2,1) holds -1", "-1.0"),
    ("1 1 1 1 1 1e3 1 1 1", "cell (1,2) holds 1000", "1e3"),
    (
        "[[99999999999999999999999,0,0],[0,0,0],[0,0,0]]",
        "a cell is out of",
        "99999999999999999999999",
    ),
    ("18446744073709551617 1 1 1 1 1 1 1 1", "a cell is out of range", "18446744073709551617"),
    ("[[1.5,0.5,1],[1,1,1],[1,1,1]]", "a cell is not a whole number", "1.5"),
    ("1.00000000000000000001 1 1 1 1 1 1 1 1", "a cell is not a whole", "1.00000000000000000001"),
    ("1e-1 1 1 1 1 1 1 1 1", "a cell is not a whole number", "1e-1"),
    ("[[1,1,O],[1,1,1],[1,2,1]]", "a cell is not a number", "O"),
    ("1 1 . 1 1 1 1 2 1", "a cell is not a number", "."),
    ("1 1 0e 1 1 1 1 2 1", "a cell is not a number", "0e"),
    ("1 1 - 0 1 1 1 1 2 1", "a cell is not a number", "-"),
    ("1 1 ０ 1 1 1 1 2 1", "a cell is not a number", "０"),
    ("[[1,1,0],[1,1,1],[1,2,1], ...]", "a cell is not a number", "..."),
    ("[[] [1 1 0] [1 1 1] [1 2 1]]", "a cell is not a number", "[]"),
    ("[]", "a cell is not a number", "[]"),
    ("1,1,,1,1,1,1,2,1", "a cell is empty", ",,"),
    ("1,1,0,,1,1,1,1,2,1", "a cell is empty", ",,"),
    (",1,1,0,1,1,1,1,2,1", "a cell is empty", ","),
    ("1|1|0||1|1|1|1|2|1", "a cell is empty", "||"),
    ("1\t1\t0\t\t1\t1\t1\t1\t2\t1", "a cell is empty", "0\t\t1"),
    ("[[,1,1,0],[1,1,1],[1,2,1]]", "a cell is empty", "[,"),
    ("((1,1,0),( ),(1,1,1),(1,2,1))", "a cell is empty", "( )"),
    ("[[1,1,1,1],[1,1],[1,1,1]]", "row 0 has 4 cells", "1,1,1,1"),
    ("1 1 0\n1 1\n1 1 2 1", "row 1 has 2 cells", "1 1"),
    ("1,1,0 1,1,1 1,2", "row 2 has 2 cells", "1,2"),
    ("1\n1\n0 1 1 1 1 2 1", "row 0 has 1 cell,", "1"),
    ("1,1;0,1,1,1;1,2,1", "row 0 has 2 cells", "1,1"),
    ("3 3,1 1,1", "row 0 has 2 cells", "3 3"),
    ("[[2,0],[1,1]]", "the grid has 2 rows", "[[2,0],[1,1]]"),
    ("1\n1\n0 1\n1\n1 1\n2\n1", "the grid has 7 rows", "1\n1\n0 1\n1\n1 1\n2\n1"),
    ("[[[1,1,0],[1,1,1]],[[1,2,1]]]", "the grid has 2 rows", "[[[1,1,0],[1,1,1]],[[1,2,1]]]"),
    ("[[1]]", "the grid has 1 number,", "[[1]]"),
    ("11011112", "the grid has 1 number,", "11011112"),
    ("1101/11/121", "the grid has 3 numbers", "1101/11/121"),
    ("110111121 110111121", "the grid has 2 numbers", "110111121 110111121"),
    ("1 1 0 1 1 1 1 2 1 3", "the grid has 10 numbers", "1 1 0 1 1 1 1 2 1 3"),
    ("", "the grid has 0 numbers", ""),
    ("grid = ", "the grid has 0 numbers", ""),
    ("x = [[1,1,0],[1,1,1],[1,2,1]", "a bracket is never closed", "[[1,1,0],[1,1,1],[1,2,1]"),
    ("[1,1,0],[1,1,1],[1,2,1]]", "a closing bracket matches no", "]"),
    ("case(1): 110111121)", "a closing bracket matches no", ")"),
    ("[[1,1,0),[1,1,1],[1,2,1]]", "a closing bracket matches no", ")"),
    ("[[1,1,0],[1,1,1],1,2,1]", "a number is not inside", "1"),
    ("110111121 =130100103", "the text holds a second value", "130100103"),
    ("a = 110/111/121, b =130100103", "the text holds a second value", "130100103"),
    ("f(f(1,1,0),f(1,1,1),f(1,2,2)):111111111", "the text holds a second value", "111111111"),
    ("a: [[1,3,0],[1,0,0],[1,0]], b:111111111", "the text holds a second value", "111111111"),
    ("a: [[1,x,0],[1,0,x],[1,0,3]], b:111111111", "the text holds a second value", "111111111"),
    ("a: 110111x21, b:111111111", "the text holds a second value", "111111111"),
    ("110/111/12:130100103", "the text holds a second value", "130100103"),
    ("grid: 11011112, id: 7", "the grid has 1 number,", "11011112,"),
    ("grid = 110111121, Grid =130100103", "the text names a second `grid`", "130100103"),
    ("9", "the grid has 1 number, with fewer than 9 digits, so a spreadsheet", "9"),
    ("333.0", "the grid has 1 number, with fewer than 9 digits, so a spreadsheet", "333.0"),
    ("1101111210", "the grid has 1 number, but", "1101111210"),
    ("1.1e8", "the grid has 1 number, but", "1.1e8"),
    ("110111121.5", "a cell is not a whole number", "110111121.5"),
    ("x = '1:1:0:1:1:1:1:2:1'", "a cell is not a number", ":"),
    ("-np.array([[1,1,0],[1,1,1],[1,2,1]])", "a cell is not a number", "-np.array"),
    ("[[1,1,0],−vec![1,1,1],[1,2,1]]", "a cell is not a number", "−vec!"),
    (
        "array([1,1,0,1,1,1,1,2,1], dtype=u8",
        "a bracket is never closed",
        "([1,1,0,1,1,1,1,2,1], dtype=u8",
    ),
    (r#"{"grid":null,"error":"x: `110111121`"}"#, "a cell is not a number", "null"),
    ("1,n/a,0,1,1,1,1,2,1", "a cell is not a number", "n/a"),
    ("[[1,1,0],-[1,1,1],[1,2,1]]", "a cell is not a number", "-"),
    ("[[1,1,0], - [1,1,1], [1,2,1]]", "a cell is not a number", "-"),
    ("-[[1,1,0],[1,1,1],[1,2,1]]", "a cell is not a number", "-"),
    ("[[1,1,0],*[1,1,1],[1,2,1]]", "a cell is not a number", "*"),
];

#[test]
fn unclear_text_is_refused_with_its_cause_and_place() {
    for &(text, cause, offending) in REFUSED {
        let error = text.parse::<Grid>().expect_err(text);
        let message = error.to_string();
        assert!(message.starts_with(cause), "{text}: {message}");
        assert_eq!(&text[error.span()], offending, "{text}");
        let quoted = format!(": `{}`", offending.replace('\n', "\\n").replace('\t', "\\t"));
        assert_eq!(message.ends_with(&quoted), !offending.is_empty(), "{message}");
    }
}

#[test]
fn parser_and_solvers_give_the_same_grid_error() {
    let cause = |text: &str| text.parse::<Grid>().unwrap_err().grid_error();
    assert_eq!(cause("222/222/222"), Grid::new([[2; 3]; 3]).err());
    assert_eq!(cause("[[2,0],[1,1]]"), Grid::from_rows(&[[2, 0], [1, 1]]).err());
    assert_eq!(cause("x"), None);
}

#[test]
fn unwrapping_an_error_shows_its_cause_and_text() {
    let shown = format!("{:?}", "1 x".parse::<Grid>().unwrap_err());
    assert_eq!(shown, r#"ParseGridError { cause: NotANumber, span: 2..3, excerpt: "x" }"#);
}

#[test]
fn long_offending_text_is_cut_between_characters() {
    let message = |text: String| text.parse::<Grid>().unwrap_err().to_string();
    assert!(message("é".repeat(20)).ends_with(&format!("`{}`", "é".repeat(20))));
    assert!(message("€".repeat(20)).ends_with(&format!("`{}...`", "€".repeat(13))));
    assert!(message("1 ".repeat(5000)).starts_with("the grid has 5000 numbers"));
    assert!(message("[".repeat(5000)).starts_with("the brackets are nested too deeply"));
}

#[test]
fn deep_labels_are_refused_as_too_deep() {
    for value in ["1", r#""110111121""#, "[[1,1,0],[1,1,1],[1,2,1]]"] {
        let text = format!("{}{value}{}", r#"{"a":"#.repeat(40), "}".repeat(40));
        let message = text.parse::<Grid>().unwrap_err().to_string();
        assert!(message.starts_with("the brackets are nested too deeply"), "{value}: {message}");
    }
}

/// Looking back over the run from each of its marks would take many minutes.
#[test]
fn a_million_marks_beside_a_grid_change_nothing() {
    for mark in ["=", ":", " ", "'", "= ", "\":", "= \"\\", "a "] {
        let run = mark.repeat(1_000_000);
        for text in [format!("1={run}, grid = 110111121"), format!("grid = 110111121, a={run}")] {
            assert_eq!(text.parse().map(Grid::minimum_moves), Ok(3), "{mark}");
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(20_000))]

    #[test]
    fn any_text_gives_a_grid_or_an_error_that_points_into_it(
        text in prop_oneof![
            grid_like(),
            any::<Vec<u8>>().prop_map(|bytes| String::from_utf8_lossy(&bytes).into()),
        ]
    ) {
        if let Err(error) = text.parse::<Grid>() {
            prop_assert!(text.get(error.span()).is_some());
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }

    #[test]
    fn losing_a_character_never_gives_another_grid(
        index in 0..Grid::COUNT,
        spelling in prop::sample::select(SPELLINGS),
        lost: prop::sample::Index,
    ) {
        let grid = Grid::from_index(index).unwrap();
        let mut text: Vec<char> = spell(grid, spelling).chars().collect();
        text.remove(lost.index(text.len()));
        prop_assert_eq!(String::from_iter(text).parse().unwrap_or(grid), grid);
    }
}
