//! Big-endian Arm under `qemu-armeb`, which answers Linux system calls.

use core::arch::asm;
use core::fmt::{self, Arguments, Write};

const EXIT: u32 = 1;
const WRITE: u32 = 4;

struct Stdout;

impl Write for Stdout {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let (start, len) = (text.as_ptr(), text.len());
        // SAFETY: `write` only reads the bytes that it is given.
        unsafe {
            asm!("svc 0", in("r7") WRITE, inout("r0") 1 => _, in("r1") start, in("r2") len);
        }
        Ok(())
    }
}

pub fn print_line(line: Arguments) {
    let _ = writeln!(Stdout, "{line}");
}

pub fn exit(passed: bool) -> ! {
    // SAFETY: `exit` does not return.
    unsafe { asm!("svc 0", in("r7") EXIT, in("r0") u32::from(!passed), options(noreturn)) }
}
