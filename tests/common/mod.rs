//! What the tests share.

#![allow(dead_code, reason = "each test takes what it needs")]

pub mod spellings;

use proptest::test_runner::{Config, RngAlgorithm, RngSeed};
use stone_moves::{Grid, GridError, Rows, dp, formula, minimum_stone_moves};

pub type Solver = fn(&Rows) -> Result<u8, GridError>;

pub const SOLVERS: &[(&str, Solver)] = &[
    ("table", minimum_stone_moves),
    ("formula", formula::minimum_stone_moves),
    ("formula on a Grid", |rows| Grid::new(*rows).map(formula::minimum_moves)),
    ("dp", dp::minimum_stone_moves),
    #[cfg(feature = "phf")]
    ("phf_map", stone_moves::phf_map::minimum_stone_moves),
    ("try_from", |rows| Grid::try_from(*rows).map(Grid::minimum_moves)),
    ("from_cells", |rows| {
        Grid::from_cells(rows.as_flattened().try_into().unwrap()).map(Grid::minimum_moves)
    }),
    ("from_rows", |rows| Grid::from_rows(rows).map(Grid::minimum_moves)),
];

/// The same cases on every run, so a failure needs no file to repeat it.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(9),
        // Unoptimised, the default generator takes longer than the tests.
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: None,
        ..Config::default()
    }
}
