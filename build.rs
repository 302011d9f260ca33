//! Solves every grid with the library's own DP and writes the tables to `OUT_DIR`.
//!
//! This runs on the host, unoptimised, in every user's build. So it emits literals, never
//! native-endian bytes, and nothing in it depends on time, chance or hash-map order.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;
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
#[path = "build/layout.rs"]
mod layout;

use grid::Grid;
use hash::{Hash, SLOTS};
use library::{dp, error, grid, hash};

/// Marks a slot that no grid reads. Zero would not do: it is an answer.
const FREE: u8 = u8::MAX;

/// The first Rust 1.x that makes one x86-64 instruction of a sum of eight bytes.
const FIRST_TO_VECTORISE_SUMS: u32 = 95;

fn main() -> io::Result<()> {
    // Cargo also reruns this script when one of the modules above changes.
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));

    let solved: Vec<(Grid, u8)> = Grid::all().map(|grid| (grid, dp::solve(grid))).collect();
    let hashes = solved.iter().map(|(grid, _)| Hash::of(grid.bits()));
    let offsets =
        layout::offsets(hashes, SLOTS).expect("a bucket fits nowhere: try another multiplier");
    let answers = fill(&solved, &offsets);
    fs::write(out.join("table.rs"), table_source(&offsets, &answers))?;
    #[cfg(feature = "phf")]
    if env::var("CARGO_CFG_TARGET_POINTER_WIDTH").as_deref() != Ok("16") {
        fs::write(out.join("phf_map.rs"), phf_source(&solved))?;
    }
    describe_optimiser();
    Ok(())
}

/// Tells the library what it cannot find out by itself. Answers never depend on this, and a build
/// system that sets neither variable gets the code that is fast at every level.
fn describe_optimiser() {
    match env::var("OPT_LEVEL").as_deref() {
        Ok("0") => println!("cargo::rustc-cfg=unoptimised"),
        Ok("3") if rustc_minor() >= Some(FIRST_TO_VECTORISE_SUMS) => {
            println!("cargo::rustc-cfg=vectorises_sums");
        }
        _ => {}
    }
}

/// The 85 of `rustc 1.85.0`.
fn rustc_minor() -> Option<u32> {
    let version = Command::new(env::var_os("RUSTC")?).arg("--version").output().ok()?.stdout;
    String::from_utf8(version).ok()?.split('.').nth(1)?.parse().ok()
}

/// Writes the answers, and fails the build unless each grid has a slot of its own.
fn fill(solved: &[(Grid, u8)], offsets: &[usize]) -> Vec<u8> {
    let mut answers = vec![FREE; SLOTS];
    for &(grid, answer) in solved {
        let hash = Hash::of(grid.bits());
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
