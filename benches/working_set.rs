//! The table against the formula, in a program that goes over its own data between calls.
//!
//! That data pushes the table out of one cache after another. Criterion would time the program's
//! work along with the call, so this times single calls itself, with nothing but `Instant`.

mod common;

use std::hint::black_box;
use std::time::Instant;

use common::filter::Filter;
use stone_moves::{GridError, Rows, formula, minimum_stone_moves};

type Method = fn(&Rows) -> Result<u8, GridError>;

/// It does nothing, so its time is the clock's.
const EMPTY: Method = |grid| Ok(grid[0][0]);

const METHODS: [(&str, Method); 2] =
    [("table", minimum_stone_moves), ("formula", formula::minimum_stone_moves)];

/// The methods take turns, so that a busy moment costs each the same.
const ROUNDS: usize = 10;
const CALLS_PER_ROUND: usize = 500;

const CACHE_LINE_BYTES: usize = 64;

/// Times one call for each grid, each after a change to every cache line of `data`.
#[inline(never)]
fn time_calls(method: Method, grids: &[Rows], data: &mut [u8], nanos: &mut Vec<f64>) {
    for &grid in grids {
        for byte in black_box(&mut *data).iter_mut().step_by(CACHE_LINE_BYTES) {
            *byte = byte.wrapping_add(1);
        }
        // A dry run lets those writes finish, and brings the clock's code and data back.
        time(EMPTY, grid);
        nanos.push(time(method, grid));
    }
}

#[inline(never)]
fn time(method: Method, grid: Rows) -> f64 {
    let (method, grid) = black_box((method, &grid));
    let start = Instant::now();
    black_box(&method(grid));
    start.elapsed().as_nanos() as f64
}

/// A mean is right even if the clock ticks more slowly than a call. The slowest twentieth is left
/// out, for the calls that were interrupted.
fn trimmed_mean(mut nanos: Vec<f64>) -> f64 {
    nanos.sort_by(f64::total_cmp);
    nanos.truncate(nanos.len() - nanos.len() / 20);
    nanos.iter().sum::<f64>() / nanos.len() as f64
}

/// Each method's nanoseconds per call, after the program touches so many KiB.
fn time_methods(methods: &[Method], grids: &[Rows], kib: usize) -> Vec<f64> {
    let mut data = vec![1; kib << 10];
    let mut nanos = vec![Vec::new(); methods.len()];
    for timed in grids.chunks(CALLS_PER_ROUND).take(ROUNDS) {
        for (&method, nanos) in methods.iter().zip(&mut nanos) {
            // Each round starts with the whole table in cache.
            grids.iter().for_each(|grid| _ = black_box(method(grid)));
            time_calls(method, timed, &mut data, nanos);
        }
    }
    nanos.into_iter().map(trimmed_mean).collect()
}

fn main() {
    let mut filter = Filter::from_args();
    let (grids, answers) = common::shuffled();
    let mut titles = String::new();
    let mut methods = vec![EMPTY];
    for (name, method) in METHODS {
        common::check(name, &grids, &answers, method);
        if filter.admits(&format!("working_set/{name}"), || method(&grids[0])) {
            titles += &format!("{name:>9}");
            methods.push(method);
        }
    }
    if titles.is_empty() {
        return;
    }

    println!("Nanoseconds per call, less the clock's time, after the program touches its data\n");
    println!("data, KiB{titles}");
    for kib in (4..=13).map(|power| 1 << power) {
        let nanos = time_methods(&methods, &grids, kib);
        let clock = nanos[0];
        let row: String =
            nanos[1..].iter().map(|nanos| format!("{:>9.1}", nanos - clock)).collect();
        println!("{kib:>9}{row}");
    }
}
