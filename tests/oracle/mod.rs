//! Solvers to compare the crate with. They share no code with it.

#![allow(dead_code, reason = "each test and benchmark takes what it needs")]

use std::collections::{BTreeMap, VecDeque};

pub type Rows = [[u8; 3]; 3];

/// A row and a column.
pub type RowCol = (usize, usize);

pub const EVEN: Rows = [[1; 3]; 3];

/// The cells in reading order.
pub fn row_cols() -> impl Iterator<Item = RowCol> {
    (0..9).map(|cell| (cell / 3, cell % 3))
}

pub fn steps_between(a: RowCol, b: RowCol) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}

/// The rules of the puzzle: the grid after a move, or `None` if the move is illegal.
pub fn play(mut grid: Rows, from: RowCol, to: RowCol) -> Option<Rows> {
    let source = grid.get_mut(from.0)?.get_mut(from.1)?;
    *source = source.checked_sub(1)?;
    *grid.get_mut(to.0)?.get_mut(to.1)? += 1;
    (steps_between(from, to) == 1).then_some(grid)
}

/// Every legal move and its result, by source and then destination in reading order.
pub fn legal_moves(grid: Rows) -> impl Iterator<Item = (RowCol, RowCol, Rows)> {
    row_cols()
        .flat_map(|from| row_cols().map(move |to| (from, to)))
        .filter_map(move |(from, to)| Some((from, to, play(grid, from, to)?)))
}

/// Every grid that `start` can reach, with the fewest moves to it, in lexicographic order.
pub fn breadth_first(start: Rows) -> BTreeMap<Rows, u8> {
    let mut seen = BTreeMap::from([(start, 0)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((grid, moves)) = queue.pop_front() {
        for (_, _, next) in legal_moves(grid) {
            seen.entry(next).or_insert_with(|| {
                queue.push_back((next, moves + 1));
                moves + 1
            });
        }
    }
    seen
}

/// The first move of a spare stone that brings the answer down.
pub fn hint(grid: Rows, answers: &BTreeMap<Rows, u8>) -> Option<(RowCol, RowCol)> {
    legal_moves(grid)
        .find(|(from, _, next)| grid[from.0][from.1] >= 2 && answers[next] < answers[&grid])
        .map(|(from, to, _)| (from, to))
}

/// The spare stones and the empty cells of a grid of nine stones, and how many there are of each.
pub fn spares_and_empties(grid: &Rows) -> ([RowCol; 8], [RowCol; 8], usize) {
    let (mut spares, mut empties) = ([(0, 0); 8], [(0, 0); 8]);
    let (mut spare_count, mut empty_count) = (0, 0);
    for (row, col) in row_cols() {
        if grid[row][col] == 0 {
            empties[empty_count] = (row, col);
            empty_count += 1;
        }
        for _ in 1..grid[row][col] {
            spares[spare_count] = (row, col);
            spare_count += 1;
        }
    }
    (spares, empties, empty_count)
}

/// Fills each empty cell in turn from every cell that has a stone to spare.
pub fn backtracking(grid: &Rows) -> u8 {
    fn fill(empties: &[RowCol], piles: &mut [(RowCol, u8)]) -> usize {
        let Some((&empty, rest)) = empties.split_first() else { return 0 };
        let mut best = usize::MAX;
        for pile in 0..piles.len() {
            if piles[pile].1 > 1 {
                piles[pile].1 -= 1;
                best = best.min(steps_between(piles[pile].0, empty) + fill(rest, piles));
                piles[pile].1 += 1;
            }
        }
        best
    }

    let (_, empties, count) = spares_and_empties(grid);
    // Nine stones make at most four piles of two or more.
    let (mut piles, mut pile_count) = ([((0, 0), 0); 4], 0);
    for (row, col) in row_cols().filter(|&(row, col)| grid[row][col] > 1) {
        piles[pile_count] = ((row, col), grid[row][col]);
        pile_count += 1;
    }
    fill(&empties[..count], &mut piles[..pile_count]) as u8
}
