//! Stage 1: from bytes to numbered lines.

use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8, UTF_16BE, UTF_16LE};

/// The most that any stage holds, in bytes of UTF-8. All grids as indented JSON take a third of it.
const MAX_BYTES: usize = 16 << 20;

const READ_BYTES: usize = 64 << 10;

/// How a zip file, and so a workbook, starts, and how an old Office file does.
const NOT_TEXT: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: u64,
    pub text: &'a str,
}

pub struct Lines<'a, R> {
    input: R,
    name: &'a str,
    skip: u64,
    bytes: Vec<u8>,
    decoder: Option<Decoder>,
    /// Decoded text: the start of a line whose end is still to come.
    text: String,
    lines_read: u64,
    /// How many CRs came last. An LF after them belongs to them.
    returns: u64,
}

impl<'a, R: Read> Lines<'a, R> {
    pub fn new(input: R, name: &'a str, skip: u64) -> Self {
        let (bytes, text) = (vec![0; READ_BYTES], String::new());
        Self { input, name, skip, bytes, decoder: None, text, lines_read: 0, returns: 0 }
    }

    /// Waits for input, and hands over each line that it completes. Gives `false` at the end.
    ///
    /// A line ends with LF, CR, CRLF, or the CRCRLF that Python's `csv` can write on Windows.
    pub fn read(&mut self, mut each: impl FnMut(Line) -> io::Result<()>) -> io::Result<bool> {
        let mut from = self.text.len();
        let more = self.decode()?;
        let mut hand_over = |text: &str, ended: bool| {
            let number = self.lines_read + 1;
            if text.len() > MAX_BYTES {
                return Err(too_long("line", number));
            }
            self.lines_read += u64::from(ended);
            if ended && number > self.skip { each(Line { number, text }) } else { Ok(()) }
        };
        let mut start = 0;
        while start < self.text.len() {
            let length = memchr::memchr2(b'\n', b'\r', &self.text.as_bytes()[from..]);
            let end = length.map_or(self.text.len(), |length| from + length);
            let (line, ending) = (&self.text[start..end], self.text.as_bytes().get(end));
            if !line.is_empty() {
                // With no LF to claim them, the CRs after the first ended blank lines.
                (1..std::mem::take(&mut self.returns)).try_for_each(|_| hand_over("", true))?;
            }
            let ended = ending.is_some() || !more;
            if self.returns == 0 {
                hand_over(line, ended)?;
            }
            if !ended {
                break;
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
        let mut length = 0;
        let more = loop {
            match self.input.read(&mut self.bytes[length..]) {
                Ok(0) => break false,
                Ok(count) => length += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(cannot_read(self.name, error)),
            }
            if self.decoder.is_some() || shows_encoding(&self.bytes[..length]) {
                break true;
            }
        };
        let bytes = &self.bytes[..length];
        if self.decoder.is_none() && NOT_TEXT.iter().any(|start| bytes.starts_with(start)) {
            return Err(cannot_read(self.name, "it is a zip or Office file: save it as CSV"));
        }
        // A byte-order mark overrides this. Without one, UTF-16 shows by a zero byte.
        let decoder = self.decoder.get_or_insert_with(|| match bytes {
            [1..=u8::MAX, 0, ..] => UTF_16LE.new_decoder(),
            [0, 1..=u8::MAX, ..] => UTF_16BE.new_decoder(),
            _ => UTF_8.new_decoder(),
        });
        self.text.reserve(decoder.max_utf8_buffer_length(length).expect("a read is short"));
        let (_, _, _) = decoder.decode_to_string(bytes, &mut self.text, !more);
        Ok(more)
    }
}

fn shows_encoding(first: &[u8]) -> bool {
    first.len() >= 2 && !NOT_TEXT.iter().any(|start| start[..start.len() - 1].starts_with(first))
}

pub fn cannot_read(name: &str, why: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("cannot read {name}: {why}"))
}

fn too_long(what: &str, number: u64) -> io::Error {
    io::Error::other(format!("line {number}: the {what} is over 16 MiB, so reading stops there"))
}

/// Whole lines, joined so that each keeps its number: a line left out becomes an empty one.
#[derive(Default)]
pub struct Joined {
    pub text: String,
    pub first: u64,
    last: u64,
    /// What the lines took in the input.
    bytes: u64,
}

impl Joined {
    /// Whether this line would keep them within the limit.
    pub fn has_room(&self, line: Line) -> bool {
        self.bytes_with(line) <= MAX_BYTES as u64
    }

