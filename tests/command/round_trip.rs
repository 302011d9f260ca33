//! Whatever the command prints as CSV or JSON reads back to the same answers.

use proptest::prelude::*;
use serde_json::Value;
use stone_moves::Grid;

use crate::common::seeded;
use crate::common::spellings::{grid_like, matching};
use crate::{check, run};

#[test]
fn the_whole_table_reads_back() {
    for format in ["csv", "json"] {
        let args = ["--moves", "--format", format];
        let printed = run(&[&args[..], &["--all"]].concat(), "").out;
        assert!(run(&args, &printed).out == printed, "{format}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn json_output_deserializes_to_the_librarys_types() {
    #[derive(serde::Deserialize)]
    struct Answer {
        grid: Option<Grid>,
        plan: Option<Vec<stone_moves::Move>>,
    }

    let read = |line: &str| serde_json::from_str::<Answer>(line).unwrap();
    let printed = run(&["--all", "--format", "json", "--moves"], "").out;
    assert_eq!(printed.lines().count(), usize::from(Grid::COUNT));
    for (answer, grid) in printed.lines().map(read).zip(Grid::all()) {
        assert_eq!((answer.grid, answer.plan), (Some(grid), Some(grid.moves().collect())));
    }

    let refusal = read(&run(&["--format", "json", "--moves", "x"], "").out);
    assert_eq!((refusal.grid, refusal.plan), (None, None));
}

/// Users store this output, so these lines never change.
#[test]
fn version_1_of_the_output_reads_back() {
    let csv = "r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2,plan,moves\n,,,,,,,,,,-1\n\
        2,1,0,1,1,1,1,1,1,\"(0,0) to (0,1); (0,1) to (0,2)\",2\n1,1,1,1,1,1,1,1,1,\"\",0\n";
    check(&[], csv, "-1 2 0");
    let json = r#"{"grid":null,"moves":-1,"error":"line 1: a bracket is never closed: `[[1,1,0],[1,1,1],[1,2,1]`"}
{"grid":[[2,1,0],[1,1,1],[1,1,1]],"moves":2,"plan":[{"from":[0,0],"to":[0,1]},{"from":[0,1],"to":[0,2]}]}
{"grid":null,"moves":-1,"error":"line 3: the text goes on after a grid, with `=` or `:`: ` = 130100103`"}
{"grid":null,"moves":-1,"error":"line 4: a cell is not a number: `x`"}
{"grid":[[1,1,0],[1,1,1],[1,2,1]],"moves":3}"#;
    check(&[], json, "-1 2 -1 -1 3");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn answers_and_refusals_read_back(
        grids in prop::collection::vec(
            prop_oneof![
                (0..Grid::COUNT).prop_map(|index| Grid::from_index(index).unwrap().to_string()),
                grid_like(),
                matching(r#"(110111121|\[\[1,1,0\],\[1,1,1\],\[1,2,1\]\]|[]\[{}"'\\:,x]| # | // |"error":"){1,5}"#),
            ],
            1..8,
        ),
        format in prop::sample::select(&["csv", "json"]),
        plans: bool,
    ) {
        let grids: Vec<&str> = grids.iter().map(String::as_str).collect();
        let first = run(&[&["--"], &grids[..]].concat(), "");
        let flags = ["--format", format, "--moves"];
        let printed = run(&[&flags[..2 + usize::from(plans)], &["--"], &grids].concat(), "").out;

        let mut files = vec![printed.clone()];
        if format == "json" {
            // As other programs pass it on.
            let list = Value::from_iter(printed.lines().map(|line| line.parse::<Value>().unwrap()));
            files.push(list.as_array().unwrap().iter().map(|line| format!("{line:#}\n")).collect());
            if first.out.lines().any(|answer| answer != "-1") {
                files.extend([list.to_string(), format!("{list:#}")]);
            }
        }
        for file in files {
            let second = run(&[], &file);
            prop_assert_eq!((&second.out, second.status), (&first.out, first.status), "{}", file);
        }
    }
}
