//! Every solver is right on every grid.

mod common;
mod oracle;

use common::SOLVERS;
use stone_moves::{GridError, formula, minimum_stone_moves};

#[test]
fn every_solver_agrees_with_both_oracles_on_every_grid() {
    let solved = oracle::breadth_first(oracle::EVEN);
    assert_eq!(solved.len(), 24_310);
    for (grid, answer) in solved {
        assert_eq!(oracle::backtracking(&grid), answer, "backtracking on {grid:?}");
        for (name, solve) in SOLVERS {
            assert_eq!(solve(&grid), Ok(answer), "{name} on {grid:?}");
        }
    }
}

#[test]
fn known_grids_have_their_known_answers() {
    for (grid, answer) in [
        ([[1, 1, 0], [1, 1, 1], [1, 2, 1]], 3),
        ([[1, 3, 0], [1, 0, 0], [1, 0, 3]], 4),
        ([[1, 1, 1], [1, 1, 1], [1, 1, 1]], 0),
        ([[9, 0, 0], [0, 0, 0], [0, 0, 0]], 18),
        ([[0, 1, 1], [1, 2, 1], [1, 0, 2]], 3),
        ([[3, 1, 1], [1, 1, 1], [1, 0, 0]], 7),
        ([[0, 2, 0], [2, 1, 1], [1, 1, 1]], 2),
    ] {
        assert_eq!(minimum_stone_moves(&grid), Ok(answer), "{grid:?}");
    }
}

#[test]
fn a_grid_is_refused_at_compile_time_too() {
    const REFUSAL: Result<u8, GridError> = minimum_stone_moves(&[[2; 3]; 3]);
    const BY_FORMULA: Result<u8, GridError> = formula::minimum_stone_moves(&[[2; 3]; 3]);
    assert!(matches!(REFUSAL, Err(GridError::WrongTotal { total: 18, .. })));
    assert_eq!(BY_FORMULA, REFUSAL);
}
