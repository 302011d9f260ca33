//! Version 1 of the packed key, the index and serde's shapes. Users store them, so these tests
//! never change.

mod oracle;

use stone_moves::Grid;

#[test]
fn pinned_grids_keep_their_key_and_index() {
    for (rows, key, index) in [
        ([[0, 0, 0], [0, 0, 0], [0, 0, 9]], 0x0000_0000, 0),
        ([[1, 1, 0], [1, 1, 1], [1, 2, 1]], 0x1101_1112, 14_885),
        ([[9, 0, 0], [0, 0, 0], [0, 0, 0]], 0x9000_0000, 24_309),
    ] {
        let grid = Grid::new(rows).unwrap();
        assert_eq!((grid.rows(), grid.pack(), grid.index()), (rows, key, index));
    }
}

#[test]
fn key_is_the_first_eight_cells_as_hex_digits() {
    for (rows, _answer) in oracle::breadth_first(oracle::EVEN) {
        let digits: String = rows.as_flattened()[..8].iter().map(u8::to_string).collect();
        let key = u32::from_str_radix(&digits, 16).unwrap();
        assert_eq!(Grid::new(rows).map(Grid::pack), Ok(key));
        assert_eq!(Grid::unpack(key).map(Grid::rows), Ok(rows));
        #[cfg(feature = "phf")]
        assert_eq!(stone_moves::phf_map::get(key), Some(_answer));
    }
}

#[test]
fn index_is_the_rank_in_lexicographic_order() {
    for (rows, index) in oracle::breadth_first(oracle::EVEN).into_keys().zip(0..) {
        assert_eq!(Grid::new(rows).map(Grid::index), Ok(index));
        assert_eq!(Grid::from_index(index).map(Grid::rows), Some(rows));
    }
    assert_eq!(Grid::COUNT, 24_310);
    assert_eq!((Grid::COUNT..=u16::MAX).find_map(Grid::from_index), None);
}

#[test]
fn grids_come_and_sort_in_order_of_index() {
    assert!(Grid::all().map(Grid::index).eq(0..Grid::COUNT));
    assert!(Grid::all().rev().map(Grid::index).eq((0..Grid::COUNT).rev()));
    assert!(Grid::all().is_sorted_by(|a, b| a < b));

    let mut grids = Grid::all();
    assert_eq!(grids.nth(14_885).map(Grid::pack), Some(0x1101_1112));
    assert_eq!(grids.len(), 24_310 - 14_886);
    assert_eq!(grids.nth(usize::MAX), None);
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_its_shapes() {
    use std::fmt::Debug;

    use serde::Serialize;
    use serde::de::DeserializeOwned;
    use stone_moves::{Cell, Move};

    #[track_caller]
    fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(it: T, json: &str, bytes: &[u8]) {
        assert_eq!(serde_json::to_string(&it).unwrap(), json);
        assert_eq!(serde_json::from_str::<T>(json).unwrap(), it);
        assert_eq!(postcard::to_slice(&it, &mut [0; 16]).unwrap(), bytes);
        assert_eq!(postcard::from_bytes(bytes), Ok(it));
    }

    let grid = Grid::new([[2, 1, 0], [1, 1, 1], [1, 1, 1]]).unwrap();
    let from = Cell { row: 0, col: 0 };
    let to = Cell { row: 0, col: 1 };
    check(grid, "[[2,1,0],[1,1,1],[1,1,1]]", &[2, 1, 0, 1, 1, 1, 1, 1, 1]);
    check(to, "[0,1]", &[0, 1]);
    check(Move { from, to }, r#"{"from":[0,0],"to":[0,1]}"#, &[0, 0, 0, 1]);
}
