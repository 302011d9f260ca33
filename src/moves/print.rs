//! Cells and moves as text, which pads as a string does.

use core::fmt::{self, Write};

use super::{Cell, Move};

const LONGEST: usize = "(255,255) to (255,255)".len();

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("({},{})", self.row, self.col))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{} to {}", self.from, self.to))
    }
}

/// Padding needs the whole text first, and there is no heap to put it on.
fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_none() && f.precision().is_none() {
        return f.write_fmt(text);
    }
    let mut buffer = Buffer { bytes: [0; LONGEST], len: 0 };
    buffer.write_fmt(text)?;
    let written = buffer.bytes.get(..buffer.len).ok_or(fmt::Error)?;
    f.pad(core::str::from_utf8(written).map_err(|_| fmt::Error)?)
}

struct Buffer {
    bytes: [u8; LONGEST],
    len: usize,
}

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.len + text.len();
        self.bytes.get_mut(self.len..end).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.len = end;
        Ok(())
    }
}
