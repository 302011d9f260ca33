//! Searches for a `MULTIPLIER` for `src/hash.rs`, and prints the first that fits with its `SLOTS`.
//!
//! `cargo run --release --example multiplier -- [SEED]`

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../src/hash.rs"]
mod hash;
#[path = "../build/layout.rs"]
mod layout;

use std::num::ParseIntError;

use hash::{BUCKETS, Hash, WINDOW_BITS};
use stone_moves::Grid;

/// A table with more slots is not worth having.
const MOST_SLOTS: usize = 26_000;

/// Whether no two grids have the same bucket and position. Most multipliers fail this within a few
/// thousand grids, long before the layout would.
fn separates(multiplier: u64, grids: &[u64], seen: &mut [u64]) -> bool {
    seen.fill(0);
    grids.iter().all(|&bits| {
        let hash = Hash::with(multiplier, bits);
        let bit = hash.slot(hash.bucket << WINDOW_BITS);
        seen[bit / 64] ^= 1 << (bit % 64);
        seen[bit / 64] & 1 << (bit % 64) != 0
    })
}

fn main() -> Result<(), ParseIntError> {
    let seed = std::env::args().nth(1).map_or(Ok(0), |arg| arg.parse())?;
    let bits = |grid: Grid| u64::from_le_bytes(*grid.rows().as_flattened().first_chunk().unwrap());
    let grids: Vec<u64> = Grid::all().map(bits).collect();

    let mut rng = fastrand::Rng::with_seed(seed);
    let mut seen = vec![0; (BUCKETS << WINDOW_BITS) / 64];
    for tries in 1_u64.. {
        let multiplier = rng.u64(..) | 1;
        let hashes = grids.iter().map(|&bits| Hash::with(multiplier, bits));
        let offsets =
            separates(multiplier, &grids, &mut seen).then(|| layout::offsets(hashes, MOST_SLOTS));
        if let Some(last) = offsets.flatten().into_iter().flatten().max() {
            let slots = (last + (1 << WINDOW_BITS)).next_multiple_of(32);
            println!("MULTIPLIER = {multiplier:#018x}, SLOTS = {slots}, after {tries} tries");
            break;
        }
    }
    Ok(())
}
