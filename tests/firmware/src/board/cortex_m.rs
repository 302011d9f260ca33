//! A Cortex-M0 or M4 under QEMU, which talks to the host by semihosting.

use core::fmt::Arguments;

use cortex_m_semihosting::{debug, hprintln};

pub fn print_line(line: Arguments) {
    hprintln!("{}", line);
}

pub fn exit(passed: bool) -> ! {
    loop {
        debug::exit(if passed { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    }
}
