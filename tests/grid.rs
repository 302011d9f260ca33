//! A `Grid` sorts and prints as its rows do, and hashes as one word. `Grid::all` gives each once.

mod oracle;

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

use stone_moves::Grid;

/// Keeps every byte that is written.
struct Written(Vec<u8>);

impl Hasher for Written {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    fn finish(&self) -> u64 {
        unreachable!("the tests read the bytes")
    }
}

fn hashed_word(grid: Grid) -> u32 {
    let mut written = Written(Vec::new());
    grid.hash(&mut written);
    u32::from_ne_bytes(written.0.try_into().expect("four bytes"))
}

#[test]
fn every_grid_hashes_as_a_word_of_its_own() {
    let words = BTreeSet::from_iter(Grid::all().map(hashed_word));
    assert_eq!(words.len(), 24_310);
}

/// With a hasher that only multiplies, a map of all grids picks a bucket by the word's low 15 bits.
/// Random words would reach about 17,000 buckets.
#[test]
fn hashed_words_differ_in_their_low_bits() {
    let buckets = BTreeSet::from_iter(Grid::all().map(|grid| hashed_word(grid) % (1 << 15)));
    assert!(buckets.len() > 16_000, "{} buckets", buckets.len());
}

/// What deriving `Debug` from the rows gives.
mod derived {
    #[derive(Debug)]
    pub struct Grid(#[expect(dead_code, reason = "only printed")] pub stone_moves::Rows);
}

#[test]
fn every_grid_prints_as_a_struct_of_its_rows() {
    for rows in oracle::breadth_first(oracle::EVEN).into_keys() {
        let (grid, derived) = (Grid::new(rows).unwrap(), derived::Grid(rows));
        assert_eq!(format!("{grid:?} {grid:#02x?}"), format!("{derived:?} {derived:#02x?}"));
    }
}

/// The answers would not show a grid that is mirrored or turned.
#[test]
fn every_grid_is_its_cells_in_reading_order() {
    for rows in oracle::breadth_first(oracle::EVEN).into_keys() {
        let cells = rows.as_flattened().try_into().unwrap();
        assert_eq!(Grid::from_cells(cells).map(Grid::rows), Ok(rows));
        assert_eq!(Grid::new(rows).map(Grid::cells), Ok(cells));
    }
}

#[test]
fn a_grid_pads_as_a_string_does() {
    let (grid, text) = (Grid::SOLVED, "[[1,1,1],[1,1,1],[1,1,1]]");
    assert_eq!(format!("{grid:27}|{grid:*>27}|{grid:.8}"), format!("{text}  |**{text}|[[1,1,1]"));
}

#[test]
fn grids_compare_as_their_rows_do() {
    let grids = Vec::from_iter(Grid::all());
    for a in &grids {
        for b in grids.iter().step_by(499).chain([a]) {
            let order = a.rows().cmp(&b.rows());
            assert_eq!((a.cmp(b), a.partial_cmp(b), a == b), (order, Some(order), order.is_eq()));
        }
    }
}

#[test]
fn all_gives_each_grid_once_when_taken_from_both_ends() {
    let mut expected = oracle::breadth_first(oracle::EVEN).into_keys();
    let mut all = Grid::all();
    // The last few turns are past the end.
    for turn in 0..Grid::COUNT + 3 {
        assert_eq!(all.len(), expected.len());
        if turn % 3 == 0 {
            assert_eq!(all.next_back().map(Grid::rows), expected.next_back());
        } else {
            assert_eq!(all.next().map(Grid::rows), expected.next());
        }
    }
}
