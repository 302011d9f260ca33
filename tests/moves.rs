//! Plans, hints and single moves follow the oracle's rules, on every grid.

mod oracle;

use oracle::{EVEN, RowCol, breadth_first, legal_moves, play, row_cols};
use stone_moves::{Cell, Grid, Move, MoveError, Rows, formula};

fn step(from: RowCol, to: RowCol) -> Move {
    let cell = |(row, col): RowCol| Cell { row: row as u8, col: col as u8 };
    Move { from: cell(from), to: cell(to) }
}

fn row_col(cell: Cell) -> RowCol {
    (cell.row.into(), cell.col.into())
}

#[test]
fn every_plan_is_legal_shortest_and_lifts_only_spare_stones() {
    for (mut rows, answer) in breadth_first(EVEN) {
        let mut plan = Grid::new(rows).unwrap().moves();
        for left in (1..=usize::from(answer)).rev() {
            assert_eq!(plan.len(), left);
            let Move { from, to } = plan.next().unwrap();
            assert!(rows[row_col(from).0][row_col(from).1] >= 2, "{from} has no spare in {rows:?}");
            rows = play(rows, row_col(from), row_col(to)).expect("a legal move");
        }
        assert_eq!((rows, plan.len(), plan.next(), plan.next()), (EVEN, 0, None, None));
    }
}

#[test]
fn hint_is_the_first_best_move_of_a_spare_stone() {
    let answers = breadth_first(EVEN);
    for &rows in answers.keys() {
        let grid = Grid::new(rows).unwrap();
        let expected = oracle::hint(rows, &answers).map(|(from, to)| step(from, to));
        assert_eq!([grid.moves().next(), formula::next_move(grid)], [expected; 2], "{grid}");
    }
}

#[test]
fn best_moves_are_all_that_bring_the_answer_down_in_reading_order() {
    let answers = breadth_first(EVEN);
    for (&rows, answer) in &answers {
        let expected: Vec<Move> = legal_moves(rows)
            .filter(|(_, _, next)| answers[next] < *answer)
            .map(|(from, to, _)| step(from, to))
            .collect();
        assert!(expected.is_sorted());
        assert_eq!(Vec::from_iter(Grid::new(rows).unwrap().best_moves()), expected, "{rows:?}");
    }
}

#[test]
fn legal_moves_and_successors_are_the_oracles_in_its_order() {
    for grid in Grid::all() {
        let expected = || legal_moves(grid.rows()).map(|(from, to, next)| (step(from, to), next));
        assert!(grid.legal_moves().eq(expected().map(|(step, _)| step)), "{grid}");
        assert!(grid.successors().map(|(step, next)| (step, next.rows())).eq(expected()), "{grid}");
    }
}

#[test]
fn lists_of_moves_know_how_many_are_left() {
    fn assert_exact(mut moves: impl ExactSizeIterator + Clone) {
        for left in (0..=moves.clone().count()).rev() {
            assert_eq!(moves.len(), left);
            moves.next();
        }
        assert!(moves.len() == 0 && moves.next().is_none());
    }
    for grid in Grid::all() {
        assert_exact(grid.legal_moves());
        assert_exact(grid.successors());
        assert_exact(grid.best_moves());
    }
}

#[test]
fn get_gives_a_cells_stones_and_nothing_off_the_grid() {
    for rows in [[[0, 1, 2], [3, 0, 0], [0, 2, 1]], [[2, 0, 0], [1, 4, 1], [1, 0, 0]]] {
        let grid = Grid::new(rows).unwrap();
        assert_eq!(Rows::from(grid), rows);
        for (row, col) in (0..=255).flat_map(|row| (0..=255).map(move |col| (row, col))) {
            let stones = rows.get(usize::from(row)).and_then(|row| row.get(usize::from(col)));
            assert_eq!(grid.get(Cell { row, col }), stones.copied());
        }
    }
}

#[test]
fn cells_and_moves_pad_as_strings_do() {
    for step in [step((0, 1), (1, 1)), step((255, 255), (255, 255))] {
        let (cell, text, cell_text) = (step.from, step.to_string(), step.from.to_string());
        assert_eq!(
            format!("{step:24}|{step:>24}|{step:*^3}"),
            format!("{text:24}|{text:>24}|{text}")
        );
        assert_eq!(format!("{cell:-^12}|{cell:.2}"), format!("{cell_text:-^12}|{cell_text:.2}"));
    }
}

#[test]
fn apply_allows_exactly_the_legal_moves() {
    for grid in Grid::all() {
        for (from, to) in row_cols().flat_map(|from| row_cols().map(move |to| (from, to))) {
            let applied = grid.apply(step(from, to)).ok().map(Grid::rows);
            assert_eq!(applied, play(grid.rows(), from, to), "{grid} {from:?} {to:?}");
        }
    }
}

#[test]
fn every_cell_off_the_grid_is_refused_at_either_end_and_the_source_is_blamed_first() {
    let (grid, inside) = (Grid::new(EVEN).unwrap(), (2, 2));
    let cells = (0..256).flat_map(|row| (0..256).map(move |col| (row, col)));
    for outside in cells.filter(|&(row, col)| row > 2 || col > 2) {
        for step in [step(outside, inside), step(inside, outside), step(outside, (3, 0))] {
            let error = grid.apply(step).unwrap_err();
            assert!(matches!(error, MoveError::OffGrid { cell, .. } if row_col(cell) == outside));
        }
    }
}

#[test]
fn illegal_moves_are_refused_by_name() {
    let grid = Grid::new([[2, 0, 1], [1, 1, 1], [1, 1, 1]]).unwrap();
    for (from, to, message) in [
        ((0, 0), (1, 1), "(0,0) to (1,1) is a diagonal"),
        ((0, 0), (0, 2), "(0,0) to (0,2) is a jump"),
        ((0, 2), (1, 0), "(0,2) to (1,0) is a jump"),
        ((2, 2), (0, 0), "(2,2) to (0,0) is a jump"),
        ((1, 2), (1, 2), "(1,2) to (1,2) stays in one cell"),
        ((0, 2), (0, 3), "cell (0,3) is off the grid"),
        ((0, 1), (0, 0), "cell (0,1) is empty"),
    ] {
        let error = grid.apply(step(from, to)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn empty_source_is_blamed_only_for_a_move_between_neighbours() {
    let full = Grid::new(EVEN).unwrap();
    let sparse = Grid::new([[0, 0, 0], [0, 0, 0], [0, 0, 9]]).unwrap();
    let targets = || (0..5).flat_map(|row| (0..5).map(move |col| (row, col)));
    for from in row_cols().filter(|&from| from != (2, 2)) {
        for step in targets().map(|to| step(from, to)) {
            let error = sparse.apply(step).unwrap_err();
            match full.apply(step) {
                Ok(_) => assert!(matches!(error, MoveError::EmptySource { .. }), "{step}"),
                Err(earlier) => assert_eq!(error, earlier),
            }
        }
    }
}
