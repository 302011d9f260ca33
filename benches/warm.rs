//! Time a grid with everything in cache, over all grids shuffled.

mod common;

use std::hint::black_box;
use std::time::Duration;

use common::Measure;
use criterion::{Criterion, Throughput};
use stone_moves::{Rows, minimum_stone_moves};

/// Calls that may overlap in the processor. `black_box` keeps them separate calls: without it
/// the compiler may unroll or vectorise across grids.
#[inline(never)]
fn independent(grids: &[Rows], solve: impl Fn(&Rows) -> Option<u8>) -> u32 {
    grids.iter().map(|grid| u32::from(solve(black_box(grid)).unwrap_or(u8::MAX))).sum()
}

/// The same without `black_box`, as a loop over a slice would be written.
#[inline(never)]
fn plain_loop(grids: &[Rows], solve: impl Fn(&Rows) -> Option<u8>) -> u32 {
    grids.iter().map(|grid| u32::from(solve(grid).unwrap_or(u8::MAX))).sum()
}

/// Calls that cannot overlap, since each answer goes into the next grid's address.
#[inline(never)]
fn chain(grids: &[Rows], solve: impl Fn(&Rows) -> Option<u8>) -> u8 {
    let zero = black_box(0);
    let mut answer = 0;
    for at in 0..grids.len() {
        answer = solve(&grids[at + (usize::from(answer) & zero)]).unwrap_or(u8::MAX);
    }
    answer
}

struct Warm {
    criterion: Criterion,
    grids: Vec<Rows>,
}

impl Warm {
    /// Times `work`, which goes once over all the grids.
    fn time<T>(&mut self, group: &str, name: &str, mut work: impl FnMut(&[Rows]) -> T) {
        self.criterion
            .benchmark_group(group)
            .throughput(Throughput::Elements(self.grids.len() as u64))
            .bench_function(name, |bencher| bencher.iter(|| work(black_box(&self.grids))));
    }
}

impl Measure for Warm {
    fn measure(&mut self, name: &str, solve: impl Fn(&Rows) -> Option<u8>) {
        self.time("independent", name, |grids| independent(grids, &solve));
        self.time("chain", name, |grids| chain(grids, &solve));
    }
}

fn main() {
    let criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(4))
        .configure_from_args();
    let mut warm = Warm { criterion, grids: common::shuffled().0 };

    let floor = common::floor();
    warm.measure("floor", floor);
    common::each_method(&mut warm);
    warm.time("plain_loop", "floor", |grids| plain_loop(grids, floor));
    warm.time("plain_loop", "table", |grids| plain_loop(grids, |g| minimum_stone_moves(g).ok()));
    warm.criterion.final_summary();
}
