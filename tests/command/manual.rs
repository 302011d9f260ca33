//! The samples and the script in `docs/command.md` do what it says.

use crate::check;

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

        for (solution, wrong, last_line) in [
            ("stone-moves | sed 's/^1[78]$/5/'", 12, r#"takes 17, but it printed "5""#),
            ("stone-moves | sed 's/^0$//'", 1, r#"1 1 1 1 1 1 1 1 1 takes 0, but it printed """#),
            ("stone-moves | sed '$d'", 1, r#"9 0 0 0 0 0 0 0 0 takes 18, but it printed """#),
            ("true", 24_310, r#"1 1 1 1 1 1 1 1 1 takes 0, but it printed """#),
            ("stone-moves; echo 1", 0, "after the last answer: 1"),
            ("stone-moves; exit 3", 0, "after the last answer: status 3"),
        ] {
            let (out, status) = judge(solution);
            assert!(out.starts_with(&format!("wrong on {wrong} of 24310 grids\n")), "{out}");
            assert!(out.trim_end().ends_with(last_line) && status == 1, "{out}");
        }
    }
}