    pub fn push(&mut self, line: Line) -> io::Result<()> {
        self.push_part(line, line.text)
    }

    pub fn push_part(&mut self, line: Line, part: &str) -> io::Result<()> {
        if !self.has_room(line) {
            return Err(too_long("record that starts here", self.first));
        }
        self.bytes = self.bytes_with(line);
        if self.text.is_empty() {
            (self.first, self.last) = (line.number, line.number);
        }
        (self.last..line.number).for_each(|_| self.text.push('\n'));
        self.text.push_str(part);
        self.last = line.number;
        Ok(())
    }

    fn bytes_with(&self, line: Line) -> u64 {
        let before = if self.text.is_empty() { 0 } else { self.bytes + line.number - self.last };
        before + line.text.len() as u64
    }

    /// The lines that are not empty.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let lines = (self.first..).zip(self.text.split('\n'));
        lines.filter(|(_, text)| !text.is_empty()).map(|(number, text)| Line { number, text })
    }
}

#[cfg(test)]
pub mod tests {
    use std::io::Read;

    use super::{Joined, Line, Lines};

    /// The lines of a text, for the tests of the later stages.
    pub fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> {
        (1..).zip(text.split('\n')).map(|(number, text)| Line { number, text })
    }

    struct ByteAtATime<'a>(&'a [u8]);

    impl Read for ByteAtATime<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn read(bytes: &[u8], skip: u64) -> Result<String, String> {
        let (mut lines, mut all) = (Lines::new(ByteAtATime(bytes), "it", skip), String::new());
        let mut each = |line: Line| {
            all += &format!("{}<{}>", line.number, line.text);
            Ok(())
        };
        while lines.read(&mut each).map_err(|error| error.to_string())? {}
        Ok(all)
    }

    #[test]
    fn any_line_ending_ends_one_line() {
        assert_eq!(read(b"a\nb\r\nc\r\r\nd\r\re", 0).unwrap(), "1<a>2<b>3<c>4<d>5<>6<e>");
    }

    #[test]
    fn encoding_is_chosen_however_the_bytes_arrive() {
        let marked: [&[u8]; 3] =
            [b"\xef\xbb\xbf1\xc3\xa9", b"\xff\xfe1\0\xe9\0", b"\xfe\xff\x001\0\xe9"];
        for bytes in marked.into_iter().chain([&b"1\0\xe9\0"[..], b"\x001\0\xe9"]) {
            assert_eq!(read(bytes, 0).unwrap(), "1<1é>");
        }
        assert_eq!(read(b"P", 0).unwrap(), "1<P>");
    }

    #[test]
    fn workbook_stops_the_command() {
        for bytes in [b"PK\x03\x04\n", b"\xd0\xcf\x11\xe0\n"] {
            assert!(read(bytes, 0).unwrap_err().ends_with("save it as CSV"));
        }
    }

    #[test]
    fn skipped_lines_keep_their_numbers_and_blank_ones_count() {
        assert_eq!(read(b"a\n\nc\n", 2).unwrap(), "3<c>");
    }

    #[test]
    fn joined_lines_keep_their_numbers() {
        let mut joined = Joined::default();
        for number in [3, 4, 7] {
            joined.push(Line { number, text: "x" }).unwrap();
        }
        assert!(joined.lines().map(|line| line.number).eq([3, 4, 7]));
    }
}
