//! `distance` is exact for all counts.

mod common;
mod oracle;
#[path = "oracle/transport.rs"]
mod transport;

use proptest::array::uniform9;
use proptest::prelude::*;
use stone_moves::{DistanceError, Grid, distance};

type Counts = [[u32; 3]; 3];

fn widen(grid: oracle::Rows) -> Counts {
    grid.map(|row| row.map(u32::from))
}

#[test]
fn every_pair_of_up_to_four_stones_matches_breadth_first_search() {
    for total in 0..=4 {
        for from in oracle::breadth_first([[total, 0, 0], [0; 3], [0; 3]]).into_keys() {
            for (to, moves) in oracle::breadth_first(from) {
                assert_eq!(distance(&widen(from), &widen(to)), Ok(moves.into()), "{from:?} {to:?}");
            }
        }
    }
}

#[test]
fn every_grid_of_nine_stones_matches_breadth_first_search_from_several_others() {
    for from in Grid::all().step_by(8103).chain([Grid::SOLVED]) {
        for (rows, moves) in oracle::breadth_first(from.rows()) {
            let to = Grid::new(rows).unwrap();
            assert_eq!([from.distance(to), to.distance(from)], [moves; 2], "{from} {to}");
            assert_eq!(distance(&widen(rows), &widen(from.rows())), Ok(moves.into()));
        }
    }
}

#[test]
fn largest_counts_do_not_overflow() {
    const M: u32 = u32::MAX;
    let (from, to) = ([[M, M, 0], [M, 0, 0], [0; 3]], [[0; 3], [0, 0, M], [0, M, M]]);
    assert_eq!(distance(&from, &to), Ok(8 * u64::from(M)));
    assert_eq!(distance(&[[M; 3]; 3], &[[M; 3]; 3]), Ok(0));
}

#[test]
fn unequal_totals_are_both_named_even_if_they_wrap_to_the_same() {
    let error = distance(&[[u32::MAX, 10, 0], [0; 3], [0; 3]], &[[1; 3]; 3]).unwrap_err();
    assert!(matches!(error, DistanceError::UnequalTotals { from: 4_294_967_305, to: 9, .. }));
    assert_eq!(
        error.to_string(),
        "the first grid holds 4294967305 stones and the second 9, but they need equal totals"
    );
}

/// Two grids of one total, trimmed down to the smaller of two random totals.
fn equal_totals() -> impl Strategy<Value = [Counts; 2]> {
    let cell = || prop_oneof![4 => any::<u32>(), 1 => 0..4_u32, 1 => Just(u32::MAX)];
    let grid = || (uniform9(cell()), 0..9_usize);
    [grid(), grid()].prop_map(|grids| {
        let total = |cells: &[u32; 9]| cells.iter().copied().map(u64::from).sum::<u64>();
        let least = grids.iter().map(|(cells, _)| total(cells)).min().unwrap();
        grids.map(|(mut cells, turn)| {
            for cell in 0..9 {
                cells[cell] -= (total(&cells) - least).min(cells[cell].into()) as u32;
            }
            cells.rotate_left(turn);
            [0, 3, 6].map(|row| [cells[row], cells[row + 1], cells[row + 2]])
        })
    })
}

proptest! {
    #![proptest_config(common::seeded(5_000))]

    #[test]
    fn large_counts_match_a_flow_solver([a, b] in equal_totals()) {
        prop_assert_eq!(distance(&a, &b), Ok(transport::cheapest_flow(&a, &b)));
    }
}
