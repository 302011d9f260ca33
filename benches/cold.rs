//! The latency of one call after the program has been flushed from every cache.
//!
//! Criterion times loops, which warm what they touch, so this times single calls itself. It prints
//! CSV: what was flushed, the method, and the median and 99th percentile in nanoseconds. Where
//! it cannot flush, it prints none.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod common;

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
fn main() {
    eprintln!("the cold benchmark needs Linux on x86-64");
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn main() {
    linux::run();
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod linux {
    use std::arch::asm;
    use std::arch::x86_64::{_mm_lfence, _mm_mfence};
    use std::hint::black_box;
    use std::ops::Range;
    use std::time::Instant;
    use std::{env, fs};

    use stone_moves::{GridError, Rows};

    use crate::common::filter::Filter;
    use crate::common::{self, Measure, bursts};

    const CALLS: usize = 2000;
    const CACHE_LINE_BYTES: usize = 64;

    struct Cold {
        filter: Filter,
        with_code: bool,
        grids: Vec<Rows>,
    }

    impl Measure for Cold {
        fn measure<E>(&mut self, name: &str, solve: impl Fn(&Rows) -> Result<u8, E> + Copy) {
            self.time_calls(name, &self.grids.clone(), solve);
        }
    }

    impl Cold {
        fn measure_batch<const N: usize>(&mut self, answers: &[u8]) {
            let bursts = bursts::cut::<N>(&self.grids, answers);
            self.time_calls(&format!("batch_of_{N}"), &bursts, bursts::solve);
        }

        fn time_calls<T: Copy, E>(
            &mut self,
            name: &str,
            inputs: &[T],
            solve: impl Fn(&T) -> Result<u8, E>,
        ) {
            let label = if self.with_code { "all" } else { "data" };
            if !self.filter.admits(&format!("cold/{label}/{name}"), || solve(&inputs[0])) {
                return;
            }
            let mut nanos = Vec::with_capacity(CALLS);
            let maps = fs::read_to_string("/proc/self/maps").unwrap();
            let ranges = own_memory(&maps, self.with_code);
            for &input in inputs.iter().cycle().take(CALLS) {
                flush(&ranges);
                // A dry run brings the clock and the timing code back, and nothing else.
                time::<_, T, E>(|_, _| Ok(0), &solve, input);
                nanos.push(time(|solve, input| solve(input), &solve, input));
            }
            nanos.sort_unstable();
            println!("{label},{name},{},{}", nanos[CALLS / 2], nanos[CALLS * 99 / 100]);
        }
    }

    fn flush(ranges: &[Range<usize>]) {
        for address in ranges.iter().flat_map(|range| range.clone().step_by(CACHE_LINE_BYTES)) {
            // SAFETY: the address is mapped and readable, and a flush changes no memory.
            unsafe { asm!("clflushopt [{}]", in(reg) address) }
        }
        // SAFETY: every x86-64 processor has SSE2.
        unsafe { _mm_mfence() }
    }

    /// Takes a function pointer, since a `dyn Fn` would add a miss on its flushed vtable.
    /// The input is a copy on the stack, which is never flushed.
    #[inline(never)]
    fn time<S, T, E>(call: fn(&S, &T) -> Result<u8, E>, solve: &S, input: T) -> u128 {
        let call = black_box(call);
        let start = Instant::now();
        // SAFETY: every x86-64 processor has SSE2. The fence stops the call from starting early.
        unsafe { _mm_lfence() }
        black_box(&call(solve, black_box(&input)));
        start.elapsed().as_nanos()
    }

    /// The executable's data and the heap, where the tables are, and perhaps its code.
    fn own_memory(maps: &str, with_code: bool) -> Vec<Range<usize>> {
        let executable = env::current_exe().unwrap().display().to_string();
        let range = |line: &str| {
            let mut fields = line.split_whitespace();
            let (start, end) = fields.next()?.split_once('-')?;
            let wanted = match (fields.next()?, fields.nth(3)) {
                ("rw-p", None | Some("[heap]")) => true,
                ("r-xp", _) if !with_code => false,
                (permissions, _) => permissions.starts_with('r') && line.ends_with(&executable),
            };
            let parse = |hex| usize::from_str_radix(hex, 16).unwrap();
            wanted.then(|| parse(start)..parse(end))
        };
        let ranges: Vec<Range<usize>> = maps.lines().filter_map(range).collect();
        assert!(!ranges.is_empty(), "found nothing to flush");
        ranges
    }

    pub fn run() {
        let filter = Filter::from_args();
        let (grids, answers) = common::shuffled();
        // Plain `clflush` is so slow that other work evicts more than was meant to go.
        let processor = fs::read_to_string("/proc/cpuinfo").unwrap();
        if !processor.contains("clflushopt") {
            return eprintln!("the cold benchmark needs clflushopt");
        }
        let mut cold = Cold { filter, with_code: false, grids };
        for with_code in [false, true] {
            cold.with_code = with_code;
            cold.measure::<GridError>("empty_call", |grid| Ok(grid[0][0]));
            common::each_method(&mut cold);
            cold.measure_batch::<1>(&answers);
            cold.measure_batch::<8>(&answers);
            cold.measure_batch::<31>(&answers);
            cold.measure_batch::<32>(&answers);
        }
    }
}
