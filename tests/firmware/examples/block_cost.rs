//! Answers a batch of `GRIDS` grids. Two runs that differ in that number show what a grid costs.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::board;
use stone_moves::{Rows, batch};

const MOST: usize = 3200;
static EVEN: [Rows; MOST] = [[[1; 3]; 3]; MOST];

const GRIDS: usize = match usize::from_str_radix(env!("GRIDS"), 10) {
    Ok(count) => count,
    Err(_) => panic!("GRIDS is no number"),
};

firmware::entry!(main);
firmware::fail_on_panic!();

fn main() -> ! {
    let (mut out, count) = ([0; MOST], black_box(GRIDS));
    let result = batch::minimum_stone_moves(black_box(&EVEN[..count]), &mut out[..count]);
    board::exit(result.is_ok())
}
