//! Stage 1: from bytes to numbered lines.

use std::io::{BufRead, BufReader, Cursor, Read};

use encoding_rs::{Decoder, UTF_8, UTF_16BE, UTF_16LE};

use crate::stop::{Result, Stop};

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

impl<'a> Line<'a> {
    /// Moves on to where this part of the text starts, and gives the part with its line's number.
    pub fn seek(&mut self, part: &'a str) -> Self {
        let (before, rest) = self.text.split_at(part.as_ptr().addr() - self.text.as_ptr().addr());
        self.number += before.bytes().filter(|&byte| byte == b'\n').count() as u64;
        self.text = rest;
        Self { number: self.number, text: part }
    }

    /// The lines that are not empty, if the text is several.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        let lines = (self.number..).zip(self.text.split('\n'));
        lines.filter(|(_, text)| !text.is_empty()).map(|(number, text)| Line { number, text })
    }
}

/// Hands over each line, and `None` before each wait for more input. Bytes that are no text become
/// U+FFFD. A line ends with LF, CR, CRLF, or the CRCRLF that Python's `csv` can write on Windows.
pub fn read(input: impl Read, name: &str, mut each: impl FnMut(Option<Line>) -> Result) -> Result {
    let (mut decoder, mut input) = open(input, name)?;
    let mut text = String::new();
    let mut number = 1;
    // An LF belongs to the CRs before it, which this counts.
    let mut returns = 0;
    loop {
        let bytes = input.fill_buf().map_err(|error| Stop::cannot_read(name, error))?;
        let length = bytes.len();
        // Where the next line starts, and where the search for its end does.
        let mut start = 0;
        let mut from = text.len();
        text.reserve(decoder.max_utf8_buffer_length(length).expect("a read is short"));
        let (_, _, _) = decoder.decode_to_string(bytes, &mut text, length == 0);
        input.consume(length);
        let mut hand_over = |text: &str, ended: bool| {
            if text.len() > MAX_BYTES {
                return Err(too_long("line", number));
            }
            number += u64::from(ended);
            if ended { each(Some(Line { number: number - 1, text })) } else { Ok(()) }
        };
        while start < text.len() {
            let found = memchr::memchr2(b'\n', b'\r', &text.as_bytes()[from..]);
            let end = found.map_or(text.len(), |at| from + at);
            let line = &text[start..end];
            let ended = found.is_some() || length == 0;
            if !line.is_empty() {
                // With no LF to claim them, the CRs after the first ended blank lines.
                (1..std::mem::take(&mut returns)).try_for_each(|_| hand_over("", true))?;
            }
            if returns == 0 {
                hand_over(line, ended)?;
            }
            if !ended {
                break;
            }
            returns = if text[end..].starts_with('\r') { returns + 1 } else { 0 };
            start = text.len().min(end + 1);
            from = start;
        }
        text.drain(..start);
        each(None)?;
        if length == 0 {
            return Ok(());
        }
    }
}

/// Reads no more than it takes to choose a decoder, and puts that back.
fn open(mut input: impl Read, name: &str) -> Result<(Decoder, impl BufRead)> {
    let mut first = Vec::new();
    let mut more = true;
    while more && (first.len() < 2 || NOT_TEXT.iter().any(|start| start[..3].starts_with(&first))) {
        let read = (&mut input).take(1).read_to_end(&mut first);
        more = read.map_err(|why| Stop::cannot_read(name, why))? > 0;
    }
    // A byte-order mark overrides this. Without one, UTF-16 shows by a zero byte.
    let encoding = match &first[..] {
        start if NOT_TEXT.contains(&start) => {
            return Err(Stop::cannot_read(name, "it is a zip or Office file: save it as CSV"));
        }
        [1..=u8::MAX, 0] => UTF_16LE,
        [0, 1..=u8::MAX] => UTF_16BE,
        _ => UTF_8,
    };
    // A terminal would wait again after the end of its input.
    let all = Cursor::new(first).chain(input.take(if more { u64::MAX } else { 0 }));
    Ok((encoding.new_decoder(), BufReader::with_capacity(READ_BYTES, all)))
}

fn too_long(what: &str, number: u64) -> Stop {
    Stop::Input(format!("line {number}: the {what} is over 16 MiB: put one grid on each line"))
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

    /// All of them, numbered as the first.
    pub fn whole(&self) -> Line<'_> {
        Line { number: self.first, text: &self.text }
    }

    pub fn push(&mut self, line: Line) -> Result {
        self.push_part(line, line.text)
    }

    pub fn push_part(&mut self, line: Line, part: &str) -> Result {
        if !self.has_room(line) {
            return Err(too_long("record that starts here", self.first));
        }
        self.bytes = self.bytes_with(line);
        if self.text.is_empty() {
            self.first = line.number;
            self.last = line.number;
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
        self.whole().lines()
    }
}

#[cfg(test)]
pub mod tests {
    use std::io::Read;

    use super::{Joined, Line};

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

    fn read(bytes: &[u8]) -> Result<String, String> {
        let mut all = String::new();
        let read = super::read(ByteAtATime(bytes), "it", |line| {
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
    fn encoding_is_chosen_however_the_bytes_arrive() {
        let marked: [&[u8]; 3] =
            [b"\xef\xbb\xbf1\xc3\xa9", b"\xff\xfe1\0\xe9\0", b"\xfe\xff\x001\0\xe9"];
        for bytes in marked.into_iter().chain([&b"1\0\xe9\0"[..], b"\x001\0\xe9"]) {
            assert_eq!(read(bytes).unwrap(), "1<1é>");
        }
        assert_eq!(read(b"P").unwrap(), "1<P>");
    }

    #[test]
    fn workbook_stops_the_command() {
        for bytes in [b"PK\x03\x04\n", b"\xd0\xcf\x11\xe0\n"] {
            assert!(read(bytes).unwrap_err().ends_with("save it as CSV"));
        }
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
