//! The batch answers every valid grid and marks every bad one, wherever they stand.
//!
//! With a kernel, these tests do not reach the table loop. `tests/firmware/run` checks that too.

mod common;
mod oracle;

use std::sync::LazyLock;

use proptest::array::uniform3;
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use stone_moves::{BatchError, Grid, Rows, batch};

/// What the slots around the output hold, and must keep.
const UNTOUCHED: u8 = 0xaa;

static SHUFFLED: LazyLock<(Vec<Rows>, Vec<u8>)> = LazyLock::new(|| {
    let mut solved = Vec::from_iter(oracle::breadth_first(oracle::EVEN));
    fastrand::Rng::with_seed(9).shuffle(&mut solved);
    solved.into_iter().unzip()
});

/// Runs the batch with its output `offset` bytes into a buffer, and checks every byte of that.
fn check(grids: &[Rows], answers: &[u8], offset: usize) {
    let mut buffer = vec![UNTOUCHED; offset + grids.len() + 32];
    let result = batch::minimum_stone_moves(grids, &mut buffer[offset..][..grids.len()]);
    assert_eq!(buffer, [&vec![UNTOUCHED; offset], answers, &[UNTOUCHED; 32]].concat());

    match (result, answers.iter().position(|&answer| answer == batch::INVALID)) {
        (Ok(()), None) => {}
        (Err(BatchError::InvalidGrid { position, cause, .. }), Some(first)) => {
            assert_eq!((position, Err(cause)), (first, Grid::new(grids[first])));
        }
        (result, first) => panic!("got {result:?} with the first bad grid at {first:?}"),
    }
}

#[test]
fn every_grid_is_right_in_every_lane() {
    let (grids, answers) = &*SHUFFLED;
    for shift in 0..32 {
        check(&[&grids[..shift], grids].concat(), &[&answers[..shift], answers].concat(), 0);
    }
}

#[test]
fn every_grid_is_right_in_a_short_batch_of_each_length() {
    let (grids, answers) = &*SHUFFLED;
    for length in 1..32 {
        for (grids, answers) in grids.chunks(length).zip(answers.chunks(length)) {
            check(grids, answers, 0);
        }
    }
}

#[test]
fn every_length_and_offset_around_the_block_size_is_right() {
    let (grids, answers) = &*SHUFFLED;
    for length in 0..=100 {
        for offset in 0..=32 {
            check(&grids[offset..][..length], &answers[offset..][..length], offset);
        }
    }
}

#[test]
fn bad_grid_at_any_position_loses_no_other_answer() {
    for length in 1..=100 {
        for position in 0..length {
            for cell in 0..9 {
                let mut grids = SHUFFLED.0[..length].to_vec();
                let mut answers = SHUFFLED.1[..length].to_vec();
                grids[position].as_flattened_mut()[cell] += 1;
                answers[position] = batch::INVALID;
                check(&grids, &answers, position % 33);
            }
        }
    }
}

#[test]
fn total_that_wraps_to_nine_is_refused_in_any_two_cells() {
    let mut grids = Vec::new();
    for (a, b) in oracle::row_cols().flat_map(|a| oracle::row_cols().map(move |b| (a, b))) {
        for (first, second) in [(255, 10), (128, 137)] {
            let mut grid = [[0; 3]; 3];
            (grid[a.0][a.1], grid[b.0][b.1]) = (first, second);
            grids.push(grid);
        }
    }
    for length in [3, 15, grids.len()] {
        for grids in grids.chunks(length) {
            check(grids, &vec![batch::INVALID; grids.len()], 0);
        }
    }
}

#[test]
fn unequal_lengths_are_named_and_nothing_is_written() {
    for (grids, slots) in [(40, 39), (39, 40), (0, 1), (1, 0)] {
        let mut out = vec![UNTOUCHED; slots];
        let result = batch::minimum_stone_moves(&vec![oracle::EVEN; grids], &mut out);
        assert!(matches!(result, Err(BatchError::UnequalLengths { grids: g, slots: s, .. })
            if (g, s) == (grids, slots)));
        assert_eq!(out, vec![UNTOUCHED; slots]);
    }
}

#[test]
fn errors_say_what_was_found_and_what_was_wanted() {
    let grids = [oracle::EVEN, [[2; 3]; 3]];
    let message = |out: &mut [u8]| batch::minimum_stone_moves(&grids, out).unwrap_err().to_string();
    assert_eq!(message(&mut [0]), "the output has 1 slot, but needs 2, one for each grid");
    assert_eq!(
        message(&mut [0; 2]),
        "at position 1, the grid holds 18 stones, but needs exactly 9"
    );
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn any_bytes_among_valid_grids_get_what_a_single_call_gets(
        indices in vec(0..Grid::COUNT, 100),
        noise in btree_map(0..100_usize, uniform3(uniform3(any::<u8>())), 0..8),
    ) {
        let mut grids: Vec<Rows> = indices.iter().map(|&at| SHUFFLED.0[usize::from(at)]).collect();
        for (position, grid) in noise {
            grids[position] = grid;
        }
        let single = |grid| stone_moves::minimum_stone_moves(grid).unwrap_or(batch::INVALID);
        let answers: Vec<u8> = grids.iter().map(single).collect();
        for length in 1..=grids.len() {
            check(&grids[..length], &answers[..length], 0);
        }
    }
}
