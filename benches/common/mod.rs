//! The input and the contenders that the benchmarks share.

#![allow(dead_code, reason = "each benchmark takes what it needs")]

pub mod bursts;
pub mod filter;
#[path = "../../tests/oracle/mod.rs"]
pub mod oracle;
pub mod timer;

use std::convert::Infallible;
use std::hint::black_box;

use pathfinding::prelude::{Matrix, kuhn_munkres_min};
use rustc_hash::FxHashMap;
use stone_moves::{Grid, GridError, Rows, dp, formula, minimum_stone_moves};

/// Every grid in a fixed random order, and the answers by breadth-first search.
pub fn shuffled() -> (Vec<Rows>, Vec<u8>) {
    let mut solved = Vec::from_iter(oracle::breadth_first(oracle::EVEN));
    fastrand::Rng::with_seed(9).shuffle(&mut solved);
    solved.into_iter().unzip()
}

/// Calls that may overlap in the processor. `black_box` keeps them separate calls: without it
/// the compiler may unroll or vectorise across inputs.
///
/// Here and in every timed call the error is passed on, since dropping it compiles to other code.
#[inline(never)]
pub fn independent<T, E>(inputs: &[T], solve: impl Fn(&T) -> Result<u8, E>) -> Result<u32, E> {
    let mut sum = 0;
    for input in inputs {
        sum += u32::from(solve(black_box(input))?);
    }
    Ok(sum)
}

/// A way to time a method. Being generic, it lets each method inline as it would for a user.
pub trait Measure {
    fn measure<E>(&mut self, name: &str, solve: impl Fn(&Rows) -> Result<u8, E> + Copy);
}

/// Checks a method on every grid and on a bad one.
pub fn check<E>(
    name: &str,
    grids: &[Rows],
    answers: &[u8],
    solve: impl Fn(&Rows) -> Result<u8, E>,
) {
    let found = grids.iter().map(|grid| solve(grid).ok());
    assert!(found.eq(answers.iter().copied().map(Some)), "{name}");
    assert!(solve(&[[1, 1, 1], [1, 1, 1], [1, 1, 2]]).is_err(), "{name}");
}

/// Checks each method, then has it timed.
pub fn each_method(timer: &mut impl Measure) {
    let (grids, answers) = shuffled();
    let map: FxHashMap<u32, u8> = grids.iter().map(map_key).zip(answers.clone()).collect();

    // At level `z`, a function that is passed by name stays a call. A user's own call does not.
    macro_rules! method {
        ($name:literal, |$grid:ident| $call:expr) => {
            check::<GridError>($name, &grids, &answers, |$grid| $call);
            timer.measure::<GridError>(
                $name,
                #[inline(always)]
                |$grid| $call,
            );
        };
    }
    method!("table", |grid| minimum_stone_moves(grid));
    method!("formula", |grid| formula::minimum_stone_moves(grid));
    method!("fx_hash_map", |grid| Ok(map[&map_key(&valid(grid)?)]));
    #[cfg(feature = "phf")]
    method!("phf_map", |grid| stone_moves::phf_map::minimum_stone_moves(grid));
    method!("dp", |grid| dp::minimum_stone_moves(grid));
    method!("backtracking", |grid| Ok(oracle::backtracking(&valid(grid)?)));
    method!("hungarian", |grid| Ok(hungarian(&valid(grid)?)));
}

/// The least a lookup can cost: one load, with no validation and no meaningful answer.
pub fn floor() -> impl Fn(&Rows) -> Result<u8, Infallible> + Copy {
    static BYTES: [u8; 1 << 16] = [1; 1 << 16];
    let bytes = black_box(&BYTES);
    move |&[[a, b, _], _, _]| Ok(bytes[usize::from(u16::from_le_bytes([a, b]))])
}

#[inline]
fn valid(grid: &Rows) -> Result<Rows, GridError> {
    Ok(Grid::new(*grid)?.rows())
}

/// The key that suits `FxHashMap` best. The plain `u64` collides and is three times slower.
#[inline]
fn map_key(&[[a, b, c], [d, e, f], [g, h, _]]: &Rows) -> u32 {
    u32::from_le_bytes([a, b, c, d]) | u32::from_le_bytes([e, f, g, h]) << 4
}

fn hungarian(grid: &Rows) -> u8 {
    let (spares, empties, count) = oracle::spares_and_empties(grid);
    let costs = Matrix::from_fn(count, count, |(spare, empty)| {
        oracle::steps_between(spares[spare], empties[empty]) as i32
    });
    kuhn_munkres_min(&costs).0 as u8
}
