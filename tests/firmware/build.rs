//! Writes what the oracle says for the firmware to compare with, and sets up the link.

#[path = "src/digest.rs"]
mod digest;
#[path = "../oracle/mod.rs"]
mod oracle;

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs, io};

use digest::Digest;
use oracle::{RowCol, Rows};

/// How many grids the `count` image takes, evenly spread. Tracing them all would take minutes.
const SAMPLE_GRIDS: usize = 1024;

/// In the order of the `small` image: answers, distances, successors, hints, keys and indices.
fn digests(solved: &BTreeMap<Rows, u8>) -> [Digest; 6] {
    let from_corner = oracle::breadth_first([[9, 0, 0], [0; 3], [0; 3]]);
    let step = |from: RowCol, to: RowCol| {
        u32::from_be_bytes([from.0, from.1, to.0, to.1].map(|at| at as u8))
    };
    let key = |rows: &Rows| {
        rows.as_flattened()[..8].iter().fold(0, |key, &cell| 16 * key + u32::from(cell))
    };
    let mut digests = [Digest::EMPTY; 6];
    let [answers, distances, successors, hints, keys, indices] = &mut digests;
    for ((rows, &answer), index) in solved.iter().zip(0..) {
        answers.add(answer.into());
        distances.add(from_corner[rows].into());
        for (from, to, next) in oracle::legal_moves(*rows) {
            successors.add(step(from, to));
            successors.add(key(&next));
        }
        hints.add(oracle::hint(*rows, solved).map_or(0, |(from, to)| step(from, to)));
        keys.add(key(rows));
        indices.add(index);
    }
    digests
}

fn main() -> io::Result<()> {
    let var = |name: &str| env::var(name).expect("cargo sets it");
    let out = |name: &str| Path::new(&var("OUT_DIR")).join(name);
    let solved = oracle::breadth_first(oracle::EVEN);
    fs::write(out("digests.rs"), format!("{:?}", digests(&solved)))?;
    let sample = solved.iter().step_by(solved.len() / SAMPLE_GRIDS).take(SAMPLE_GRIDS);
    fs::write(out("sample.rs"), format!("{:?}", sample.unzip::<_, _, Vec<Rows>, Vec<u8>>()))?;
    fs::write(out("answers"), Vec::from_iter(solved.into_values()))?;

    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rustc-check-cfg=cfg(cortex_m, c_runtime)");
    if var("TARGET").starts_with("thumb") {
        println!("cargo::rustc-cfg=cortex_m");
        println!("cargo::rustc-link-search={}", var("CARGO_MANIFEST_DIR"));
        println!("cargo::rustc-link-arg=-Tlink.x");
    } else if var("TARGET") == "x86_64-unknown-linux-gnu" {
        println!("cargo::rustc-cfg=c_runtime");
        println!("cargo::rustc-link-arg=-lc");
    } else if var("TARGET") == "avr-none" {
        println!("cargo::rustc-cfg=c_runtime");
    }
    Ok(())
}
