//! Runs criterion and keeps the samples, since the files that it writes are private to it.

use std::fs::File;
use std::hint::black_box;
use std::io::Write;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

/// If this variable names a file, each benchmark adds a line: its name, then its samples.
const SAMPLES_FILE: &str = "STONE_MOVES_SAMPLES";

pub struct Timer {
    criterion: Criterion,
    samples: usize,
}

impl Timer {
    /// Each benchmark takes this many samples, in about this time.
    pub fn new(samples: usize, time: Duration) -> Self {
        let criterion = Criterion::default()
            .sample_size(samples)
            .warm_up_time(time / 8)
            .measurement_time(time)
            .nresamples(10_000)
            .configure_from_args();
        Self { criterion, samples }
    }

    /// Times `work`, which handles so many items. Gives the nanoseconds an item in the fastest
    /// sample, unless a filter left the benchmark out.
    pub fn time<T>(
        &mut self,
        group: &str,
        name: &str,
        items: usize,
        mut work: impl FnMut() -> T,
    ) -> Option<f64> {
        let mut nanos = Vec::new();
        let mut sample = |turns: u64| {
            let start = Instant::now();
            (0..turns).for_each(|_| drop(black_box(work())));
            let taken = start.elapsed();
            nanos.push(taken.as_secs_f64() * 1e9 / (turns as f64 * items as f64));
            taken
        };
        self.criterion
            .benchmark_group(group)
            .sampling_mode(SamplingMode::Flat)
            .throughput(Throughput::Elements(items as u64))
            .bench_function(name, |bencher| bencher.iter_custom(&mut sample));

        // The calls before these were the warm-up.
        let nanos = &nanos[nanos.len().saturating_sub(self.samples)..];
        if let Some(path) = std::env::var_os(SAMPLES_FILE) {
            let mut file = File::options().create(true).append(true).open(path).unwrap();
            let samples: String = nanos.iter().map(|nanos| format!(",{nanos}")).collect();
            writeln!(file, "{group}/{name}{samples}").unwrap();
        }
        nanos.iter().copied().reduce(f64::min)
    }
}
