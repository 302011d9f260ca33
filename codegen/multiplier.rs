//! Searches for a multiplier for `layout.rs`, and prints the first that fits the table.
//!
//! `cargo run --release --example multiplier -- wide|narrow [SEED]`

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../src/hash.rs"]
mod hash;
#[allow(dead_code, reason = "the build uses the rest")]
mod layout;

use std::env;
use std::error::Error;

use fastrand::Rng;
use hash::{BUCKETS, Hasher, WINDOW_BITS};
use stone_moves::Grid;

/// Whether no two grids have the same bucket and position. Most multipliers fail this within a few
/// thousand grids, long before the layout would.
fn separates(hasher: Hasher, grids: &[u64], seen: &mut [u64]) -> bool {
    seen.fill(0);
    grids.iter().all(|&bits| {
        let hash = hasher.hash(bits);
        let bit = hash.slot(hash.bucket << WINDOW_BITS);
        seen[bit / 64] ^= 1 << (bit % 64);
        seen[bit / 64] & 1 << (bit % 64) != 0
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let draw: fn(&mut Rng) -> Hasher = match env::args().nth(1).as_deref() {
        Some("wide") => |rng| Hasher::Wide(rng.u64(..) | 1),
        Some("narrow") => |rng| Hasher::Narrow(rng.u32(..) | 1),
        _ => return Err("name the hash: wide or narrow".into()),
    };
    let seed = env::args().nth(2).map_or(Ok(0), |arg| arg.parse())?;
    let bits = |grid: Grid| u64::from_le_bytes(*grid.rows().as_flattened().first_chunk().unwrap());
    let grids: Vec<u64> = Grid::all().map(bits).collect();

    let mut rng = Rng::with_seed(seed);
    let mut seen = vec![0; (BUCKETS << WINDOW_BITS) / 64];
    for tries in 1_u64.. {
        let hasher = draw(&mut rng);
        if separates(hasher, &grids, &mut seen) && layout::offsets(hasher, &grids).is_some() {
            let source = format!("{hasher:x?}").replace('(', "(0x");
            println!("Hasher::{source} fits, after {tries} tries");
            break;
        }
    }
    Ok(())
}
