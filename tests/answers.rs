//! Every solver is right on every grid.

mod common;
mod oracle;

use common::SOLVERS;
use stone_moves::{Grid, GridError, formula, minimum_stone_moves};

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
fn answers_have_their_known_distribution() {
    let mut grids = [0; 19];
    for grid in Grid::all() {
        grids[usize::from(grid.minimum_moves())] += 1;
    }
    let known = [
        1, 24, 218, 988, 2511, 4060, 4632, 4064, 3033, 1996, 1250, 716, 405, 212, 112, 52, 24, 8, 4,
    ];
    assert_eq!(grids, known);
}

#[test]
fn every_move_changes_the_answer_by_one_and_some_best_move_lifts_a_spare() {
    for grid in Grid::all() {
        let (rows, before) = (grid.rows(), grid.minimum_moves());
        let mut spare_helps = false;
        for ((row, col), _, next) in oracle::legal_moves(rows) {
            let after = minimum_stone_moves(&next).unwrap();
            assert_eq!(before.abs_diff(after), 1, "{grid} to {next:?}");
            spare_helps |= after < before && rows[row][col] > 1;
        }
        assert_eq!(spare_helps, before > 0, "{grid}");
    }
}

#[test]
fn a_grid_is_refused_at_compile_time_too() {
    const REFUSAL: Result<u8, GridError> = minimum_stone_moves(&[[2; 3]; 3]);
    const BY_FORMULA: Result<u8, GridError> = formula::minimum_stone_moves(&[[2; 3]; 3]);
    assert!(matches!(REFUSAL, Err(GridError::WrongTotal { total: 18, .. })));
    assert_eq!(BY_FORMULA, REFUSAL);
}
