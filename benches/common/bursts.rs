//! Calls of the batch on a few grids at a time.

use std::hint::black_box;

use stone_moves::{BatchError, Rows, batch};

/// Cuts the grids into bursts of `N`, and checks the batch on each and on a bad one.
pub fn cut<const N: usize>(grids: &[Rows], answers: &[u8]) -> Vec<[Rows; N]> {
    assert!(solve(&[[[1, 1, 1], [1, 1, 1], [1, 1, 2]]; N]).is_err());
    let mut bursts = Vec::new();
    for (burst, answers) in grids.chunks_exact(N).zip(answers.chunks_exact(N)) {
        let mut out = [0; N];
        assert_eq!(batch::minimum_stone_moves(burst, &mut out), Ok(()));
        assert_eq!(out, answers);
        bursts.push(burst.try_into().unwrap());
    }
    bursts
}

/// Answers a burst, and gives its first answer.
#[inline(always)]
pub fn solve<const N: usize>(burst: &[Rows; N]) -> Result<u8, BatchError> {
    let mut out = [0; N];
    batch::minimum_stone_moves(burst, &mut out)?;
    Ok(black_box(&out)[0])
}
