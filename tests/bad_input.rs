//! Bad input gets an error that says what was found, never a number.

mod common;

use common::{SOLVERS, seeded};
use proptest::array::uniform3;
use proptest::collection::vec;
use proptest::prelude::*;
use stone_moves::{Grid, GridError, Rows};

fn assert_wrong_total(grid: &Rows) {
    let sum: u16 = grid.as_flattened().iter().copied().map(u16::from).sum();
    for (name, solve) in SOLVERS {
        match solve(grid) {
            Ok(_) => assert_eq!(sum, 9, "{name} accepts {grid:?}"),
            Err(GridError::WrongTotal { total, .. }) if sum != 9 => assert_eq!(total, sum),
            Err(error) => panic!("{name} on {grid:?}: {error}"),
        }
    }
}

fn refusal<T: Copy + TryInto<i128>>(rows: &[&[T]]) -> String {
    Grid::from_rows(rows).unwrap_err().to_string()
}

#[test]
fn total_that_wraps_to_nine_is_refused() {
    for (_, solve) in SOLVERS {
        let error = solve(&[[255, 10, 0], [0; 3], [0; 3]]).unwrap_err();
        assert_eq!(error.to_string(), "the grid holds 265 stones, but needs exactly 9");
    }
    assert_wrong_total(&[[9, 9, 0], [0; 3], [0, 0, 247]]);
    assert_wrong_total(&[[255; 3]; 3]);
}

#[test]
fn every_byte_in_every_cell_counts_in_full() {
    for cell in 0..9 {
        for stones in 0..=255 {
            let mut grid = [[1; 3]; 3];
            grid[cell / 3][cell % 3] = stones;
            assert_wrong_total(&grid);
        }
    }
}

#[test]
fn cell_out_of_range_is_named_with_its_value() {
    let in_middle_row = |row: &[i128]| refusal(&[&[1, 1, 1], row, &[1, 1, 1]]);
    assert_eq!(in_middle_row(&[1, 1, 257]), "cell (1,2) holds 257, but needs 0 to 9 stones");
    assert_eq!(in_middle_row(&[-1, 3, 1]), "cell (1,0) holds -1, but needs 0 to 9 stones");
    assert_eq!(
        refusal(&[&[1, u128::MAX, 1], &[1, 1, 1], &[1, 1, 1]]),
        "cell (0,1) does not fit in an i128, but needs 0 to 9 stones"
    );

    let first = |stones: i32| Grid::from_rows(&[[stones, 1, 1], [1; 3], [1; 3]]).unwrap_err();
    assert!(matches!(first(-255), GridError::NegativeCell { stones: -255, .. }));
    assert!(matches!(first(256), GridError::OversizedCell { stones: 256, .. }));
}

#[test]
fn cell_that_is_small_in_its_low_bits_is_refused_in_every_place() {
    for (place, bits) in (0..9).flat_map(|place| (8..127).map(move |bits| (place, bits))) {
        for stones in [1 + (1_i128 << bits), 1 - (1 << bits)] {
            let mut rows = [[1; 3]; 3];
            rows[place / 3][place % 3] = stones;
            let named = format!("cell ({},{}) holds {stones},", place / 3, place % 3);
            assert!(Grid::from_rows(&rows).unwrap_err().to_string().starts_with(&named));
        }
    }
    assert!(Grid::from_rows(&[[i32::MIN, i32::MIN, 3], [1; 3], [1; 3]]).is_err());
    assert!(Grid::from_rows(&[[1 + (1_i64 << 40), 1 + (1 << 40), 1], [1; 3], [1; 3]]).is_err());
    assert!(Grid::from_rows(&[[u32::MAX, 3, 1], [1; 3], [1; 3]]).is_err());
}

#[test]
fn cell_too_large_for_an_i128_is_not_taken_for_empty() {
    for place in 0..9 {
        // The other cells hold nine stones.
        let mut rows = [[0; 3]; 3];
        rows.as_flattened_mut()[place] = u128::MAX;
        rows.as_flattened_mut()[(place + 1) % 9] = 9;
        let named = format!("cell ({},{}) does not fit in an i128,", place / 3, place % 3);
        assert!(Grid::from_rows(&rows).unwrap_err().to_string().starts_with(&named));
    }
}

#[test]
fn shape_is_blamed_before_a_cell_and_a_cell_before_the_total() {
    assert!(refusal(&[&[-1, 0, 0], &[0; 3], &[0]]).starts_with("row 2"));
    assert!(refusal(&[&[255, 0, 0], &[0, 256, -1], &[0; 3]]).starts_with("cell (1,1)"));
}

#[test]
fn wrong_shape_is_named_with_its_size() {
    assert_eq!(refusal::<u8>(&[]), "the grid has 0 rows, but needs exactly 3");
    assert_eq!(refusal(&[&[1]]), "the grid has 1 row, but needs exactly 3");
    assert_eq!(refusal(&[&[1; 3][..]; 4]), "the grid has 4 rows, but needs exactly 3");
    assert_eq!(refusal(&[&[1; 4], &[1; 2], &[1; 3]]), "row 0 has 4 cells, but needs exactly 3");
    assert_eq!(refusal(&[&[3; 3], &[0], &[0; 3]]), "row 1 has 1 cell, but needs exactly 3");
    assert_eq!(refusal(&[&[3; 3], &[0; 3], &[]]), "row 2 has 0 cells, but needs exactly 3");
}

#[test]
fn key_that_is_no_grid_is_named() {
    let error = Grid::unpack(0x0000_000a).unwrap_err();
    assert_eq!(error.to_string(), "key 0x0000000a holds more than 9 stones, so it is no grid");
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn any_bytes_are_accepted_only_if_they_total_nine(
        grid in uniform3(uniform3(prop_oneof![8 => 0..3_u8, 1 => any::<u8>()])),
    ) {
        assert_wrong_total(&grid);
    }

    #[test]
    fn any_integers_are_accepted_only_if_they_are_a_grid(
        rows in vec(
            prop_oneof![
                9 => vec(prop_oneof![20 => 0..3_i64, 1 => -2..260_i64, 1 => any::<i64>()], 3),
                1 => vec(0..3_i64, 0..5),
            ],
            2..5,
        ),
    ) {
        let cells = rows.concat();
        let is_grid = rows.iter().map(Vec::len).eq([3; 3])
            && cells.iter().all(|stones| (0..=9).contains(stones))
            && cells.iter().sum::<i64>() == 9;
        let read = Grid::from_rows(&rows).map(|grid| grid.rows().map(|row| row.map(i64::from)));
        prop_assert_eq!(read.ok().map(|rows| rows.concat()), is_grid.then_some(cells));
    }

    #[test]
    fn any_key_is_accepted_only_if_its_digits_total_nine_or_less(
        key in prop_oneof![any::<u32>(), any::<u32>().prop_map(|key| key & 0x3333_3333)],
    ) {
        let stones: u32 = format!("{key:x}").chars().filter_map(|digit| digit.to_digit(16)).sum();
        prop_assert_eq!(Grid::unpack(key).ok().map(Grid::pack), (stones <= 9).then_some(key));
        #[cfg(feature = "phf")]
        prop_assert_eq!(stone_moves::phf_map::get(key).is_some(), stones <= 9);
    }
}
