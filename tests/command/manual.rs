//! The samples and the script in `docs/command.md` do what it says.

use crate::{check, expand};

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
    assert_eq!(samples.len(), 5);
    for sample in samples {
        check(&[], sample, "3 4");
    }
}

/// The cells of each row of the table with this first title.
fn table(title: &str) -> impl Iterator<Item = Vec<&'static str>> {
    let (_, rest) = MANUAL.split_once(&format!("\n| {title} |")).unwrap();
    rest.lines().skip(2).map_while(|row| Some(row.strip_prefix("| ")?.split(" | ").collect()))
}

#[test]
fn each_sample_in_a_table_gives_what_it_says() {
    let titles = ["JSON", "JSON with no `grid`", "A row under `id,grid`"];
    assert_eq!(titles.map(|title| table(title).count()), [6, 7, 6]);
    for row in table("JSON").chain(table("JSON with no `grid`")) {
        let answers = row[1].trim_end_matches(", and a note").replace(',', "");
        let sample = row[0].trim_matches('`').replace('A', "<A>").replace("N/<A>", "N/A");
        let messages = check(&[], &sample, &answers);
        assert_eq!(messages.contains("skipped"), row[1].contains("note"), "{}", row[0]);
    }
    for row in table("A row under `id,grid`") {
        let answer = ["-1", "3"].into_iter().find(|answer| row[1].starts_with(answer));
        for sample in row[0].split('`').skip(1).step_by(2) {
            let messages = check(&[], &format!("id,grid\n{sample}"), answer.unwrap_or(""));
            assert_eq!(messages.contains("line 2: skipped"), row[1].contains("note"), "{sample}");
        }
    }
}

#[test]
fn an_empty_row_written_with_bars_is_refused() {
    check(&[], "id|grid\n|\n1|110111121", "-1 3");
}

#[test]
fn a_null_grid_is_refused_in_json_but_not_in_a_python_dict() {
    check(&[], r#"{"grid": null, "goal": <A>}"#, "-1");
    check(&[], "{'grid': None, 'goal': <A>}", "3");
}

#[test]
fn a_missing_value_beside_a_lone_grid_gets_no_note() {
    for missing in ["null", r#""""#, r#""N/A""#] {
        for file in [r#"{"easy":<A>,"hard":@}"#, "{\n \"easy\": <A>,\n \"hard\": @\n}"] {
            assert_eq!(check(&[], &file.replace('@', missing), "3"), "", "{file} {missing}");
        }
    }
    assert_eq!(check(&[], "[\n <A>,\n \"\"\n]", "3"), "");
}

#[test]
fn a_blank_line_is_no_record_but_an_id_column_keeps_its_place() {
    let messages = check(&[], "grid\n110111121\n\n130100103", "3 4");
    assert!(!messages.contains("line 3"), "{messages}");
    check(&[], "id,grid\n1,110111121\n2,\n3,130100103", "3 -1 4");
}

#[test]
fn json_may_break_where_tools_break_it() {
    let after = [",", ":", "[", "{"].map(|mark| (mark, format!("{mark}\n")));
    let before = ["]", "}"].map(|mark| (mark, format!("\n{mark}")));
    let breaks = [&after[..], &before].concat();
    for json in [r#"[{"id":1,"grid":<A>},{"grid":<B>}]"#, r#"{"a":<A>,"b":<B>}"#] {
        for chosen in 0..1 << breaks.len() {
            let mut file = expand(json);
            for (at, (mark, broken)) in breaks.iter().enumerate() {
                if chosen >> at & 1 == 1 {
                    file = file.replace(mark, broken);
                }
            }
            check(&[], &file, "3 4");
        }
    }
    check(&[], "{\"grid\":[[1\n,1,0],[1,1,1],[1,2,1]\n]}", "-1");
}

#[test]
fn reading_resumes_after_a_bracket_that_never_closes() {
    check(&[], "[\n  <A>,\n  <B>,", "-1 3 4");
    check(&[], "[[1,1,0],\n [1,1,1],\n[[1,3,0],\n [1,0,0],\n [1,0,3]]", "-1 4");
}

#[cfg(unix)]
mod script {
    use std::os::unix::fs::symlink;
    use std::path::Path;
    use std::process::Command;
    use std::{env, fs};

    use crate::Ran;

    /// Runs the manual's script on a solution, which is this shell command.
    fn judge(solution: &str) -> (String, i32) {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).unwrap();
        symlink(env!("CARGO_BIN_EXE_stone-moves"), folder.join("stone-moves")).unwrap();
        // Written by the shell, since a file that this process has open cannot be run.
        let write = r#"printf '#!/bin/sh\n%s\n' "$1" > your-solution && chmod +x your-solution"#;
        let script = format!("{write}\n{}", super::blocks("sh").next().unwrap());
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
