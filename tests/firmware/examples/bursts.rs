//! Calls the batch on each length up to a block, and on a long slice whose last grid is bad.
//!
//! It prints a name for each call. `budgets` counts the instructions of each, as it does for `count`.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::board;
use stone_moves::{BatchError, Rows, batch};

/// The grids in a block of this target's kernel.
const BLOCK: usize = if cfg!(target_arch = "x86_64") { 32 } else { 16 };

const COUNT: usize = 1024;
static SAMPLE: ([Rows; COUNT], [u8; COUNT]) = include!(concat!(env!("OUT_DIR"), "/sample.rs"));

firmware::entry!(caller);
firmware::fail_on_panic!();

#[unsafe(no_mangle)]
#[inline(never)]
fn counted_call(grids: &[Rows], out: &mut [u8]) -> Result<(), BatchError> {
    batch::minimum_stone_moves(grids, out)?;
    // Work after the call keeps it from being a jump.
    black_box(out);
    Ok(())
}

#[unsafe(no_mangle)]
#[inline(never)]
fn caller() -> ! {
    let (mut grids, answers) = SAMPLE;
    let mut out = [0; COUNT];
    // The first batch asks the processor what it can do.
    let _ = batch::minimum_stone_moves(black_box(&[]), &mut []);

    for length in 1..=BLOCK {
        out[..length].fill(batch::INVALID);
        assert_eq!(counted_call(&grids[..length], &mut out[..length]), Ok(()));
        assert_eq!(out[..length], answers[..length]);
        let name = match length {
            ..4 => "few",
            BLOCK => "block",
            _ => "short",
        };
        board::print_line(format_args!("{name}"));
    }

    grids[COUNT - 1] = Rows::default();
    let result = counted_call(&grids, &mut out);
    assert!(
        matches!(result, Err(BatchError::InvalidGrid { position, .. }) if position == COUNT - 1)
    );
    board::print_line(format_args!("last_bad"));
    board::exit(true)
}
