//! The latency of one call after the program has been flushed from every cache.
//!
//! Criterion times loops, which warm what they touch, so this times single calls itself. It prints
//! CSV: what was flushed, the method, and the median and 99th percentile in nanoseconds.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod common;

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
fn main() {
    eprintln!("the cold benchmark needs Linux on x86-64");
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn main() {
    linux::main();
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod linux {
    use std::arch::x86_64::{_mm_clflush, _mm_lfence, _mm_mfence};
    use std::hint::black_box;
    use std::ops::Range;
    use std::time::Instant;
    use std::{env, fs};

    use stone_moves::{Rows, batch};

    use crate::common::{self, Measure};

    const CALLS: usize = 2000;
    const CACHE_LINE_BYTES: usize = 64;

    struct Cold {
        label: &'static str,
        flushed: Vec<Range<usize>>,
        grids: Vec<Rows>,
    }

    impl Cold {
        fn flush(&self) {
            for address in self.flushed.iter().flat_map(|r| r.clone().step_by(CACHE_LINE_BYTES)) {
                // SAFETY: the address is mapped and readable, and a flush changes no memory.
                unsafe { _mm_clflush(address as *const u8) }
            }
            // SAFETY: every x86-64 processor has SSE2.
            unsafe { _mm_mfence() }
        }
    }

    impl Measure for Cold {
        fn measure(&mut self, name: &str, solve: impl Fn(&Rows) -> Option<u8> + Copy) {
            let mut nanos = Vec::with_capacity(CALLS);
            for &grid in &self.grids[..CALLS] {
                self.flush();
                // A dry run brings the clock and the timing code back, and nothing else.
                time(|_, _| None, &solve, grid);
                nanos.push(time(|solve, grid| solve(grid), &solve, grid));
            }
            nanos.sort_unstable();
            println!("{},{name},{},{}", self.label, nanos[CALLS / 2], nanos[CALLS * 99 / 100]);
        }
    }

    /// Takes a function pointer, since a `dyn Fn` would add a miss on its flushed vtable.
    #[inline(never)]
    fn time<S>(call: fn(&S, &Rows) -> Option<u8>, solve: &S, grid: Rows) -> u128 {
        let call = black_box(call);
        let start = Instant::now();
        // SAFETY: every x86-64 processor has SSE2. The fence stops the call from starting early.
        unsafe { _mm_lfence() }
        black_box(call(solve, black_box(&grid)));
        start.elapsed().as_nanos()
    }

    /// The parts of this executable that are mapped with one of these permissions.
    fn mapped(permissions: &[&str]) -> Vec<Range<usize>> {
        let executable = env::current_exe().unwrap().display().to_string();
        let maps = fs::read_to_string("/proc/self/maps").unwrap();
        let range = |line: &str| {
            let (addresses, rest) = line.split_once(' ')?;
            let (start, end) = addresses.split_once('-')?;
            let wanted = permissions.contains(&&rest[..4]) && rest.ends_with(&executable);
            let parse = |hex| usize::from_str_radix(hex, 16).unwrap();
            wanted.then(|| parse(start)..parse(end))
        };
        let ranges: Vec<Range<usize>> = maps.lines().filter_map(range).collect();
        assert!(!ranges.is_empty(), "found nothing to flush");
        ranges
    }

    pub fn main() {
        for (label, permissions) in [("data", &["r--p"][..]), ("all", &["r--p", "r-xp"])] {
            let mut cold =
                Cold { label, flushed: mapped(permissions), grids: common::shuffled().0 };
            cold.measure("empty_call", |grid| Some(grid[0][0]));
            common::each_method(&mut cold);
            cold.measure("batch_of_32", |&grid| {
                let mut out = [0; 32];
                batch::minimum_stone_moves(&[grid; 32], &mut out).ok().map(|()| out[0])
            });
        }
    }
}
