//! Time a grid with everything in cache, over all grids shuffled.

mod common;
#[path = "../tests/oracle/transport.rs"]
mod transport;

use std::hint::black_box;
use std::time::Duration;

use common::Measure;
use criterion::{Criterion, Throughput};
use stone_moves::{Grid, Move, Rows, batch, distance, minimum_stone_moves};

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
    fn measure(&mut self, name: &str, solve: impl Fn(&Rows) -> Option<u8> + Copy) {
        self.time("independent", name, |grids| independent(grids, solve));
        self.time("chain", name, |grids| chain(grids, solve));
    }
}

/// The batch beside its own floor, a copy of the input, as the input outgrows each cache.
fn batches(warm: &mut Warm, answers: &[u8]) {
    for times in [1, 10, 1000] {
        let grids = warm.grids.repeat(times);
        let (mut out, mut copy) = (vec![0; grids.len()], grids.clone());
        assert_eq!(batch::minimum_stone_moves(&grids, &mut out), Ok(()));
        assert!(out == answers.repeat(times));

        let mut group = warm.criterion.benchmark_group(format!("bulk_x{times}"));
        group.throughput(Throughput::Elements(grids.len() as u64));
        group.bench_function("batch", |bencher| {
            bencher.iter(|| batch::minimum_stone_moves(black_box(&grids), black_box(&mut out)));
        });
        group.bench_function("memcpy", |bencher| {
            bencher.iter(|| black_box(&mut copy).copy_from_slice(black_box(&grids)));
        });
    }
}

/// `distance` beside a general solver, on pairs that hold the same random counts in other cells.
fn distances(criterion: &mut Criterion) {
    let mut rng = fastrand::Rng::with_seed(9);
    let mut pairs = [([[0; 3]; 3], [[0; 3]; 3]); 1000];
    for (from, to) in &mut pairs {
        from.as_flattened_mut().fill_with(|| rng.u32(..));
        *to = *from;
        rng.shuffle(to.as_flattened_mut());
        assert_eq!(distance(from, to), Ok(transport::cheapest_flow(from, to)));
    }

    let mut group = criterion.benchmark_group("pairs");
    group.throughput(Throughput::Elements(pairs.len() as u64));
    let pairs = || pairs.iter().map(black_box);
    group.bench_function("distance", |bencher| {
        bencher.iter(|| pairs().map(|(a, b)| distance(a, b).unwrap_or(0)).sum::<u64>());
    });
    group.bench_function("min_cost_flow", |bencher| {
        bencher.iter(|| pairs().map(|(a, b)| transport::cheapest_flow(a, b)).sum::<u64>());
    });
}

/// Every move of a plan, and every best move.
fn plans(warm: &mut Warm, answers: &[u8]) {
    for (&rows, &answer) in warm.grids.iter().zip(answers) {
        assert_eq!(Grid::new(rows).map(|grid| grid.moves().count()), Ok(answer.into()));
    }
    let count = |steps: u8, step: Move| {
        black_box(step);
        steps + 1
    };
    warm.time("plans", "moves", |grids| {
        independent(grids, |&rows| Some(Grid::new(rows).ok()?.moves().fold(0, count)))
    });
    warm.time("plans", "best_moves", |grids| {
        independent(grids, |&rows| Some(Grid::new(rows).ok()?.best_moves().fold(0, count)))
    });
}

/// The ways to an answer from a grid that is not held as bytes, and the ways back.
fn ways_in(warm: &mut Warm, answers: &[u8]) {
    fn time<T>(warm: &mut Warm, name: &str, inputs: &[T], work: impl Fn(&T) -> Option<u32> + Copy) {
        warm.time("ways_in", name, |_| sweep(inputs, |input| work(input).unwrap_or(u32::MAX)));
    }
    let grids: Vec<Grid> = warm.grids.iter().map(|&rows| Grid::new(rows).unwrap()).collect();
    let keys: Vec<u32> = grids.iter().map(|grid| grid.pack()).collect();
    let indices: Vec<u16> = grids.iter().map(|grid| grid.index()).collect();
    let widen = |rows: &Rows| rows.iter().map(|row| row.map(i32::from).to_vec()).collect();
    let vectors: Vec<Vec<Vec<i32>>> = warm.grids.iter().map(widen).collect();

    macro_rules! way {
        ($name:literal, $inputs:ident, $solve:expr) => {
            assert!($inputs.iter().map($solve).eq(answers.iter().copied().map(Some)), $name);
            time(warm, $name, &$inputs, |input| $solve(input).map(u32::from));
        };
    }
    way!("key", keys, |&key: &u32| Grid::unpack(key).ok().map(Grid::minimum_moves));
    #[cfg(feature = "phf")]
    way!("phf_key", keys, |&key: &u32| stone_moves::phf_map::get(key));
    way!("vectors", vectors, |rows: &Vec<_>| Grid::from_rows(rows).ok().map(Grid::minimum_moves));
    way!("index", indices, |&index: &u16| Grid::from_index(index).map(Grid::minimum_moves));
    time(warm, "to_key", &grids, |grid| Some(grid.pack()));
    time(warm, "to_index", &grids, |grid| Some(grid.index().into()));
}

#[inline(never)]
fn sweep<T>(inputs: &[T], work: impl Fn(&T) -> u32) -> u32 {
    inputs.iter().fold(0, |sum, input| sum.wrapping_add(work(black_box(input))))
}

fn main() {
    let criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(4))
        .configure_from_args();
    let (grids, answers) = common::shuffled();
    let mut warm = Warm { criterion, grids };

    let floor = common::floor();
    warm.measure("floor", floor);
    common::each_method(&mut warm);
    warm.time("plain_loop", "floor", |grids| plain_loop(grids, floor));
    warm.time("plain_loop", "table", |grids| plain_loop(grids, |g| minimum_stone_moves(g).ok()));
    batches(&mut warm, &answers);
    ways_in(&mut warm, &answers);
    plans(&mut warm, &answers);
    distances(&mut warm.criterion);
    warm.criterion.final_summary();
}
