//! Calls each method that has a budget on a sample of grids, and checks their answers.
//!
//! `budgets` reads QEMU's trace of this image. It counts each instruction from a call of a
//! `counted_` function to the return to `caller`, so those names must reach the symbol table.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::board;
use firmware::methods::Method;
use stone_moves::{Grid, Rows, batch, distance, formula, minimum_stone_moves};

const COUNT: usize = 1024;
static SAMPLE: ([Rows; COUNT], [u8; COUNT]) = include!(concat!(env!("OUT_DIR"), "/sample.rs"));

firmware::entry!(caller);
firmware::fail_on_panic!();

#[unsafe(no_mangle)]
fn counted_lookup(rows: &Rows) -> Option<u8> {
    minimum_stone_moves(rows).ok()
}

#[unsafe(no_mangle)]
fn counted_formula(rows: &Rows) -> Option<u8> {
    formula::minimum_stone_moves(rows).ok()
}

/// A node's children in a search, and the best of their answers.
#[unsafe(no_mangle)]
#[inline(never)]
fn counted_successors(grid: Grid) -> u8 {
    let mut best = u8::MAX;
    for (_, next) in grid.successors() {
        best = best.min(next.minimum_moves());
    }
    best
}

#[unsafe(no_mangle)]
#[inline(never)]
fn counted_distance(from: &[[u32; 3]; 3], to: &[[u32; 3]; 3]) -> Option<u64> {
    distance(from, to).ok()
}

#[unsafe(no_mangle)]
#[inline(never)]
fn counted_batch(grids: &[Rows], out: &mut [u8]) -> bool {
    batch::minimum_stone_moves(grids, out).is_ok()
}

#[unsafe(no_mangle)]
#[inline(never)]
fn caller() -> ! {
    let ((grids, answers), mut out) = (&SAMPLE, [0; COUNT]);
    for method in black_box([counted_lookup as Method, counted_formula]) {
        for (rows, &answer) in grids.iter().zip(answers) {
            assert_eq!(method(rows), Some(answer));
        }
    }
    for (rows, &answer) in grids.iter().zip(answers) {
        assert_eq!(counted_successors(Grid::new(*rows).unwrap()), answer.abs_diff(1));
        let wide = rows.map(|row| row.map(u32::from));
        assert_eq!(counted_distance(&wide, black_box(&[[1; 3]; 3])), Some(answer.into()));
    }
    // The first batch asks the processor what it can do.
    let _ = batch::minimum_stone_moves(black_box(&[]), &mut []);
    board::exit(counted_batch(black_box(grids), black_box(&mut out)) && out == *answers)
}
