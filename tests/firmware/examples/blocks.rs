//! Runs the batch on every grid in every lane, and on each length round the block size with a bad
//! grid in each position.

#![no_std]
#![no_main]

use firmware::{board, solved};
use stone_moves::{BatchError, Rows, batch};

/// Of the widest kernel.
const LANES: usize = 32;
const COUNT: usize = 24_310;

/// What the slots round the output hold, and must keep.
const UNTOUCHED: u8 = 0xaa;

/// Coprime to the count, so that neighbouring lanes get unlike grids.
const STRIDE: usize = 7919;

firmware::entry!(main);
firmware::fail_on_panic!();

fn main() -> ! {
    let (mut grids, mut answers) = ([Rows::default(); COUNT], [0; COUNT]);
    for (index, solved) in solved().enumerate() {
        (grids[index * STRIDE % COUNT], answers[index * STRIDE % COUNT]) = solved;
    }
    for _lane in 0..LANES {
        check::<{ COUNT + 2 }>(&grids, &answers);
        grids.rotate_left(1);
        answers.rotate_left(1);
    }

    for length in 0..=2 * LANES + 1 {
        let (grids, answers) = (&mut grids[length..][..length], &mut answers[length..][..length]);
        check::<100>(grids, answers);
        for (position, cell) in (0..length).flat_map(|at| (0..9).map(move |cell| (at, cell))) {
            let good = (grids[position], answers[position]);
            // One stone too many, and a total that wraps round to nine.
            for extra in [[1, 0], [128, 128]] {
                grids[position].as_flattened_mut()[cell] += extra[0];
                grids[position].as_flattened_mut()[(cell + 1) % 9] += extra[1];
                answers[position] = batch::INVALID;
                check::<100>(grids, answers);
                (grids[position], answers[position]) = good;
            }
        }
    }
    board::print_line(format_args!("batch: right in every lane"));
    board::exit(true)
}

fn check<const ROOM: usize>(grids: &[Rows], answers: &[u8]) {
    let mut buffer = [UNTOUCHED; ROOM];
    let (out, after) = buffer[1..].split_at_mut(grids.len());
    let first_bad = match batch::minimum_stone_moves(grids, out) {
        Err(BatchError::InvalidGrid { position, .. }) => Some(position),
        result => result.map(|()| None).unwrap(),
    };
    assert!(out == answers, "a batch of {} is wrong", grids.len());
    assert_eq!(first_bad, answers.iter().position(|&answer| answer == batch::INVALID));
    assert!(after.iter().all(|&byte| byte == UNTOUCHED) && buffer[0] == UNTOUCHED);
}
