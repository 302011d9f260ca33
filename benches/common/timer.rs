//! Runs criterion, and times each pass over the input as well. So the figures mean the same
//! whichever of criterion's flags decide how many passes there are.

use std::fs::File;
use std::hint::black_box;
use std::io::Write;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

/// If this variable names a file, each benchmark adds a line: its name, then its fastest and its
/// median pass.
const FIGURES_FILE: &str = "STONE_MOVES_FIGURES";

fn has_flag(flag: &str) -> bool {
    std::env::args().any(|arg| arg == flag)
}

/// As for criterion: `cargo bench` passes `--bench`, and a test runner lists or tests instead.
pub fn is_measuring() -> bool {
    has_flag("--bench") && !has_flag("--list") && !has_flag("--test")
}

/// Lists, tests or runs a benchmark that does without criterion.
pub fn run_alone(name: &str, test: fn(), measure: fn()) {
    if is_measuring() {
        test();
        measure();
    } else {
        Criterion::default().configure_from_args().bench_function(name, |run| run.iter(test));
    }
}

pub struct Timer(Criterion);

impl Timer {
    /// Each benchmark takes about this long.
    pub fn new(time: Duration) -> Self {
        let criterion = Criterion::default()
            .sample_size(10)
            .warm_up_time(time / 8)
            .measurement_time(time)
            .nresamples(10_000);
        Self(criterion.configure_from_args())
    }

    /// Has criterion time `work`, which is one pass over so many items. Gives the nanoseconds per
    /// item in the fastest pass, unless a filter left the benchmark out.
    pub fn time<T>(
        &mut self,
        group: &str,
        name: &str,
        items: usize,
        mut work: impl FnMut() -> T,
    ) -> Option<f64> {
        let mut passes = Passes::default();
        self.0
            .benchmark_group(group)
            .sampling_mode(SamplingMode::Flat)
            .throughput(Throughput::Elements(items as u64))
            .bench_function(name, |bencher| {
                bencher.iter_custom(|count| (0..count).map(|_| passes.time(&mut work)).sum());
            });
        passes.finish(group, name, items)
    }
}

#[derive(Default)]
pub struct Passes(Vec<Duration>);

impl Passes {
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> Duration {
        let start = Instant::now();
        black_box(work());
        let taken = start.elapsed();
        self.0.push(taken);
        taken
    }

    /// The nanoseconds per item in the fastest pass, if there was one.
    pub fn finish(mut self, group: &str, name: &str, items: usize) -> Option<f64> {
        self.0.sort_unstable();
        let per_item = |at: usize| Some(self.0.get(at)?.as_secs_f64() * 1e9 / items as f64);
        let (fastest, median) = (per_item(0)?, per_item(self.0.len() / 2)?);
        if let Some(path) = std::env::var_os(FIGURES_FILE) {
            let mut file = File::options().create(true).append(true).open(path).unwrap();
            writeln!(file, "{group}/{name},{fastest},{median}").unwrap();
        }
        Some(fastest)
    }
}
