//! Writes the oracle's answers for the firmware to compare with, and sets up the link.

#[path = "../oracle/mod.rs"]
mod oracle;

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let var = |name: &str| env::var(name).expect("cargo sets it");
    let answers = Vec::from_iter(oracle::breadth_first(oracle::EVEN).into_values());
    fs::write(Path::new(&var("OUT_DIR")).join("answers"), answers)?;

    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rustc-check-cfg=cfg(microbit)");
    if var("TARGET") == "thumbv6m-none-eabi" {
        println!("cargo::rustc-cfg=microbit");
        println!("cargo::rustc-link-search={}", var("CARGO_MANIFEST_DIR"));
        println!("cargo::rustc-link-arg=-Tlink.x");
    } else if var("CARGO_CFG_TARGET_OS") == "linux" {
        println!("cargo::rustc-link-arg=-nostartfiles");
        println!("cargo::rustc-link-arg=-lc");
    }
    Ok(())
}
