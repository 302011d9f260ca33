//! Draws a random puzzle with a given answer, and plays it out by hints.
//!
//! `cargo run --example puzzle -- 7` draws one that takes seven moves.

use std::error::Error;

use stone_moves::Grid;

fn main() -> Result<(), Box<dyn Error>> {
    let answer: u8 = std::env::args().nth(1).map_or(Ok(5), |arg| arg.parse())?;
    let puzzles: Vec<Grid> = Grid::all().filter(|grid| grid.minimum_moves() == answer).collect();
    let mut grid = fastrand::choice(puzzles).ok_or("answers run from 0 to 18")?;

    println!("{grid}  takes {answer}");
    while let Some(hint) = fastrand::choice(Vec::from_iter(grid.best_moves())) {
        grid = grid.apply(hint)?;
        println!("{grid}  after {hint}");
    }
    Ok(())
}
