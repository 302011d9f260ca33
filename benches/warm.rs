//! Time per grid with everything in cache, over all grids shuffled.

mod common;
#[path = "../tests/oracle/transport.rs"]
mod transport;

use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::time::Duration;

use common::timer::Timer;
use common::{Measure, independent, oracle};
use stone_moves::{Grid, Move, Rows, batch, distance, formula, minimum_stone_moves};

/// `independent` without `black_box`, as a loop over a slice would be written.
#[inline(never)]
fn plain_loop(grids: &[Rows], solve: impl Fn(&Rows) -> Option<u8>) -> u32 {
    let mut sum = 0;
    for grid in grids {
        sum += u32::from(solve(grid).unwrap_or(u8::MAX));
    }
    sum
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
    timer: Timer,
    grids: Vec<Rows>,
}

impl Warm {
    /// Times `work`, which goes once over all the grids.
    fn time<T>(&mut self, group: &str, name: &str, mut work: impl FnMut(&[Rows]) -> T) {
        self.timer.time(group, name, self.grids.len(), || work(black_box(&self.grids)));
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

        let group = format!("bulk_x{times}");
        warm.timer.time(&group, "batch", grids.len(), || {
            batch::minimum_stone_moves(black_box(&grids), black_box(&mut out))
        });
        warm.timer.time(&group, "memcpy", grids.len(), || {
            black_box(&mut copy).copy_from_slice(black_box(&grids));
        });
    }
}

/// `distance` beside a general solver, on pairs that hold the same random counts in other cells.
fn distances(timer: &mut Timer) {
    let mut rng = fastrand::Rng::with_seed(9);
    let mut pairs = [([[0; 3]; 3], [[0; 3]; 3]); 1000];
    for (from, to) in &mut pairs {
        from.as_flattened_mut().fill_with(|| rng.u32(..));
        *to = *from;
        rng.shuffle(to.as_flattened_mut());
        assert_eq!(distance(from, to), Ok(transport::cheapest_flow(from, to)));
    }

    let each = || pairs.iter().map(black_box);
    timer.time("pairs", "distance", pairs.len(), || {
        each().map(|(a, b)| distance(a, b).unwrap_or(0)).sum::<u64>()
    });
    timer.time("pairs", "min_cost_flow", pairs.len(), || {
        each().map(|(a, b)| transport::cheapest_flow(a, b)).sum::<u64>()
    });
}

/// Plans, hints, and a node's children in a search. Each is checked against the oracle first.
fn moves(warm: &mut Warm) {
    let answers = oracle::breadth_first(oracle::EVEN);
    let grids: Vec<Grid> = warm.grids.iter().map(|&rows| Grid::new(rows).unwrap()).collect();
    let children = |rows: Rows| oracle::legal_moves(rows).map(|(_, _, next)| answers[&next]);

    macro_rules! time {
        ($name:literal, $solve:expr, $expected:expr) => {
            let is_right = |&grid: &Grid| $solve(grid) == $expected(grid.rows());
            assert!(grids.iter().all(is_right), $name);
            warm.time("moves", $name, |_| checksum(&grids, $solve));
        };
    }
    let answer = |rows: Rows| u32::from(answers[&rows]);
    let legal = |rows: Rows| children(rows).count() as u32;
    let best = |rows: Rows| children(rows).filter(|&next| next < answers[&rows]).count() as u32;
    let sum = |rows: Rows| children(rows).map(u32::from).sum::<u32>();
    let hint =
        |rows: Rows| oracle::hint(rows, &answers).map_or(9, |(_, to)| 3 * to.0 + to.1) as u32;

    time!("plan", |grid: Grid| count(grid.moves()), answer);
    time!("hint", |grid: Grid| destination(grid.moves().next()), hint);
    time!("next_move", |grid: Grid| destination(formula::next_move(grid)), hint);
    time!("legal", |grid: Grid| count(grid.legal_moves()), legal);
    time!("best", |grid: Grid| count(grid.best_moves()), best);
    time!("successors", answers_by_successors, sum);
    time!("apply", answers_by_apply, sum);
    time!("distance", |grid: Grid| u32::from(grid.distance(black_box(Grid::SOLVED))), answer);
}

#[inline(always)]
fn count(moves: impl Iterator<Item = Move>) -> u32 {
    moves.map(black_box).fold(0, |count, _| count + 1)
}

#[inline(always)]
fn destination(hint: Option<Move>) -> u32 {
    hint.map_or(9, |Move { to, .. }| u32::from(3 * to.row + to.col))
}

#[inline(always)]
fn answers_by_successors(grid: Grid) -> u32 {
    grid.successors().map(|(_, next)| u32::from(next.minimum_moves())).sum()
}

#[inline(always)]
fn answers_by_apply(grid: Grid) -> u32 {
    let children = grid.legal_moves().filter_map(|step| grid.apply(step).ok());
    children.map(|next| u32::from(next.minimum_moves())).sum()
}

