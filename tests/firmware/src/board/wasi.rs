//! WebAssembly in Node.js, which answers WASI's system calls.

use core::fmt::{self, Arguments, Write};

const STDOUT: u32 = 1;

#[repr(C)]
struct Buffer {
    start: *const u8,
    len: usize,
}

#[link(wasm_import_module = "wasi_snapshot_preview1")]
unsafe extern "C" {
    fn fd_write(file: u32, buffers: &Buffer, count: usize, written: &mut usize) -> u32;
    safe fn proc_exit(status: u32) -> !;
}

struct Stdout;

impl Write for Stdout {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: there is one buffer, and it is the text.
        unsafe { fd_write(STDOUT, &Buffer { start: text.as_ptr(), len: text.len() }, 1, &mut 0) };
        Ok(())
    }
}

pub fn print_line(line: Arguments) {
    let _ = writeln!(Stdout, "{line}");
}

pub fn exit(passed: bool) -> ! {
    proc_exit(u32::from(!passed))
}
