//! Runs the loops of `tests/handlings` on a sample of grids, and checks their sums. It needs `std`.
//!
//! `budgets` counts each instruction from a call of `counted_loop` to the return to `caller`.

#[path = "../../handlings/mod.rs"]
mod handlings;

use std::hint::black_box;

use handlings::Sum;
use stone_moves::Rows;

const COUNT: usize = 1024;
static SAMPLE: ([Rows; COUNT], [u8; COUNT]) = include!(concat!(env!("OUT_DIR"), "/sample.rs"));

#[unsafe(no_mangle)]
#[inline(never)]
fn counted_loop(sum: Sum) -> Option<u32> {
    black_box(sum)(0..COUNT)
}

#[unsafe(no_mangle)]
#[inline(never)]
fn caller(sum: Sum, expected: u32) {
    assert_eq!(counted_loop(sum), Some(expected));
}

fn main() {
    let (grids, answers) = &SAMPLE;
    let expected = answers.iter().copied().map(u32::from).sum();
    handlings::each(grids, |way, _handling, sum| {
        caller(sum, expected);
        println!("{way}");
    });
}
