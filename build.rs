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
#[path = "tools/place.rs"]
mod place;

use grid::Grid;
use hash::{Hash, SLOTS};
use library::{dp, error, grid, hash};

/// Marks a slot that no grid reads. Zero would not do: it is an answer.
const FREE: u8 = u8::MAX;

fn main() -> io::Result<()> {
    // Cargo also reruns this script when one of the modules above changes.
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));

    let solved: Vec<(Grid, u8)> = Grid::all().map(|grid| (grid, dp::solve(grid))).collect();
    let hashes = solved.iter().map(|(grid, _)| Hash::of(grid.word()));
    let offsets =
        place::place(hashes, SLOTS).expect("a bucket fits nowhere: try another multiplier");
    let answers = fill(&solved, &offsets);
    fs::write(out.join("table.rs"), table_source(&offsets, &answers))?;
    #[cfg(feature = "phf")]
    if target("POINTER_WIDTH") != "16" {
        fs::write(out.join("phf_map.rs"), phf_source(&solved))?;
    }

    println!("cargo::rustc-check-cfg=cfg(kernel)");
    if cfg!(feature = "simd") && has_kernel() {
        println!("cargo::rustc-cfg=kernel");
    }
    Ok(())
}

fn target(fact: &str) -> String {
    env::var(format!("CARGO_CFG_TARGET_{fact}")).unwrap_or_default()
}

/// Whether `batch` gets a vector kernel. Soft-float targets cannot compile one.
fn has_kernel() -> bool {
    let has = |feature: &str| target("FEATURE").split(',').any(|on| on == feature);
    match &*target("ARCH") {
        "x86_64" => has("sse2"),
        "aarch64" => has("neon") && target("ENDIAN") == "little",
        _ => false,
    }
}

/// Writes the answers, and fails the build unless each grid has a slot of its own.
fn fill(solved: &[(Grid, u8)], offsets: &[usize]) -> Vec<u8> {
    let mut answers = vec![FREE; SLOTS];
    for &(grid, answer) in solved {
        let hash = Hash::of(grid.word());
        let slot = &mut answers[hash.slot(offsets[hash.bucket])];
        assert_eq!(*slot, FREE, "{grid} shares its slot with another grid");
        *slot = answer;
    }
    answers
}

fn table_source(offsets: &[usize], answers: &[u8]) -> String {
    let distinct = BTreeSet::from_iter(offsets);
    let variants: String = distinct.iter().map(|at| format!("At{at} = {at}, ")).collect();
    let offsets: String = offsets.iter().map(|at| format!("Offset::At{at}, ")).collect();
    format!(
        "#[derive(Clone, Copy)]\n#[repr(u16)]\nenum Offset {{ {variants}}}\n\
         static OFFSETS: [Offset; BUCKETS] = [{offsets}];\n\
         static ANSWERS: [u8; SLOTS] = {answers:?};\n"
    )
}

#[cfg(feature = "phf")]
fn phf_source(solved: &[(Grid, u8)]) -> String {
    let mut map = phf_codegen::Map::new();
    for &(grid, answer) in solved {
        map.entry(grid.pack(), answer.to_string());
    }
    map.build().to_string()
}
