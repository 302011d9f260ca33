//! Runs every method on every grid and on bad ones, and compares with the oracle.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::methods::{Method, named};
use firmware::{board, solved};
use stone_moves::{Grid, GridError, Rows, formula};

const METHODS: &[(&str, Method)] = &[
    ("table", named("table")),
    ("formula", named("formula")),
    ("dp", named("dp")),
    ("distance", named("distance")),
    ("grid_distance", named("grid_distance")),
    ("batch", named("batch")),
    ("moves", named("moves")),
    ("from_rows", named("from_rows")),
    // The map does not fit the micro:bit's flash beside the rest.
    #[cfg(not(cortex_m))]
    ("phf_map", named("phf_map")),
];

/// Bad grids and their totals. Some wrap to nine in a byte or a nibble.
const BAD: [(Rows, u16); 6] = [
    ([[0; 3]; 3], 0),
    ([[1, 1, 1], [1, 0, 1], [1, 1, 1]], 8),
    ([[1, 1, 1], [1, 1, 1], [1, 1, 2]], 10),
    ([[17, 1, 1], [1, 1, 1], [1, 1, 1]], 25),
    ([[255, 10, 0], [0, 0, 0], [0, 0, 0]], 265),
    ([[255; 3]; 3], 2295),
];

firmware::entry!(main);
firmware::fail_on_panic!();

fn main() -> ! {
    for (name, method) in METHODS {
        for (rows, answer) in solved() {
            assert_eq!(method(&rows), Some(answer), "{name} on {rows:?}");
        }
        for (rows, _) in black_box(BAD) {
            assert_eq!(method(&rows), None, "{name} on {rows:?}");
        }
        board::print_line(format_args!("{name}: right on {} grids", solved().count()));
    }
    assert_eq!(solved().count(), 24_310);

    for (rows, sum) in black_box(BAD) {
        assert!(
            matches!(Grid::new(rows), Err(GridError::WrongTotal { total, .. }) if total == sum)
        );
    }
    for (index, (rows, answer)) in (0..).zip(solved()) {
        let grid = Grid::new(rows).unwrap();
        assert_eq!((grid.index(), Grid::from_index(index)), (index, Some(grid)));
        assert_eq!(Grid::unpack(grid.pack()), Ok(grid));
        assert_eq!(formula::next_move(grid), grid.moves().next());
        let helping = grid.successors().filter(|(_, next)| next.minimum_moves() < answer);
        assert!(grid.best_moves().eq(helping.map(|(step, _)| step)));
    }
    assert_eq!(black_box("grid = 110/111/121").parse().map(Grid::pack), Ok(0x1101_1112));
    board::exit(true)
}
