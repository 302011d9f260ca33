//! Solves every grid with the library's own DP and writes the tables to `OUT_DIR`.
//!
//! This runs on the host, unoptimised, in every user's build. So it emits literals, never
//! native-endian bytes, and nothing in it depends on time, chance or hash-map order.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{env, fs, io};

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src"]
mod library {
    pub mod dp;
    pub mod error;
    pub mod grid;
    pub mod hash;
    pub mod index;
}
#[path = "codegen/layout.rs"]
mod layout;

use grid::Grid;
use hash::Hasher;
use library::{dp, error, grid, hash};

fn main() -> io::Result<()> {
    // Cargo also reruns this script when one of the modules above changes.
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));

    // The target's, since `usize::BITS` here would be the host's.
    let pointer_width = env::var("CARGO_CFG_TARGET_POINTER_WIDTH").ok();
    let arch = env::var("CARGO_CFG_TARGET_ARCH").ok();
    let hasher = layout::hasher_for(pointer_width.as_deref(), arch.as_deref());

    let grids: Vec<Grid> = Grid::all().collect();
    let answers: Vec<u8> = grids.iter().copied().map(dp::solve).collect();
    fs::write(out.join("table.rs"), table_source(hasher, &grids, &answers))?;
    #[cfg(feature = "phf")]
    if pointer_width.as_deref() != Some("16") {
        fs::write(out.join("phf_map.rs"), phf_source(&grids, &answers))?;
    }
    // The library cannot see its own level. Answers never depend on this, and a build system that
    // does not set the variable gets the code for an optimised build.
    if env::var("OPT_LEVEL").as_deref() == Ok("0") {
        println!("cargo::rustc-cfg=unoptimised");
    }
    Ok(())
}

/// The source names the hash that it is laid out for, so the lookup cannot use another.
fn table_source(hasher: Hasher, grids: &[Grid], answers: &[u8]) -> String {
    let bits: Vec<u64> = grids.iter().map(|grid| grid.bits()).collect();
    let offsets = layout::offsets(hasher, &bits).expect("a bucket fits nowhere");
    let slots = layout::fill(hasher, &offsets, &bits, answers);

    let distinct = BTreeSet::from_iter(&offsets);
    let variants: String = distinct.iter().map(|at| format!("At{at} = {at}, ")).collect();
    let offsets: String = offsets.iter().map(|at| format!("Offset::At{at}, ")).collect();
    format!(
        "const HASHER: Hasher = Hasher::{hasher:?};\n\
         #[derive(Clone, Copy)]\n#[repr(u16)]\nenum Offset {{ {variants}}}\n\
         static OFFSETS: [Offset; BUCKETS] = [{offsets}];\n\
         static ANSWERS: [u8; SLOTS] = {slots:?};\n"
    )
}

#[cfg(feature = "phf")]
fn phf_source(grids: &[Grid], answers: &[u8]) -> String {
    let mut map = phf_codegen::Map::new();
    for (grid, answer) in grids.iter().zip(answers) {
        map.entry(grid.pack(), answer.to_string());
    }
    map.build().to_string()
}
