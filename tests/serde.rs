//! The `serde` feature reads back what it writes, and gives no grid that is not valid.

mod common;
mod oracle;

use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use stone_moves::{Cell, Grid, Move, MoveError};

use common::seeded;

/// What JSON and CBOR each make of a value. CBOR does not itself refuse an array that is too long.
fn convert<T: DeserializeOwned>(value: impl Serialize) -> [Result<T, String>; 2] {
    let json = serde_json::to_string(&value).unwrap();
    let mut cbor = Vec::new();
    ciborium::into_writer(&value, &mut cbor).unwrap();
    [
        serde_json::from_str(&json).map_err(|error| error.to_string()),
        ciborium::from_reader(&cbor[..]).map_err(|error| error.to_string()),
    ]
}

#[track_caller]
fn check_refused<T: DeserializeOwned>(json: &str, cause: &str) {
    for result in convert::<T>(json.parse::<serde_json::Value>().unwrap()) {
        let why = result.err().unwrap_or_else(|| panic!("{json} is accepted"));
        assert!(why.contains(cause), "{json}: {why}");
    }
}

#[test]
fn every_grid_is_written_as_its_rows_and_reads_back() {
    for rows in oracle::breadth_first(oracle::EVEN).into_keys() {
        let grid = Grid::new(rows).unwrap();
        assert_eq!(convert(grid), [Ok(rows), Ok(rows)]);
        assert_eq!(convert(rows), [Ok(grid), Ok(grid)]);
        assert_eq!(postcard::to_slice(&grid, &mut [0; 9]).unwrap(), rows.as_flattened());
        assert_eq!(postcard::from_bytes(rows.as_flattened()), Ok(grid));
    }
}

#[test]
fn bad_total_is_refused_in_the_words_of_grid_error() {
    // The last total wraps to nine in a byte.
    for rows in [[[0; 3]; 3], [[2, 1, 1], [1; 3], [1; 3]], [[255, 10, 0], [0; 3], [0; 3]]] {
        check_refused::<Grid>(&format!("{rows:?}"), &Grid::new(rows).unwrap_err().to_string());
        assert!(postcard::from_bytes::<Grid>(rows.as_flattened()).is_err());
    }
}

#[test]
fn other_shapes_are_refused() {
    for (json, cause) in [
        ("[]", "invalid length 0, expected an array of length 3"),
        ("[[9,0,0],[0,0,0]]", "invalid length 2"),
        ("[[9,0],[0,0,0],[0,0,0]]", "invalid length 2"),
        ("[[1,1,1],[1,1,1],[1,1,1],[5,5,5]]", "invalid length 4, expected an array of length 3"),
        ("[[1,1,1],[1,1,1],[1,1,1,5,5]]", "invalid length 5"),
        ("[1,1,1,1,1,1,1,1,1]", "invalid type"),
        ("\"111/111/111\"", "invalid type"),
        ("null", "invalid type"),
        ("[[265,0,0],[0,0,0],[0,0,0]]", ""),
        ("[[10,-1,0],[0,0,0],[0,0,0]]", ""),
        ("[[8.5,0.5,0],[0,0,0],[0,0,0]]", "invalid type"),
    ] {
        check_refused::<Grid>(json, cause);
    }
    check_refused::<Cell>("[0]", "invalid length 1, expected an array of length 2");
    check_refused::<Cell>("[0,1,2]", "invalid length 3, expected an array of length 2");
    check_refused::<Move>(r#"{"from":[0,0]}"#, "missing field `to`");
}

#[test]
fn illegal_move_is_read_and_then_refused_by_apply() {
    let step: Move = serde_json::from_str(r#"{"from":[0,2],"to":[0,3]}"#).unwrap();
    assert!(matches!(Grid::SOLVED.apply(step), Err(MoveError::OffGrid { .. })));
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn bytes_give_a_grid_only_if_the_first_nine_are_one(
        bytes in prop::collection::vec(prop_oneof![20 => 0..3u8, 1 => any::<u8>()], 0..12),
    ) {
        let total = |cells: &[u8; 9]| cells.iter().map(|&stones| u32::from(stones)).sum::<u32>();
        let cells = bytes.first_chunk().filter(|cells| total(cells) == 9).copied();
        prop_assert_eq!(postcard::from_bytes(&bytes).map(Grid::cells).ok(), cells);
    }
}
