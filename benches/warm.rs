//! Times with everything in cache, over all grids shuffled.

mod common;
#[path = "../tests/handlings/mod.rs"]
mod handlings;
#[path = "../tests/oracle/transport.rs"]
mod transport;

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::hint::black_box;
use std::ops::Range;
use std::time::Duration;

use common::timer::Timer;
use common::{Measure, bursts, independent, oracle};
use stone_moves::{
    Grid, GridError, Move, MoveError, Rows, batch, distance, formula, minimum_stone_moves,
};

/// Calls that cannot overlap, since each answer goes into the next grid's address.
#[inline(never)]
fn chain<E>(grids: &[Rows], solve: impl Fn(&Rows) -> Result<u8, E>) -> Result<u8, E> {
    let zero = black_box(0);
    let mut answer = 0;
    for at in 0..grids.len() {
        answer = solve(&grids[at + (usize::from(answer) & zero)])?;
    }
    Ok(answer)
}

struct Warm {
    timer: Timer,
    grids: Vec<Rows>,
}

/// Times `work` on all the inputs, which it takes a slice at a time.
fn time<T, U>(timer: &mut Timer, group: &str, name: &str, inputs: &[T], work: impl Fn(&[T]) -> U) {
    timer.time(group, name, inputs.len(), |range| work(&inputs[range]));
}

impl Measure for Warm {
    fn measure<E>(&mut self, name: &str, solve: impl Fn(&Rows) -> Result<u8, E> + Copy) {
        let Self { timer, grids } = self;
        time(timer, "independent", name, grids, |grids| independent(grids, solve));
        time(timer, "chain", name, grids, |grids| chain(grids, solve));
    }
}

/// Each way in, with each handling of its error.
fn handlings(Warm { timer, grids }: &mut Warm, answers: &[u8]) {
    handlings::each(grids, |way, handling, sum| {
        for (at, &answer) in answers.iter().enumerate() {
            assert_eq!(sum(at..at + 1), Some(answer.into()), "{way}, {handling}");
        }
        timer.time(handling, way, grids.len(), sum);
    });
}

/// The batch beside its own floor, a copy of the input, as the input outgrows each cache.
fn batches(warm: &mut Warm, answers: &[u8]) {
    for times in [1, 10, 1000] {
        let grids = warm.grids.repeat(times);
        let (mut out, mut copy) = (vec![0; grids.len()], grids.clone());
        assert_eq!(batch::minimum_stone_moves(&grids, &mut out), Ok(()));
        assert!(out == answers.repeat(times));

        let group = format!("bulk_x{times}");
        warm.timer.time(&group, "batch", grids.len(), |range| {
            batch::minimum_stone_moves(&grids[range.clone()], black_box(&mut out[range]))
        });
        warm.timer.time(&group, "memcpy", grids.len(), |range| {
            black_box(&mut copy[range.clone()]).copy_from_slice(&grids[range]);
        });
    }
}

/// The time per call, not per grid.
fn batch_of<const N: usize>(Warm { timer, grids }: &mut Warm, answers: &[u8]) {
    let bursts = bursts::cut::<N>(grids, answers);
    let name = format!("batch_of_{N}");
    time(timer, "bursts", &name, &bursts, |bursts| independent(bursts, bursts::solve));
}

