//! Big-endian and 64-bit Arm under QEMU's user mode, which answers Linux system calls.

use core::arch::asm;
use core::fmt::{self, Arguments, Write};

const EXIT: usize = if cfg!(target_arch = "arm") { 1 } else { 93 };
const WRITE: usize = if cfg!(target_arch = "arm") { 4 } else { 64 };

/// The call must write no memory.
unsafe fn system_call(number: usize, [a, b, c]: [usize; 3]) {
    // SAFETY: a system call changes only the register of its first argument.
    unsafe {
        #[cfg(target_arch = "arm")]
        asm!("svc 0", in("r7") number, inout("r0") a => _, in("r1") b, in("r2") c);
        #[cfg(target_arch = "aarch64")]
        asm!("svc 0", in("x8") number, inout("x0") a => _, in("x1") b, in("x2") c);
    }
}

struct Stdout;

impl Write for Stdout {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: `write` only reads the bytes that it is given.
        unsafe { system_call(WRITE, [1, text.as_ptr() as usize, text.len()]) }
        Ok(())
    }
}

pub fn print_line(line: Arguments) {
    let _ = writeln!(Stdout, "{line}");
}

pub fn exit(passed: bool) -> ! {
    loop {
        // SAFETY: `exit` touches no memory.
        unsafe { system_call(EXIT, [usize::from(!passed), 0, 0]) }
    }
}
