//! Prints the answer for one grid.

fn main() -> Result<(), stone_moves::GridError> {
    println!("{}", stone_moves::minimum_stone_moves(&[[1, 1, 0], [1, 1, 1], [1, 2, 1]])?);
    Ok(())
}
