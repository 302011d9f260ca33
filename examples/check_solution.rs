//! Checks a solution on every grid, and prints its simplest counterexample.
//!
//! Put your own in place of `greedy`.

use stone_moves::{Grid, Rows};

/// Sends each spare stone, in reading order, to the nearest empty cell: the first on a tie.
fn greedy(rows: Rows) -> usize {
    let cells = rows.as_flattened();
    let steps = |a: usize, b: usize| (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3);
    let mut empties: Vec<usize> = (0..9).filter(|&cell| cells[cell] == 0).collect();
    let mut moves = 0;
    for (from, &stones) in cells.iter().enumerate() {
        for _spare in 1..stones {
            let nearest = (0..empties.len()).min_by_key(|&at| steps(from, empties[at])).unwrap();
            moves += steps(from, empties.remove(nearest));
        }
    }
    moves
}

fn main() {
    let is_wrong = |grid: &Grid| greedy(grid.rows()) != usize::from(grid.minimum_moves());
    let wrong: Vec<Grid> = Grid::all().filter(is_wrong).collect();
    println!("wrong on {} of {} grids", wrong.len(), Grid::COUNT);

    if let Some(grid) = wrong.into_iter().min_by_key(|grid| grid.minimum_moves()) {
        let (given, answer) = (greedy(grid.rows()), grid.minimum_moves());
        println!("on {grid} it gives {given}, but {answer} moves will do:");
        grid.moves().for_each(|step| println!("  {step}"));
    }
}
