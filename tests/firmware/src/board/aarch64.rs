//! 64-bit Arm under `qemu-aarch64`, which answers Linux system calls.

use core::arch::asm;
use core::fmt::{self, Arguments, Write};

const WRITE: usize = 64;
const EXIT: usize = 93;

struct Stdout;

impl Write for Stdout {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let (start, len) = (text.as_ptr(), text.len());
        // SAFETY: `write` only reads the bytes that it is given.
        unsafe {
            asm!("svc 0", in("x8") WRITE, inout("x0") 1_usize => _, in("x1") start, in("x2") len);
        }
        Ok(())
    }
}

pub fn print_line(line: Arguments) {
    let _ = writeln!(Stdout, "{line}");
}

pub fn exit(passed: bool) -> ! {
    // SAFETY: `exit` does not return.
    unsafe { asm!("svc 0", in("x8") EXIT, in("x0") usize::from(!passed), options(noreturn)) }
}
