//! The samples and the script in `docs/command.md` do what it says.

use proptest::prelude::*;
use serde_json::json;
use stone_moves::Grid;

use crate::common::seeded;
use crate::common::spellings::{grid_like, matching};
use crate::{CELLS, check, check_doubt, run};

const MANUAL: &str = include_str!("../../docs/command.md");

fn blocks(language: &str) -> impl Iterator<Item = &'static str> {
    let fenced = MANUAL.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.split_once('\n'))
        .filter(move |(tag, _)| tag.trim() == language)
        .map(|(_, text)| text)
}

#[test]
fn each_sample_file_gives_three_and_four() {
    let samples = Vec::from_iter(["text", "csv", "json"].into_iter().flat_map(blocks));
    assert_eq!(samples.len(), 6);
    for sample in samples {
        check(&[], sample, "3 4");
    }
}

/// The cells of each row of the table with this first title.
fn table(title: &str) -> Vec<Vec<&'static str>> {
    let (_, rest) = MANUAL.split_once(&format!("\n| {title} |")).unwrap();
    let cells = |row: &'static str| Some(row.strip_prefix("| ")?.strip_suffix(" |")?.split(" | "));
    rest.lines().skip(2).map_while(cells).map(Vec::from_iter).collect()
}

#[test]
fn each_sample_in_a_table_gives_what_it_says() {
    let [objects, rows] = ["An object that", "A row under `id,grid`"].map(table);
    assert_eq!((objects.len(), rows.len()), (6, 6));
    for row in objects {
        let sample = row[2].trim_matches('`').replace(":A", ":<A>");
        check(&[], &sample, &row[3].replace(',', ""));
    }
    for row in rows {
        for sample in row[0].split('`').skip(1).step_by(2) {
            let answers = format!("{} 4", row[1]).replace("nothing ", "");
            check(&[], &format!("id,grid\n{sample}\n2,130100103"), &answers);
        }
    }
}

#[test]
fn each_sample_of_quotes_gives_what_it_says() {
    let rows = table("Rows under `grid→note`");
    assert_eq!(rows.len(), 6);
    for row in rows {
        let sample = row[0].trim_matches('`').replace('A', "<A>").replace('B', "<B>");
        let file = format!("grid→note⏎{sample}").replace('→', "\t").replace('⏎', "\n");
        let gives = row[1].replace(',', "");
        match gives.strip_suffix(" in doubt") {
            Some(answers) => check_doubt(&[], &file, answers, 2),
            None => check(&[], &file, &gives),
        };
    }
}

#[test]
fn a_string_does_not_make_its_json_line_a_header() {
    for string in [r#"},grid,\"1"#, ";],Grid,'="] {
        check(&[], &format!("{{\"grid\": \"{string}\"}}\n{{\"grid\": \"130100103\"}}"), "-1 4");
    }
}

/// Any text, but mostly what could pass for a header, a comment, a list or a record.
fn any_string() -> impl Strategy<Value = String> {
    let words = r"grid|r0c0|110111121|\[110111121,130100103\]| # | // |\{.grid.:";
    let pieces = matching(&format!(r#"({words}|[]\[{{}}()"'\\,;|:=\t\r\n\x00 ]){{0,8}}"#));
    prop_oneof![1 => any::<String>(), 1 => grid_like(), 4 => pieces]
}

#[test]
fn a_json_line_that_holds_the_commands_own_output_gives_one_answer() {
    let mut strings = Vec::new();
    for format in ["text", "csv", "json"] {
        for flags in [&[][..], &["-n"], &["--moves"]] {
            let ran = run(&[&["--format", format], flags].concat(), "110111121\nx\n130100103");
            strings.extend([ran.out, ran.err]);
        }
    }
    // pandas adds an index, and ends the header with a cell's name.
    strings.push(format!(",{CELLS}\n0,1,1,0,1,1,1,1,2,1\n"));
    for string in strings {
        for string in ["\n", "\r\n", " ", ""].map(|ending| string.replace('\n', ending)) {
            for separator in [",", ";", "\t", "|", " "] {
                let string = string.replace(',', separator);
                let line = json!({"grid": string});
                let ran = run(&[], format!("{line}\n{{\"grid\":\"130100103\"}}\n{line}"));
                let answer = answer(&string);
                assert_eq!(ran.answers(), format!("{answer} 4 {answer}"), "{line}");
                assert_eq!(ran.status, i32::from(answer < 0), "{line}");
            }
        }
    }
}

fn answer(string: &str) -> i32 {
    string.parse().map_or(-1, |grid: Grid| grid.minimum_moves().into())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_json_line_with_any_string_gives_one_answer(
        strings in prop::collection::vec(any_string(), 1..8),
    ) {
        let file = String::from_iter(strings.iter().map(|it| format!("{}\n", json!({"grid": it}))));
        let answers = String::from_iter(strings.iter().map(|it| format!("{}\n", answer(it))));
        prop_assert_eq!(run(&[], &file).out, answers, "{}", file);
    }
}

#[cfg(unix)]
mod script {
    use std::os::unix::fs::symlink;
    use std::path::Path;
    use std::process::Command;
    use std::{env, fs};

    use crate::Ran;

    /// Runs the manual's script in a new folder, on a solution that is this shell command.
    fn judge(solution: &str) -> (String, i32) {
        // Written by the shell, since a file that this process has open cannot be run.
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" > your-solution && chmod +x your-solution"#;
        let script = format!("{write}\n{}", super::blocks("sh").next().unwrap());
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).unwrap();
        symlink(env!("CARGO_BIN_EXE_stone-moves"), folder.join("stone-moves")).unwrap();
        let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, "sh", solution]).current_dir(folder).env("PATH", path);
        let ran = Ran::from(shell.output().unwrap());
        (ran.out, ran.status)
    }

    #[test]
    fn the_script_passes_only_a_solution_that_is_right_on_every_line() {
        let right = "wrong on 0 of 24310 grids\n";
        assert_eq!(judge("stone-moves"), (right.into(), 0));
        assert_eq!(judge(r#"stone-moves | awk '{ printf " %s \r\n", $0 }'"#), (right.into(), 0));

        let last_missing = "the output stopped at grid 24310 of 24310: 9 0 0 0 0 0 0 0 0";
        let crash = "the output stopped at grid 12000 of 24310: 1 0 0 1 0 2 0 0 5\n\
            the solution exited with status 3";
        let blank = r#"simplest: 1 1 1 1 1 1 1 1 1 takes 0, but it printed """#;
        let simplest = r#"simplest: 0 0 0 0 0 0 0 0 9 takes 18, but it printed "5""#;
        for (solution, wrong, answered, rest) in [
            ("stone-moves | sed 's/^0$//; s/^18$/5/'", 5, 24_310, blank),
            ("stone-moves | sed '$d'", 0, 24_309, last_missing),
            ("true", 0, 0, "the output stopped at grid 1 of 24310: 0 0 0 0 0 0 0 0 9"),
            ("stone-moves; echo 1", 0, 24_310, "after the last answer: 1"),
            ("stone-moves; exit 3", 0, 24_310, "the solution exited with status 3"),
            ("stone-moves | head -n 11999; printf 7; exit 3", 0, 11_999, crash),
            (
                "echo 5; stone-moves | sed -n 2,11999p; exit 3",
                1,
                11_999,
                &format!("{simplest}\n{crash}"),
            ),
        ] {
            let expected = format!("wrong on {wrong} of {answered} grids\n{rest}\n");
            assert_eq!(judge(solution), (expected, 1), "{solution}");
        }
    }
}
