//! Lines a second through the real binary, from a file, with its start-up included.

mod common;

use std::fs;
use std::process::Command;

use criterion::{Criterion, SamplingMode, Throughput};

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

    let mut criterion = Criterion::default().sample_size(15).configure_from_args();
    let mut group = criterion.benchmark_group("command");
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements((grids.len() * COPIES) as u64));
    for format in ["text", "csv", "json"] {
        group.bench_function(format, |bencher| bencher.iter(|| run(format)));
    }
    group.finish();
    criterion.final_summary();
}
