//! A header that has lost its line break stops the command, but text that resembles one does not.

use crate::{CELLS, check, expand, run};

const LETTERS: &str = "a,b,c,d,e,f,g,h,i";

#[track_caller]
fn check_stops(file: &str) {
    for separator in [",", ";", "\t", "|"] {
        let file = expand(file).replace(',', separator);
        let ran = run(&[], &file);
        assert_eq!((&*ran.out, ran.status), ("", 2), "{file}");
        assert!(ran.err.contains("line 1: the header runs into a row"), "{}", ran.err);
    }
}

#[test]
fn a_header_of_cells_that_runs_into_any_row_stops_the_command() {
    let from_one = "r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3";
    for top in [CELLS, from_one, &format!("# {CELLS}"), &format!("id,{CELLS}7,")] {
        for rows in ["<a>", "<a>\n<b>", "x,,,,,,,,\n<b>"] {
            check_stops(&[top, rows].concat());
        }
    }
    check_stops(&format!("name,{CELLS}Level 1,<a>\nLevel 2,<b>"));
}

#[test]
fn another_name_that_runs_into_a_row_of_cells_stops_the_command() {
    for top in [LETTERS, "c_1,c_2,c_3,c_4,c_5,c_6,c_7,c_8,c_9"] {
        for rows in ["<a>", "<a>\n<b>", "0,0,0,0,0,0,0,0,9"] {
            check_stops(&[top, rows].concat());
        }
    }
    for flags in [&[][..], &["-n"], &["--moves"]] {
        let saved = run(&[&["--format", "csv"], flags].concat(), "110111121").out;
        check_stops(&saved.replacen('\n', "", 1));
    }
}

#[test]
fn a_title_or_a_comment_may_mention_cells() {
    let spaced = CELLS.replace(',', " ");
    for title in [
        "Each of the levels that follow has its nine cells in the order from r0c0 to r2c2",
        "r0c0,top left",
        &format!("Columns: {CELLS},moves,,,,,,,,"),
        &format!("{CELLS} and so on"),
        &format!("The columns are {spaced}. Each line below is one grid."),
        &format!("# The columns are {spaced}. Each line below is one grid."),
        &format!("# {CELLS} (e.g. <a>)"),
    ] {
        check(&[], &format!("{title}\n{CELLS}\n<a>"), "3");
        check(&[], &format!("{title}\n<B>"), "4");
    }
}

#[test]
fn a_title_or_a_comment_may_end_with_an_example() {
    let start = "This file lists one grid on each line of it";
    for title in [
        format!("{start} such as 1 1 0 1 1 1 1 2 1"),
        format!("{start} e.g.1 1 0 1 1 1 1 2 1"),
        format!("{start} 3x3 1 1 0 1 1 1 1 2"),
        format!("{start} from r0c0 1 1 0 1 1 1 1 2"),
        format!("{start} in set2 1 2 3 4 5 6 7 8"),
        format!("Set2 1 1 0 1 1 1 1 2 1 {start}"),
        format!("# {LETTERS}<a>"),
    ] {
        check(&[], &format!("{title}\n<b>"), "4");
    }
}

#[test]
fn data_may_list_the_names_of_the_cells() {
    let names = format!("\"{}\"", CELLS.replace(',', "\", \""));
    check(&[], &format!(r#"{{"columns": ["id", {names}], "grid": [<a>]}}"#), "3");
    check(&[], &format!(r#"{{"from": "id,{CELLS}7,<b>,", "grid": [<a>]}}"#), "3");
    check(&[], &format!(r#"{{"from": "{LETTERS}<b>,", "grid": [<a>]}}"#), "3");
    check(&[], &format!("{CELLS},0,1,2,0,1,2,0,1,2\n<a>,<b>"), "3");
}
