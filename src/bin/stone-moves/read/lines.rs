//! From bytes to numbered lines.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use crate::stop::{Result, Stop};

/// The most that any stage holds, in bytes of UTF-8. All grids as indented JSON take a third of it.
const MAX_BYTES: usize = 16 << 20;

const READ_BYTES: usize = 64 << 10;

const NOT_TEXT: &str = "it starts with NUL bytes, as a workbook does, or UTF-16 with no byte-order \
    mark: save it as CSV in UTF-8";

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: u64,
    pub text: &'a str,
}

impl Line<'_> {
    /// Moves on to where this part of the text starts, and gives its line.
    pub fn seek(&mut self, part: &str) -> u64 {
        let (before, rest) = self.text.split_at(part.as_ptr().addr() - self.text.as_ptr().addr());
        self.number += before.bytes().filter(|&byte| byte == b'\n').count() as u64;
        self.text = rest;
        self.number
    }
}

/// Hands over each line, and `None` before each wait for more input. Bytes that are no text become
/// U+FFFD. A line ends with LF, CR, CRLF, or the CRCRLF that Python's `csv` can write on Windows.
pub fn read(input: impl Read, path: &str, mut each: impl FnMut(Option<Line>) -> Result) -> Result {
    let mut input = BufReader::with_capacity(READ_BYTES, DecodeReaderBytes::new(Fuse(Some(input))));
    let mut line = Vec::new();
    let mut number = 1;
    // An LF belongs to the CRs before it, which this counts.
    let mut returns = 0;
    loop {
        let bytes = input.fill_buf().map_err(|error| Stop::cannot_read(path, error))?;
        let length = bytes.len();
        let bytes = if length == 0 && !line.is_empty() { b"\n" } else { bytes };
        for piece in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
            let (text, ending) = match piece {
                [text @ .., ending @ (b'\n' | b'\r')] => (text, Some(*ending)),
                text => (text, None),
            };
            if !text.is_empty() {
                // With no LF to claim them, the CRs after the first ended blank lines.
                for _ in 1..std::mem::take(&mut returns) {
                    each(Some(Line { number, text: "" }))?;
                    number += 1;
                }
            }
            line.extend_from_slice(text);
            // A zip file may have an LF just before its first NUL.
            if (number == 1 && text.contains(&0)) || (number == 2 && line.starts_with(&[0])) {
                return Err(Stop::cannot_read(path, NOT_TEXT));
            } else if line.len() > MAX_BYTES {
                return Err(too_long("line", number));
            }
            if ending.is_some() && returns == 0 {
                each(Some(Line { number, text: &String::from_utf8_lossy(&line) }))?;
                number += 1;
                line.clear();
            }
            returns = if ending == Some(b'\r') { returns + 1 } else { 0 };
        }
        input.consume(length);
        each(None)?;
        if length == 0 {
            return Ok(());
        }
    }
}

/// Reads no more after the end of the input, where a terminal would wait again.
struct Fuse<R>(Option<R>);

impl<R: Read> Read for Fuse<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        self.0.take_if(|_| length == 0 && !buffer.is_empty());
        Ok(length)
    }
}

fn too_long(what: &str, number: u64) -> Stop {
    Stop::at(number, format_args!("the {what} is over 16 MiB: put one grid on each line"))
}

/// Whole lines, joined so that each keeps its number.
#[derive(Default)]
pub struct Joined {
    /// A line that was left out is empty here, and a line that was empty is a space.
    pub text: String,
    pub first: u64,
    last: u64,
}

impl Joined {
    /// Whether this line would keep them within the limit.
    pub fn has_room(&self, line: Line) -> bool {
        let breaks = line.number.saturating_sub(self.last);
        self.text.is_empty()
            || (self.text.len() + line.text.len()) as u64 + breaks <= MAX_BYTES as u64
    }

    pub fn push(&mut self, line: Line) -> Result {
        if !self.has_room(line) {
            return Err(too_long("record that starts here", self.first));
        } else if self.text.is_empty() {
            self.first = line.number;
            self.last = line.number;
        }
        (self.last..line.number).for_each(|_| self.text.push('\n'));
        self.text.push_str(if line.text.is_empty() { " " } else { line.text });
        self.last = line.number;
        Ok(())
    }

    /// All of them, numbered as the first.
    pub fn whole(&self) -> Line<'_> {
        Line { number: self.first, text: &self.text }
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let lines = (self.first..).zip(self.text.split('\n'));
        lines.filter(|(_, text)| !text.is_empty()).map(|(number, text)| Line { number, text })
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    use super::{Joined, Line};

    /// Gives a byte at a time, and fails if it is read after its end, where a terminal would hang.
    struct Terminal<'a>(Option<&'a [u8]>);

    impl Read for Terminal<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let length = self.0.as_mut().expect("one Ctrl-D is enough").read(&mut buffer[..1])?;
            self.0.take_if(|_| length == 0);
            Ok(length)
        }
    }

    fn read(bytes: &[u8]) -> Result<String, String> {
        let mut all = String::new();
        let read = super::read(Terminal(Some(bytes)), "it", |line| {
            all.extend(line.map(|Line { number, text }| format!("{number}<{text}>")));
            Ok(())
        });
        read.map(|()| all).map_err(|error| error.to_string())
    }

    #[test]
    fn any_line_ending_ends_one_line() {
        assert_eq!(read(b"a\nb\r\nc\r\r\nd\r\re").unwrap(), "1<a>2<b>3<c>4<d>5<>6<e>");
    }

    #[test]
    fn byte_order_mark_is_found_however_the_bytes_arrive() {
        for bytes in [b"\xef\xbb\xbf1\xc3\xa9", b"\xff\xfe1\0\xe9\0", b"\xfe\xff\x001\0\xe9"] {
            assert_eq!(read(bytes).unwrap(), "1<1é>");
        }
        assert_eq!(read(b"P").unwrap(), "1<P>");
        assert_eq!(read(b"").unwrap(), "");
    }

    #[test]
    fn workbook_or_unmarked_utf_16_stops_the_command() {
        for bytes in [b"PK\x03\x04\x14\0", b"PK\x03\x04\n\0", b"1\0\n\x001\0", b"\n\x001\x001\0"] {
            assert!(read(bytes).unwrap_err().ends_with("save it as CSV in UTF-8"));
        }
    }

    #[test]
    fn joined_lines_keep_their_numbers() {
        let mut joined = Joined::default();
        for (number, text) in [(3, "x"), (4, ""), (7, "x")] {
            joined.push(Line { number, text }).unwrap();
        }
        assert!(joined.lines().map(|line| line.number).eq([3, 4, 7]));
    }
}
