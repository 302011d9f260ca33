//! An ATmega328P under `simavr`, which prints what the serial port sends.

use core::arch::asm;
use core::fmt::{self, Arguments, Write};

const STATUS: *mut u8 = 0xc0 as _;
const CONTROL: *mut u8 = 0xc1 as _;
const DATA: *mut u8 = 0xc6 as _;
const READY_TO_SEND: u8 = 1 << 5;
const TRANSMITTER_ON: u8 = 1 << 3;

struct Serial;

impl Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: these are the serial port's registers, and nothing else uses them.
        unsafe {
            CONTROL.write_volatile(TRANSMITTER_ON);
            for byte in text.bytes() {
                while STATUS.read_volatile() & READY_TO_SEND == 0 {}
                DATA.write_volatile(byte);
            }
        }
        Ok(())
    }
}

pub fn print_line(line: Arguments) {
    let _ = writeln!(Serial, "{line}");
}

/// The simulator has no exit status, so the last line tells.
pub fn exit(passed: bool) -> ! {
    print_line(format_args!("{}", if passed { "passed" } else { "failed" }));
    // SAFETY: a sleep with interrupts off never ends.
    unsafe { asm!("cli", "sleep", options(noreturn)) }
}
