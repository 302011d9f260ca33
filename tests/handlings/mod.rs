//! Each way in to an answer, with its error handled in each way that users write.
//!
//! What a caller does with the error changes the code for a valid grid too. The warm benchmark
//! times these loops, and `tests/firmware/budgets` counts their instructions.

use std::fmt::Display;
use std::hint::black_box;
use std::ops::Range;

use stone_moves::{Grid, GridError, Move, MoveError, Rows, minimum_stone_moves};

/// Adds up the answers for this range of the grids. `None` if an error was passed on.
pub type Sum<'a> = &'a dyn Fn(Range<usize>) -> Option<u32>;

/// Makes a module of the four loops. A macro puts the call itself in each, where a closure would
/// put a wrapper round it. A `while` takes the same few instructions at every level.
macro_rules! way_in {
    ($way:ident, |$input:ident: &$Input:ty| -> $Error:ty { $call:expr }, $answer:path) => {
        mod $way {
            use super::*;

            pub fn each_handling(inputs: &[$Input], visit: &mut impl FnMut(&str, &str, Sum)) {
                let way = stringify!($way);
                visit(way, "dropped", &|range| Some(dropped(&inputs[range])));
                visit(way, "unwrapped", &|range| Some(unwrapped(&inputs[range])));
                visit(way, "passed_on", &|range| black_box(passed_on(&inputs[range])).ok());
                visit(way, "logged", &|range| Some(logged(&inputs[range])));
            }

            #[inline(never)]
            fn dropped(inputs: &[$Input]) -> u32 {
                sum!(inputs, |$input| match $call {
                    Ok(valid) => $answer(valid),
                    Err(_) => u8::MAX,
                })
            }

            #[inline(never)]
            fn unwrapped(inputs: &[$Input]) -> u32 {
                sum!(inputs, |$input| $answer($call.unwrap()))
            }

            #[inline(never)]
            fn passed_on(inputs: &[$Input]) -> Result<u32, $Error> {
                Ok(sum!(inputs, |$input| $answer($call?)))
            }

            #[inline(never)]
            fn logged(inputs: &[$Input]) -> u32 {
                sum!(inputs, |$input| match $call {
                    Ok(valid) => $answer(valid),
                    Err(error) => {
                        log(&error);
                        u8::MAX
                    }
                })
            }
        }
    };
}

macro_rules! sum {
    ($inputs:ident, |$input:ident| $answer:expr) => {{
        let mut sum = 0;
        let mut at = 0;
        while at < $inputs.len() {
            let $input = &$inputs[at];
            sum += u32::from($answer);
            at += 1;
        }
        sum
    }};
}

way_in!(lookup, |rows: &Rows| -> GridError { minimum_stone_moves(rows) }, u8::from);
way_in!(new, |rows: &Rows| -> GridError { Grid::new(*rows) }, Grid::minimum_moves);
way_in!(
    from_cells,
    |cells: &[u8; 9]| -> GridError { Grid::from_cells(*cells) },
    Grid::minimum_moves
);
way_in!(
    from_rows,
    |rows: &Vec<Vec<i32>>| -> GridError { Grid::from_rows(rows) },
    Grid::minimum_moves
);
way_in!(apply, |turn: &Turn| -> MoveError { turn.grid.apply(turn.step) }, Grid::minimum_moves);

/// A grid, and a legal move on it.
struct Turn {
    grid: Grid,
    step: Move,
}

impl Turn {
    /// One of the turns that end at these rows. Any number will do for `choice`.
    fn ending_at(rows: Rows, choice: usize) -> Self {
        let successors = Grid::new(rows).unwrap().successors();
        let choice = choice % successors.len();
        let (Move { from, to }, grid) = successors.into_iter().nth(choice).unwrap();
        Self { grid, step: Move { from: to, to: from } }
    }
}

#[cold]
#[inline(never)]
fn log(error: &dyn Display) {
    eprintln!("{error}");
}

/// Visits each way in and each handling, by their names, with a loop over these grids.
pub fn each(grids: &[Rows], mut visit: impl FnMut(&str, &str, Sum)) {
    let cells: Vec<[u8; 9]> =
        grids.iter().map(|rows| rows.as_flattened().try_into().unwrap()).collect();
    let widen = |rows: &Rows| rows.iter().map(|row| row.map(i32::from).to_vec()).collect();
    let vectors: Vec<Vec<Vec<i32>>> = grids.iter().map(widen).collect();
    let turns: Vec<Turn> =
        grids.iter().enumerate().map(|(at, &rows)| Turn::ending_at(rows, at)).collect();

    lookup::each_handling(grids, &mut visit);
    new::each_handling(grids, &mut visit);
    from_cells::each_handling(&cells, &mut visit);
    from_rows::each_handling(&vectors, &mut visit);
    apply::each_handling(&turns, &mut visit);
}
