//! Big-endian Arm, 64-bit Arm and x86-64 under QEMU's user mode, which answers Linux system calls.

use core::arch::asm;
use core::fmt::{self, Arguments, Write};

pub const PAGE_BYTES: usize = 4096;

const EXIT: usize = on_this_processor(1, 93, 60);
const WRITE: usize = on_this_processor(4, 64, 1);
const MPROTECT: usize = on_this_processor(125, 226, 10);

const fn on_this_processor(arm: usize, aarch64: usize, x86_64: usize) -> usize {
    match () {
        () if cfg!(target_arch = "arm") => arm,
        () if cfg!(target_arch = "aarch64") => aarch64,
        () => x86_64,
    }
}

/// The call must write no memory.
unsafe fn system_call(number: usize, [a, b, c]: [usize; 3]) -> usize {
    let result;
    // SAFETY: a system call changes only the registers named here.
    unsafe {
        #[cfg(target_arch = "arm")]
        asm!("svc 0", in("r7") number, inout("r0") a => result, in("r1") b, in("r2") c);
        #[cfg(target_arch = "aarch64")]
        asm!("svc 0", in("x8") number, inout("x0") a => result, in("x1") b, in("x2") c);
        #[cfg(target_arch = "x86_64")]
        asm!(
            "syscall", inout("rax") number => result, in("rdi") a, in("rsi") b, in("rdx") c,
            out("rcx") _, out("r11") _,
        );
    }
    result
}

/// Makes any use of this page stop the program, and tells whether that worked.
pub fn forbid(page: &mut [u8; PAGE_BYTES]) -> bool {
    // SAFETY: `mprotect` writes no memory.
    unsafe { system_call(MPROTECT, [page.as_ptr() as usize, PAGE_BYTES, 0]) == 0 }
}

/// The compiler's own build of `core` names this, though nothing unwinds.
#[cfg(target_arch = "x86_64")]
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

struct Stdout;

impl Write for Stdout {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: `write` only reads the bytes that it is given.
        unsafe { system_call(WRITE, [1, text.as_ptr() as usize, text.len()]) };
        Ok(())
    }
}

pub fn print_line(line: Arguments) {
    let _ = writeln!(Stdout, "{line}");
}

pub fn exit(passed: bool) -> ! {
    loop {
        // SAFETY: `exit` touches no memory.
        unsafe { system_call(EXIT, [usize::from(!passed), 0, 0]) };
    }
}
