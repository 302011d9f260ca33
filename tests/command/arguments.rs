//! Flags, output formats and exit status.

use serde_json::{Value, json};

use crate::oracle::{EVEN, breadth_first};
use crate::{command, expand, run};

#[test]
fn each_argument_gets_a_line() {
    let ran = run(&["[[1,1,0],[1,1,1],[1,2,1]]", "130/100/103"], "111111111");
    assert_eq!((&*ran.out, &*ran.err, ran.status), ("3\n4\n", "", 0));
}

#[test]
fn a_bad_argument_keeps_its_place() {
    let ran = run(&["-1,3,1,1,1,1,1,1,1", "110111121", "", "--format", "text"], "");
    assert_eq!((&*ran.out, ran.status), ("-1\n3\n-1\n", 1));
    assert!(ran.err.starts_with("stone-moves: argument 1: cell (0,0) holds -1"), "{}", ran.err);
    assert!(ran.err.ends_with("argument 3: the grid has 0 numbers, but needs exactly 9\n"));
}

#[test]
fn an_object_that_names_its_grid_reads_as_in_a_file() {
    for (json, answers) in [
        (r#"{"grid":null,"goal":<A>}"#, "-1"),
        ("{\"grid\":<A>,\r\n\"goal\":<B>,\"score\":NaN}", "3"),
        (r#" {"cases":[{"grid":<A>},null,{"grid":"130\/100\/103"}]}"#, "3 -1 4"),
        ("{'easy': <A>, 'hard': <B>}", "3 4"),
    ] {
        let ran = run(&["111111111", &expand(json)], "");
        assert_eq!(ran.answers(), format!("0 {answers}"));
        assert_eq!(run(&[], expand(json)).answers(), answers);
        assert_eq!(ran.err.starts_with("stone-moves: argument 2: "), answers.contains("-1"));
    }
    assert!(!run(&[&expand(r#"{"grid":null,"goal":<A>}"#)], "").err.contains("quotes"));
}

#[test]
fn a_grid_split_by_the_shell_gets_a_hint() {
    assert!(run(&["110", "111", "121"], "").err.ends_with("one pair of quotes\n"));
    assert_eq!(run(&["110111121"], "").err, "");
}

#[test]
fn plans_are_drawn_as_boards() {
    let expected = "\
1
  start           (0,0) to (0,1)
  2 0 1           1 1 1
  1 1 1           1 1 1
  1 1 1           1 1 1

-1

";
    assert_eq!(run(&["--moves", "201111111", "x"], "").out, expected);

    let longest = run(&["--moves", "900000000"], "").out;
    assert_eq!(longest.matches(" to ").count(), 18);
    assert!(longest.lines().all(|line| line.len() <= 80));
}

#[test]
fn csv_has_a_header_and_ends_each_row_with_the_count() {
    let cells = "r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2";
    assert_eq!(
        run(&["--format", "csv"], "210111111\n210111112").out,
        format!("{cells},moves\n2,1,0,1,1,1,1,1,1,2\n,,,,,,,,,-1\n")
    );
    let plan = "\"(0,0) to (0,1); (0,1) to (0,2)\"";
    assert_eq!(
        run(&["--format", "csv", "--moves", "210111111", "x"], "").out,
        format!("{cells},plan,moves\n2,1,0,1,1,1,1,1,1,{plan},2\n,,,,,,,,,,-1\n")
    );
}

#[test]
fn json_has_an_object_a_line() {
    let out = run(&["--format", "json", "--moves", "201111111", "\\"], "").out;
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let plan = json!([{"from": [0, 0], "to": [0, 1]}]);
    let good = json!({"grid": [[2, 0, 1], [1, 1, 1], [1, 1, 1]], "moves": 1, "plan": plan});
    let error = "argument 2: a cell is not a number: `\\`";
    assert_eq!(lines, [good, json!({"grid": null, "moves": -1, "error": error})]);

    let plain = run(&["--format", "json", "111111111"], "").out;
    assert_eq!(plain, "{\"grid\":[[1,1,1],[1,1,1],[1,1,1]],\"moves\":0}\n");
}

#[test]
fn all_exports_the_whole_table_in_index_order() {
    let rows = breadth_first(EVEN).into_iter().map(|(rows, answer)| {
        let cells = rows.as_flattened().iter().chain([&answer]);
        cells.map(u8::to_string).collect::<Vec<_>>().join(",")
    });
    let ran = run(&["--all", "--format", "csv"], "");
    assert!(ran.out.starts_with("r0c0,") && ran.out.lines().skip(1).eq(rows));
    assert_eq!(ran.status, 0);
}

#[test]
fn a_file_is_read_in_place_of_standard_input() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/one grid.txt");
    std::fs::write(path, "110111121\n").unwrap();
    assert_eq!(run(&["--file", path], "130100103").out, "3\n");
    assert_eq!(run(&["--file", "-"], "130100103").out, "4\n");
    assert!(run(&[path], "").err.contains("put --file before it"));
    assert!(!run(&["no such file.csv"], "").err.contains("--file"));
}

#[test]
fn a_file_name_may_start_with_a_minus_sign() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    for name in ["-1.txt", "-x.txt"] {
        std::fs::write(format!("{folder}/{name}"), "110111121\n").unwrap();
        let output = command(&["--file", name]).current_dir(folder).output().unwrap();
        assert_eq!(output.stdout, b"3\n");
    }
}

#[test]
fn usage_errors_and_unreadable_files_exit_with_two() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    for (args, named) in [
        (&["--all", "111111111"][..], "--all"),
        (&["--all", "--file", "x"], "--file"),
        (&["--file", "x", "111111111"], "--file"),
        (&["--find", "111111111"], "--find"),
        (&["-n", "111111111"], "--line-number"),
        (&["-n", "--all"], "--line-number"),
        (&["--find", "--field", "board"], "--field"),
        (&["--field", ""], "--field"),
        (&["--skip-lines", "-1"], "--skip-lines"),
        (&["--format", "xml"], "xml"),
        (&["--mvoes"], "--mvoes"),
        (&["--file", "no such file"], "cannot read no such file"),
        (&["--file", folder], folder),
    ] {
        let ran = run(args, "");
        assert_eq!((&*ran.out, ran.status), ("", 2), "{args:?}");
        assert!(ran.err.contains(named), "{}", ran.err);
    }
}

#[test]
fn help_names_each_cause_of_status_1() {
    let help = run(&["--help"], "").out;
    assert!(help.contains("1 for a refused grid, a doubt, or text with no grid"), "{help}");
}