/// Calls on 1,024 good grids, and on the same with the last one bad, which takes longest to find.
fn bad_grid(Warm { timer, grids }: &mut Warm, answers: &[u8]) {
    let mut bursts = bursts::cut::<1024>(grids, answers);
    for (name, is_good) in [("all_good", true), ("last_bad", false)] {
        assert!(bursts.iter().all(|burst| bursts::solve(burst).is_ok() == is_good));
        time(timer, "bursts", name, &bursts, |bursts| {
            bursts.iter().for_each(|burst| _ = black_box(bursts::solve(burst)));
        });
        bursts.iter_mut().for_each(|[.., last]| *last = Rows::default());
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

    time(timer, "pairs", "distance", &pairs, |pairs| {
        pairs.iter().map(black_box).try_fold(0, |sum, (a, b)| distance(a, b).map(|far| sum + far))
    });
    time(timer, "pairs", "min_cost_flow", &pairs, |pairs| {
        pairs.iter().map(black_box).map(|(a, b)| transport::cheapest_flow(a, b)).sum::<u64>()
    });
}

/// Plans, hints, and a node's children in a search. Each is checked against the oracle first.
fn moves(warm: &mut Warm) {
    let answers = oracle::breadth_first(oracle::EVEN);
    let grids: Vec<Grid> = warm.grids.iter().map(|&rows| Grid::new(rows).unwrap()).collect();
    let children = |rows: Rows| oracle::legal_moves(rows).map(|(_, _, next)| answers[&next]);

    macro_rules! check_and_time {
        ($name:literal, $solve:expr, $expected:expr) => {
            let is_right = |&grid: &Grid| $solve(grid) == $expected(grid.rows());
            assert!(grids.iter().all(is_right), $name);
            time(&mut warm.timer, "moves", $name, &grids, |grids| checksum(grids, $solve));
        };
    }
    let answer = |rows: Rows| u32::from(answers[&rows]);
    let legal = |rows: Rows| children(rows).count() as u32;
    let best = |rows: Rows| children(rows).filter(|&next| next < answers[&rows]).count() as u32;
    let sum = |rows: Rows| children(rows).map(u32::from).sum::<u32>();
    let hint =
        |rows: Rows| oracle::hint(rows, &answers).map_or(9, |(_, to)| 3 * to.0 + to.1) as u32;

    check_and_time!("plan", |grid: Grid| count(grid.moves()), answer);
    check_and_time!("hint", |grid: Grid| destination(grid.moves().next()), hint);
    check_and_time!("next_move", |grid: Grid| destination(formula::next_move(grid)), hint);
    check_and_time!("legal", |grid: Grid| count(grid.legal_moves()), legal);
    check_and_time!("best", |grid: Grid| count(grid.best_moves()), best);
    check_and_time!("successors", answers_by_successors, sum);
    check_and_time!("apply", answers_by_apply, sum);
    check_and_time!(
        "distance",
        |grid: Grid| u32::from(grid.distance(black_box(Grid::SOLVED))),
        answer
    );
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

/// A whole search, with the default hasher. Its time is per grid.
fn search(timer: &mut Timer) {
    let depths = depths_from(Grid::SOLVED);
    assert!(Grid::all().all(|grid| depths[&grid] == grid.minimum_moves()));
    timer.time_whole("moves", "search", depths.len(), || depths_from(black_box(Grid::SOLVED)));
}

/// The fewest moves to every grid, by breadth-first search.
fn depths_from(start: Grid) -> HashMap<Grid, u8> {
    let mut depths = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((grid, depth)) = queue.pop_front() {
        for (_, next) in grid.successors() {
            if let Entry::Vacant(unseen) = depths.entry(next) {
                unseen.insert(depth + 1);
                queue.push_back((next, depth + 1));
            }
        }
    }
    depths
}

/// A game's step: one move, and then the new grid's answer.
fn steps(timer: &mut Timer) {
    let mut rng = fastrand::Rng::with_seed(9);
    let mut grid = Grid::SOLVED;
    let (mut before, mut walk, mut sum) = (Vec::new(), Vec::new(), 0);
    for _ in 0..Grid::COUNT {
        let step = rng.choice(grid.legal_moves()).unwrap();
        before.push(grid);
        walk.push(step);
        grid = grid.apply(step).unwrap();
        sum += u32::from(oracle::backtracking(&grid.rows()));
    }
    let mut time = |name: &str, play: fn(Grid, &[Move]) -> Option<u32>| {
        let play = |range: Range<usize>| play(before[range.start], &walk[range]);
        assert_eq!(play(0..walk.len()), Some(sum), "{name}");
        timer.time("steps", name, walk.len(), play);
    };
    time("edit_table", |grid, walk| black_box(edit_in_place(grid, walk, minimum_stone_moves)).ok());
    time("edit_formula", |grid, walk| {
        black_box(edit_in_place(grid, walk, formula::minimum_stone_moves)).ok()
    });
    time("apply", |grid, walk| black_box(apply_each(grid, walk)).ok());
}

/// Writes two cells just before each call. A load of eight bytes must wait for such small stores.
#[inline(never)]
fn edit_in_place(
    start: Grid,
    walk: &[Move],
    solve: impl Fn(&Rows) -> Result<u8, GridError>,
) -> Result<u32, GridError> {
    let mut rows = start.rows();
    let mut sum = 0;
    for Move { from, to } in walk {
        rows[usize::from(from.row)][usize::from(from.col)] -= 1;
        rows[usize::from(to.row)][usize::from(to.col)] += 1;
        sum += u32::from(solve(black_box(&rows))?);
    }
    Ok(sum)
}

#[inline(never)]
fn apply_each(mut grid: Grid, walk: &[Move]) -> Result<u32, MoveError> {
    let mut sum = 0;
    for &step in walk {
        grid = grid.apply(step)?;
        sum += u32::from(black_box(&grid).minimum_moves());
    }
    Ok(sum)
}

/// The ways to an answer from each stored form of a grid, and the ways back.
fn ways_in(Warm { timer, grids }: &mut Warm, answers: &[u8]) {
    let grids: Vec<Grid> = grids.iter().map(|&rows| Grid::new(rows).unwrap()).collect();
    let cells: Vec<[u8; 9]> = grids.iter().map(|grid| grid.cells()).collect();
    let keys: Vec<u32> = grids.iter().map(|grid| grid.pack()).collect();
    let indices: Vec<u16> = grids.iter().map(|grid| grid.index()).collect();

    macro_rules! way {
        ($name:literal, $inputs:ident, $solve:expr) => {
            assert!($inputs.iter().map($solve).eq(answers.iter().copied().map(Ok)), $name);
            time(timer, "ways_in", $name, &$inputs, |inputs| independent(inputs, $solve));
        };
    }
    way!("grid", grids, |grid: &Grid| Ok::<_, ()>(grid.minimum_moves()));
    way!("grid_formula", grids, |&grid: &Grid| Ok::<_, ()>(formula::minimum_moves(grid)));
    way!("cells", cells, |&cells: &[u8; 9]| {
        Ok::<_, GridError>(Grid::from_cells(cells)?.minimum_moves())
    });
    way!("key", keys, |&key: &u32| Ok::<_, GridError>(Grid::unpack(key)?.minimum_moves()));
    #[cfg(feature = "phf")]
    way!("phf_key", keys, |&key: &u32| stone_moves::phf_map::get(key).ok_or(()));
    way!("index", indices, |&at: &u16| Grid::from_index(at).map(Grid::minimum_moves).ok_or(()));

    macro_rules! way_back {
        ($name:literal, $number:expr) => {
            time(timer, "ways_in", $name, &grids, |grids| checksum(grids, $number));
        };
    }
    way_back!("to_key", Grid::pack);
    way_back!("to_index", |grid| grid.index().into());
}

#[inline(never)]
fn checksum(grids: &[Grid], number: impl Fn(Grid) -> u32) -> u32 {
    grids.iter().fold(0, |sum, grid| sum.wrapping_add(number(*black_box(grid))))
}

fn main() {
    let (grids, answers) = common::shuffled();
    let mut warm = Warm { timer: Timer::new(Duration::from_millis(500)), grids };

    warm.measure("floor", common::floor());
    common::each_method(&mut warm);
    handlings(&mut warm, &answers);
    batches(&mut warm, &answers);
    batch_of::<1>(&mut warm, &answers);
    batch_of::<8>(&mut warm, &answers);
    batch_of::<31>(&mut warm, &answers);
    batch_of::<32>(&mut warm, &answers);
    bad_grid(&mut warm, &answers);
    ways_in(&mut warm, &answers);
    steps(&mut warm.timer);
    moves(&mut warm);
    search(&mut warm.timer);
    distances(&mut warm.timer);
}
