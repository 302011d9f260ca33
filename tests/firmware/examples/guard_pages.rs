//! Runs the batch on slices that touch a page which may be neither read nor written. One byte
//! outside either slice stops the program.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::board::{self, PAGE_BYTES};
use stone_moves::{Rows, batch};

/// Past four blocks of the widest kernel.
const LONGEST: usize = 130;

/// Whatever `T` is, so many of them fill whole pages.
#[repr(C, align(4096))]
struct Guarded<T> {
    before: [u8; PAGE_BYTES],
    items: [T; PAGE_BYTES],
    after: [u8; PAGE_BYTES],
}

impl<T: Copy> Guarded<T> {
    fn new(item: T) -> Self {
        Self { before: [0; PAGE_BYTES], items: [item; PAGE_BYTES], after: [0; PAGE_BYTES] }
    }

    fn lock(&mut self) -> &mut [T; PAGE_BYTES] {
        assert!(board::forbid(&mut self.before) && board::forbid(&mut self.after));
        &mut self.items
    }
}

firmware::entry!(main);
firmware::fail_on_panic!();

fn main() -> ! {
    let three_moves: Rows = [[1, 1, 0], [1, 1, 1], [1, 2, 1]];
    let (mut grids, mut out) = (Guarded::new(three_moves), Guarded::new(0));
    let (grids, out) = (grids.lock(), out.lock());
    for length in 0..=LONGEST {
        for range in [0..length, PAGE_BYTES - length..PAGE_BYTES] {
            let (grids, out) = black_box((&grids[range.clone()], &mut out[range]));
            out.fill(0);
            assert_eq!(batch::minimum_stone_moves(grids, out), Ok(()));
            assert!(out.iter().all(|&moves| moves == 3));
        }
    }
    board::print_line(format_args!("batch: within its slices"));
    board::exit(true)
}
