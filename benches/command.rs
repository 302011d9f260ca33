//! Lines a second through the real binary, from a file, with its start-up included.

mod common;

use std::fs;
use std::process::Command;
use std::time::Duration;

use common::timer::Timer;

/// Enough copies of every grid that start-up does not count for much.
const COPIES: usize = 20;

fn main() {
    let (grids, answers) = common::shuffled();
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/grids.txt");
    let lines: String = grids.iter().map(|grid| format!("{grid:?}\n").replace(' ', "")).collect();
    fs::write(path, lines.repeat(COPIES)).unwrap();

    let run = |format: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_stone-moves"));
        let output = command.args(["--file", path, "--format", format]).output().unwrap();
        assert!(output.status.success());
        output.stdout
    };
    let expected: String = answers.iter().map(|answer| format!("{answer}\n")).collect();
    assert!(run("text") == expected.repeat(COPIES).as_bytes());

    let mut timer = Timer::new(Duration::from_secs(2));
    for format in ["text", "csv", "json"] {
        timer.time_whole("command", format, grids.len() * COPIES, || run(format));
    }
}
