//! Runs criterion, and times each pass over the input as well. So the figures mean the same
//! whichever of criterion's flags decide how many passes there are.

use std::fs::File;
use std::hint::black_box;
use std::io::Write;
use std::ops::Range;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

/// If this variable names a file, each benchmark adds a line: its name, then its fastest and its
/// median time.
const FIGURES_FILE: &str = "STONE_MOVES_FIGURES";

/// A piece of a pass takes at least about this long: far more than reading the clock, and far less
/// than the scheduler's time slice.
const PIECE: Duration = Duration::from_micros(25);

/// Whether it is given, alone or as `--flag=value`.
fn has_flag(flag: &str) -> bool {
    std::env::args().any(|arg| arg.split('=').next() == Some(flag))
}

/// As for criterion: `cargo bench` passes `--bench`, and the other flags each choose another mode.
pub fn is_measuring() -> bool {
    has_flag("--bench") && !has_flag("--list") && !has_flag("--test") && !has_flag("--profile-time")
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

    /// Has criterion time passes over so many items. `work` takes them a range at a time, in order.
    /// Gives the fastest nanoseconds per item, unless a filter left the benchmark out.
    pub fn time<T>(
        &mut self,
        group: &str,
        name: &str,
        items: usize,
        work: impl FnMut(Range<usize>) -> T,
    ) -> Option<f64> {
        self.run(group, name, Passes::new(items), work)
    }

    /// The same for work that cannot be cut into pieces. Other load makes its figures slower.
    pub fn time_whole<T>(&mut self, group: &str, name: &str, items: usize, work: impl Fn() -> T) {
        let passes = Passes { items_per_piece: Some(items), ..Passes::new(items) };
        self.run(group, name, passes, |_| work());
    }

    fn run<T>(
        &mut self,
        group: &str,
        name: &str,
        mut passes: Passes,
        mut work: impl FnMut(Range<usize>) -> T,
    ) -> Option<f64> {
        self.0
            .benchmark_group(group)
            .sampling_mode(SamplingMode::Flat)
            .throughput(Throughput::Elements(passes.items as u64))
            .bench_function(name, |bencher| {
                bencher.iter_custom(|count| (0..count).map(|_| passes.time(&mut work)).sum());
            });
        passes.finish(group, name)
    }
}

/// The times of the passes over one input.
///
/// On a busy machine, a slow method is interrupted in every pass and a fast one is not. So a pass is
/// cut into short pieces, and the fastest time is the sum of each piece's fastest.
pub struct Passes {
    items: usize,
    /// The first pass works this out.
    items_per_piece: Option<usize>,
    fastest_by_piece: Vec<Duration>,
    whole: Vec<Duration>,
}

impl Passes {
    pub fn new(items: usize) -> Self {
        Self { items, items_per_piece: None, fastest_by_piece: Vec::new(), whole: Vec::new() }
    }

    /// Times one more pass. Going through all the pieces keeps the processor from learning one.
    pub fn time<T>(&mut self, mut work: impl FnMut(Range<usize>) -> T) -> Duration {
        let items = self.items;
        let step = *self.items_per_piece.get_or_insert_with(|| items_per_piece(items, &mut work));
        self.fastest_by_piece.resize(items.div_ceil(step), Duration::MAX);

        let mut whole = Duration::ZERO;
        for (start, fastest) in (0..items).step_by(step).zip(&mut self.fastest_by_piece) {
            let taken = time_piece(start..items.min(start + step), &mut work);
            *fastest = taken.min(*fastest);
            whole += taken;
        }
        self.whole.push(whole);
        whole
    }

    /// The fastest nanoseconds per item, if there was a pass.
    pub fn finish(mut self, group: &str, name: &str) -> Option<f64> {
        let per_item = |pass: Duration| pass.as_secs_f64() * 1e9 / self.items as f64;
        self.whole.sort_unstable();
        let median = per_item(*self.whole.get(self.whole.len() / 2)?);
        let fastest = per_item(self.fastest_by_piece.iter().sum());
        if let Some(path) = std::env::var_os(FIGURES_FILE) {
            let mut file = File::options().create(true).append(true).open(path).unwrap();
            writeln!(file, "{group}/{name},{fastest},{median}").unwrap();
        }
        Some(fastest)
    }
}

/// Doubles a piece until it takes `PIECE` in each of three tries, or holds every item.
fn items_per_piece<T>(items: usize, work: &mut impl FnMut(Range<usize>) -> T) -> usize {
    let mut piece = 1;
    while piece < items && (0..3).any(|_| time_piece(0..piece, work) < PIECE) {
        piece *= 2;
    }
    piece.min(items)
}

fn time_piece<T>(piece: Range<usize>, work: &mut impl FnMut(Range<usize>) -> T) -> Duration {
    let start = Instant::now();
    black_box(work(black_box(piece)));
    start.elapsed()
}
