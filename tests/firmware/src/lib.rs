//! What the firmware images share. `run`, beside this crate's manifest, builds and checks them.

#![no_std]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[cfg(cortex_m)]
#[path = "board/cortex_m.rs"]
pub mod board;
#[cfg(any(target_endian = "big", target_os = "linux"))]
#[path = "board/linux.rs"]
pub mod board;
#[cfg(target_arch = "avr")]
#[path = "board/atmega.rs"]
pub mod board;
#[cfg(target_arch = "wasm32")]
#[path = "board/wasi.rs"]
pub mod board;
pub mod digest;
pub mod methods;

use stone_moves::Rows;

/// Makes a `fn() -> !` the first code to run.
#[macro_export]
macro_rules! entry {
    ($main:ident) => {
        #[cfg(cortex_m)]
        #[cortex_m_rt::entry]
        fn start() -> ! {
            $main()
        }

        #[cfg(c_runtime)]
        #[unsafe(export_name = "main")]
        extern "C" fn start() -> ! {
            $main()
        }

        #[cfg(not(any(cortex_m, c_runtime)))]
        #[unsafe(no_mangle)]
        extern "C" fn _start() -> ! {
            $main()
        }
    };
}

/// Makes a panic print its message and fail the run.
#[macro_export]
macro_rules! fail_on_panic {
    () => {
        #[panic_handler]
        fn fail(why: &core::panic::PanicInfo) -> ! {
            $crate::board::print_line(format_args!("{why}"));
            $crate::board::exit(false)
        }
    };
}

/// Every grid, in lexicographic order.
pub fn grids() -> impl Iterator<Item = Rows> {
    core::iter::successors(Some([[0; 3], [0; 3], [0, 0, 9]]), |&(mut rows)| {
        // The last pile gives one stone to the cell before it, and the rest to the last cell.
        let cells = rows.as_flattened_mut();
        let last = cells.iter().rposition(|&stones| stones > 0)?;
        cells[last.checked_sub(1)?] += 1;
        cells[8] = core::mem::take(&mut cells[last]) - 1;
        Some(rows)
    })
}

/// Every grid, with its answer by breadth-first search on the host.
pub fn solved() -> impl Iterator<Item = (Rows, u8)> {
    static ANSWERS: &[u8; 24_310] = include_bytes!(concat!(env!("OUT_DIR"), "/answers"));
    grids().zip(ANSWERS.iter().copied())
}
