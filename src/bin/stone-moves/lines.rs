//! From bytes to numbered lines, in constant memory.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8, UTF_16BE, UTF_16LE};

/// The longest line, in bytes of UTF-8.
pub const MAX_BYTES: usize = 64 * 1024;

pub struct Lines<R> {
    input: BufReader<R>,
    name: String,
    decoder: Option<Decoder>,
    /// Decoded text: the start of a line whose end is still to come.
    text: String,
    lines_read: u64,
    /// How many CRs came last. An LF after them belongs to them.
    returns: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, name: String) -> Self {
        let input = BufReader::with_capacity(MAX_BYTES, input);
        Self { input, name, decoder: None, text: String::new(), lines_read: 0, returns: 0 }
    }

    /// Reads once, and hands over each line that this completes. Gives `false` at the end.
    ///
    /// A line ends with LF, CR, CRLF, or the CRCRLF that Python's `csv` can write on Windows.
    pub fn read(&mut self, mut each: impl FnMut(u64, &str)) -> io::Result<bool> {
        let mut from = self.text.len();
        let more = self.decode()?;
        let mut start = 0;
        while start < self.text.len() {
            let rest = &self.text.as_bytes()[from..];
            let length = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let end = from + length.unwrap_or(rest.len());
            let (line, ending) = (&self.text[start..end], self.text.as_bytes().get(end));
            if !line.is_empty() {
                // With no LF to claim them, the CRs after the first ended blank lines.
                for _ in 1..std::mem::take(&mut self.returns) {
                    self.lines_read += 1;
                    each(self.lines_read, "");
                }
            }
            if line.len() > MAX_BYTES {
                let number = self.lines_read + 1;
                return Err(io::Error::other(format!(
                    "line {number} is longer than 64 KiB, so reading stops there"
                )));
            }
            if ending.is_none() && more {
                break;
            }
            if self.returns == 0 {
                self.lines_read += 1;
                each(self.lines_read, line);
            }
            self.returns = if ending == Some(&b'\r') { self.returns + 1 } else { 0 };
            start = self.text.len().min(end + 1);
            from = start;
        }
        self.text.drain(..start);
        Ok(more)
    }

    /// Adds one read's worth to the text. Bytes that are no text become U+FFFD.
    fn decode(&mut self) -> io::Result<bool> {
        let bytes = match self.input.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            read => read.map_err(|error| cannot_read(&self.name, &error))?,
        };
        // A byte-order mark overrides this. Without one, UTF-16 shows by its zero bytes.
        let decoder = self.decoder.get_or_insert_with(|| match bytes {
            [_, 0, _, 0, ..] => UTF_16LE.new_decoder(),
            [0, _, 0, _, ..] => UTF_16BE.new_decoder(),
            _ => UTF_8.new_decoder(),
        });
        let more = !bytes.is_empty();
        self.text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(MAX_BYTES));
        let (_, used, _) = decoder.decode_to_string(bytes, &mut self.text, !more);
        self.input.consume(used);
        Ok(more)
    }
}

pub fn cannot_read(name: &str, error: &io::Error) -> io::Error {
    io::Error::other(format!("cannot read {name}: {error}"))
}