/// A game's step: one move, and then the new grid's answer.
fn steps(timer: &mut Timer) {
    let (mut rng, start) = (fastrand::Rng::with_seed(9), Grid::SOLVED);
    let (mut grid, mut walk, mut sum) = (start, Vec::new(), 0);
    for _ in 0..Grid::COUNT {
        let step = rng.choice(grid.legal_moves()).unwrap();
        grid = grid.apply(step).unwrap();
        sum += u32::from(oracle::backtracking(&grid.rows()));
        walk.push(step);
    }
    let mut time = |name: &str, play: &dyn Fn() -> u32| {
        assert_eq!(play(), sum, "{name}");
        timer.time("steps", name, walk.len(), play);
    };
    time("edit_table", &|| edit_in_place(start.rows(), &walk, |g| minimum_stone_moves(g).ok()));
    time("edit_formula", &|| {
        edit_in_place(start.rows(), &walk, |g| formula::minimum_stone_moves(g).ok())
    });
    time("apply", &|| apply_each(start, &walk));
}

/// Writes two cells just before each call. A load of eight bytes must wait for such small stores.
#[inline(never)]
fn edit_in_place(mut rows: Rows, walk: &[Move], solve: impl Fn(&Rows) -> Option<u8>) -> u32 {
    let mut sum = 0;
    for Move { from, to } in walk {
        rows[usize::from(from.row)][usize::from(from.col)] -= 1;
        rows[usize::from(to.row)][usize::from(to.col)] += 1;
        sum += u32::from(solve(black_box(&rows)).unwrap_or(u8::MAX));
    }
    sum
}

#[inline(never)]
fn apply_each(mut grid: Grid, walk: &[Move]) -> u32 {
    let mut sum = 0;
    for &step in walk {
        grid = grid.apply(step).unwrap_or(grid);
        sum += u32::from(black_box(&grid).minimum_moves());
    }
    sum
}

/// The ways to an answer from each form of a grid, and the ways back.
fn ways_in(warm: &mut Warm, answers: &[u8]) {
    let grids: Vec<Grid> = warm.grids.iter().map(|&rows| Grid::new(rows).unwrap()).collect();
    let keys: Vec<u32> = grids.iter().map(|grid| grid.pack()).collect();
    let indices: Vec<u16> = grids.iter().map(|grid| grid.index()).collect();
    let widen = |rows: &Rows| rows.iter().map(|row| row.map(i32::from).to_vec()).collect();
    let vectors: Vec<Vec<Vec<i32>>> = warm.grids.iter().map(widen).collect();

    macro_rules! way {
        ($name:literal, $inputs:ident, $solve:expr) => {
            assert!($inputs.iter().map($solve).eq(answers.iter().copied().map(Some)), $name);
            warm.time("ways_in", $name, |_| independent(&$inputs, $solve));
        };
    }
    let rows = warm.grids.clone();
    way!("new", rows, |&rows: &Rows| Grid::new(rows).ok().map(Grid::minimum_moves));
    way!("grid", grids, |grid: &Grid| Some(grid.minimum_moves()));
    way!("grid_formula", grids, |&grid: &Grid| Some(formula::minimum_moves(grid)));
    way!("key", keys, |&key: &u32| Grid::unpack(key).ok().map(Grid::minimum_moves));
    #[cfg(feature = "phf")]
    way!("phf_key", keys, |&key: &u32| stone_moves::phf_map::get(key));
    way!("vectors", vectors, |rows: &Vec<_>| Grid::from_rows(rows).ok().map(Grid::minimum_moves));
    way!("index", indices, |&index: &u16| Grid::from_index(index).map(Grid::minimum_moves));
    warm.time("ways_in", "to_key", |_| checksum(&grids, Grid::pack));
    warm.time("ways_in", "to_index", |_| checksum(&grids, |grid| grid.index().into()));

    let hasher = RandomState::new();
    warm.time("ways_in", "hash_grid", |_| checksum(&grids, |grid| hasher.hash_one(grid) as u32));
    warm.time("ways_in", "hash_key", |_| checksum(&grids, |g| hasher.hash_one(g.pack()) as u32));
}

#[inline(never)]
fn checksum(grids: &[Grid], number: impl Fn(Grid) -> u32) -> u32 {
    grids.iter().fold(0, |sum, grid| sum.wrapping_add(number(*black_box(grid))))
}

fn main() {
    let (grids, answers) = common::shuffled();
    let mut warm = Warm { timer: Timer::new(Duration::from_millis(500)), grids };

    let floor = common::floor();
    warm.measure("floor", floor);
    common::each_method(&mut warm);
    warm.time("plain_loop", "floor", |grids| plain_loop(grids, floor));
    warm.time("plain_loop", "table", |grids| plain_loop(grids, |g| minimum_stone_moves(g).ok()));
    batches(&mut warm, &answers);
    ways_in(&mut warm, &answers);
    steps(&mut warm.timer);
    moves(&mut warm);
    distances(&mut warm.timer);
}
