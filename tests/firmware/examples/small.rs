//! Runs what needs no table on every grid, and compares digests with the oracle's.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::digest::Digest;
use firmware::{board, grids};
use stone_moves::{Grid, Move, distance, formula};

const EXPECTED: [Digest; 6] = include!(concat!(env!("OUT_DIR"), "/digests.rs"));
const NAMES: [&str; 6] = ["formula", "distance", "successors", "next_move", "key", "index"];

/// Counts this large show any sum that is cut to 16 or 32 bits.
const SCALE: u32 = u32::MAX / 9;

firmware::entry!(main);

fn main() -> ! {
    let Some(digests) = digests() else { board::exit(false) };
    for ((name, digest), expected) in NAMES.iter().zip(digests).zip(EXPECTED) {
        let verdict = if digest == expected { "right" } else { "WRONG" };
        board::print_line(format_args!("{name}: {verdict}"));
    }
    let wraps_to_nine = black_box([[255, 10, 0], [0; 3], [0; 3]]);
    let refuses = formula::minimum_stone_moves(&wraps_to_nine).is_err()
        && Grid::unpack(black_box(0x5000_0005)).is_err()
        && Grid::from_index(black_box(Grid::COUNT)).is_none();
    board::exit(digests == EXPECTED && refuses)
}

/// `None` if a grid is refused, or if two ways to one result differ.
fn digests() -> Option<[Digest; 6]> {
    let mut digests = [Digest::EMPTY; 6];
    let [answers, distances, successors, hints, keys, indices] = &mut digests;
    let corner = Grid::new([[9, 0, 0], [0; 3], [0; 3]]).ok()?;
    for rows in grids() {
        let grid = Grid::new(rows).ok()?;
        let answer = formula::minimum_stone_moves(&rows).ok()?;
        (formula::minimum_moves(black_box(grid)) == answer).then_some(())?;
        answers.add(answer.into());

        let steps = grid.distance(black_box(corner));
        let scaled = rows.map(|row| row.map(|stones| u32::from(stones) * SCALE));
        let far = distance(&scaled, black_box(&[[9 * SCALE, 0, 0], [0; 3], [0; 3]])).ok()?;
        (far == u64::from(steps) * u64::from(SCALE)).then_some(())?;
        distances.add(steps.into());

        let mut legal_moves = grid.legal_moves();
        for (step, next) in grid.successors() {
            (legal_moves.next() == Some(step)).then_some(())?;
            successors.add(number(step));
            successors.add(next.pack());
        }
        legal_moves.next().is_none().then_some(())?;
        hints.add(formula::next_move(grid).map_or(0, number));

        keys.add(grid.pack());
        indices.add(grid.index().into());
        let again =
            [Grid::unpack(black_box(grid.pack())).ok(), Grid::from_index(black_box(grid.index()))];
        (again == [Some(grid); 2]).then_some(())?;
    }
    Some(digests)
}

fn number(Move { from, to }: Move) -> u32 {
    u32::from_be_bytes([from.row, from.col, to.row, to.col])
}

/// A message would not fit an ATmega328P's RAM.
#[panic_handler]
fn fail(_: &core::panic::PanicInfo) -> ! {
    board::exit(false)
}
