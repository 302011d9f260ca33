//! Prints the stack bytes and the mean and most instructions that `METHOD` takes on a Cortex-M0.
//!
//! Under QEMU's `-icount`, time advances by a fixed step for each instruction, so SysTick counts
//! them. The figures include the call and the return.

#![no_std]
#![no_main]

use core::arch::asm;
use core::hint::black_box;

use cortex_m::peripheral::syst::SystClkSource;
use cortex_m::peripheral::{Peripherals, SYST};
use firmware::methods::{Method, named};
use firmware::{board, grids};
use stone_moves::Rows;

const METHOD: Method = named(env!("METHOD"));

/// SysTick counts down in 24 bits.
const TICK_MASK: u32 = 0x00ff_ffff;

/// Marks stack that no call has written.
const PAINT: u32 = 0xa5c3_5a3c;
const PAINTED_WORDS: usize = 512;

firmware::entry!(main);
firmware::fail_on_panic!();

fn main() -> ! {
    let mut clock = Peripherals::take().map(|all| all.SYST).unwrap();
    clock.set_clock_source(SystClkSource::Core);
    clock.set_reload(TICK_MASK);
    clock.enable_counter();

    // Each turn of the loop is two instructions.
    let spin = |turns: u32| {
        // SAFETY: the loop changes only its own register and the flags.
        ticks(|| unsafe { asm!("2: subs {0}, #1", "bne 2b", inout(reg) turns => _) })
    };
    let per_thousand = u64::from(spin(black_box(501)) - spin(black_box(1)));
    let instructions = |ticks: u64| (1000 * ticks + per_thousand / 2) / per_thousand;

    let (mut stack, mut sum, mut most) = (0, 0, 0);
    for rows in grids() {
        assert!(METHOD(&rows).is_some());
        let taken = instructions(ticks_for_call(METHOD, &rows).saturating_sub(ticks(|| ())).into());
        (sum, most) = (sum + taken, taken.max(most));
        stack = stack_for_call(METHOD, &rows).max(stack);
    }
    board::print_line(format_args!("{stack} {} {most}", (sum + 24_310 / 2) / 24_310));
    board::exit(true)
}

#[inline(always)]
fn ticks(work: impl FnOnce()) -> u32 {
    let start = SYST::get_current();
    work();
    start.wrapping_sub(SYST::get_current()) & TICK_MASK
}

#[inline(never)]
fn ticks_for_call(method: Method, rows: &Rows) -> u32 {
    let method = black_box(method);
    ticks(|| _ = method(rows))
}

#[inline(never)]
fn stack_for_call(method: Method, rows: &Rows) -> usize {
    let method = black_box(method);
    let top = cortex_m::register::msp::read() as *mut u32;
    let below = |words: usize| top.wrapping_sub(words);
    // SAFETY: these words are RAM below the stack pointer. No interrupt is enabled to use them.
    unsafe {
        for words in 1..=PAINTED_WORDS {
            below(words).write_volatile(PAINT);
        }
        method(rows);
        let mut words = PAINTED_WORDS;
        while words > 0 && below(words).read_volatile() == PAINT {
            words -= 1;
        }
        assert!(words < PAINTED_WORDS, "the call went below the paint");
        4 * words
    }
}
