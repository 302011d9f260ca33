//! Prints answers in each format, and messages.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use clap::ValueEnum;
use serde_json::{Value, json};
use stone_moves::{Cell, Grid, Move};

/// What is skipped after these is only counted.
const MOST_NOTES: u64 = 10;

/// Enough to quote a grid with a space after each comma.
const QUOTED_CHARS: usize = 40;

/// Five boards and their captions fit in 80 columns.
const BOARDS_ACROSS: usize = 5;
const BOARD_WIDTH: usize = 16;

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    /// One number per line
    #[default]
    Text,
    /// A header, then each grid's cells and its answer
    Csv,
    /// JSON Lines: an object for each grid
    Json,
}

pub struct Printer {
    out: BufWriter<StdoutLock<'static>>,
    format: Format,
    with_plan: bool,
    with_line: bool,
    /// Whether the exit status is 1.
    pub failed: bool,
    /// How much gave no answer, and deserves a note.
    skipped: u64,
}

impl Printer {
    pub fn new(format: Format, with_plan: bool, with_line: bool) -> Self {
        let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Self { out, format, with_plan, with_line, failed: false, skipped: 0 }
    }

    pub fn header(&mut self) -> io::Result<()> {
        let Format::Csv = self.format else { return Ok(()) };
        let plan = if self.with_plan { "plan," } else { "" };
        let line = if self.with_line { "line," } else { "" };
        writeln!(self.out, "{line}r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2,{plan}moves")
    }

    /// Answers or refuses the record that starts at this line.
    pub fn entry(&mut self, line: u64, grid: Result<Grid, String>) -> io::Result<()> {
        match (self.format, self.with_line) {
            (Format::Text, true) => write!(self.out, "{line}:")?,
            (Format::Csv, true) => write!(self.out, "{line},")?,
            (Format::Json, true) => write!(self.out, r#"{{"line":{line},"#)?,
            (Format::Json, false) => self.out.write_all(b"{")?,
            (Format::Text | Format::Csv, false) => {}
        }
        match grid {
            Ok(grid) => self.answer(grid),
            Err(why) => self.refuse(&why),
        }
    }

    fn answer(&mut self, grid: Grid) -> io::Result<()> {
        let moves = grid.minimum_moves();
        match self.format {
            Format::Text => {
                self.end_line_with(moves)?;
                if self.with_plan { self.draw_plan(grid) } else { Ok(()) }
            }
            Format::Csv => {
                for stones in grid.rows().as_flattened() {
                    self.out.write_all(&[b'0' + stones, b','])?;
                }
                if self.with_plan {
                    let plan: Vec<String> = grid.moves().map(|step| step.to_string()).collect();
                    write!(self.out, "\"{}\",", plan.join("; "))?;
                }
                self.end_line_with(moves)
            }
            Format::Json => {
                write!(self.out, r#""grid":{grid},"moves":{moves}"#)?;
                if self.with_plan {
                    let pair = |cell: Cell| [cell.row, cell.col];
                    let json = |step: Move| json!({"from": pair(step.from), "to": pair(step.to)});
                    write!(self.out, r#","plan":{}"#, Value::from_iter(grid.moves().map(json)))?;
                }
                writeln!(self.out, "}}")
            }
        }
    }

    fn refuse(&mut self, why: &str) -> io::Result<()> {
        match self.format {
            Format::Text => writeln!(self.out, "-1{}", if self.with_plan { "\n" } else { "" }),
            Format::Csv => writeln!(self.out, "{}-1", ",".repeat(9 + usize::from(self.with_plan))),
            Format::Json => {
                writeln!(self.out, r#""grid":null,"moves":-1,"error":{}}}"#, json!(why))
            }
        }?;
        self.fail(why)
    }

    /// Says what was skipped, unless there have been too many such notes.
    pub fn note(&mut self, message: impl Display) -> io::Result<()> {
        self.skipped += 1;
        if self.skipped <= MOST_NOTES { self.tell(message) } else { Ok(()) }
    }

    /// Says how many notes were left out.
    pub fn end_notes(&mut self) -> io::Result<()> {
        match self.skipped.saturating_sub(MOST_NOTES) {
            0 => Ok(()),
            more => self.tell(format_args!("more lines skipped: {more}")),
        }
    }

    /// Says why the exit status is 1.
    pub fn fail(&mut self, why: &str) -> io::Result<()> {
        self.failed = true;
        self.tell(why)
    }

    /// Where both streams are shown together, a message follows the answer that it is about.
    pub fn tell(&mut self, message: impl Display) -> io::Result<()> {
        self.flush().map(|()| tell(message))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Formatting would take a tenth of the command's time.
    fn end_line_with(&mut self, moves: u8) -> io::Result<()> {
        let digits = [b'0' + moves / 10, b'0' + moves % 10, b'\n'];
        self.out.write_all(&digits[usize::from(moves < 10)..])
    }

    /// Draws the board after each move, under that move.
    fn draw_plan(&mut self, mut grid: Grid) -> io::Result<()> {
        let board = |caption: String, grid: Grid| {
            let [top, middle, bottom] = grid.rows().map(|[a, b, c]| format!("{a} {b} {c}"));
            [caption, top, middle, bottom]
        };
        let mut boards = vec![board("start".into(), grid)];
        for step in grid.moves() {
            grid = grid.apply(step).expect("a plan's moves are legal");
            boards.push(board(step.to_string(), grid));
        }
        for band in boards.chunks(BOARDS_ACROSS) {
            for row in 0..4 {
                let line: String =
                    band.iter().map(|board| format!("{:BOARD_WIDTH$}", board[row])).collect();
                writeln!(self.out, "  {}", line.trim_end())?;
            }
            writeln!(self.out)?;
        }
        Ok(())
    }
}

/// Writes a message to standard error. If that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let _ = io::stderr().write_all(format!("stone-moves: {message}\n").as_bytes());
}

/// The start of a text, between backticks, with whatever could steer a terminal escaped.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('`');
    let mut chars = text.chars();
    for c in chars.by_ref().take(QUOTED_CHARS) {
        if c.is_ascii_graphic() { quoted.push(c) } else { quoted.extend(c.escape_debug()) }
    }
    quoted + if chars.next().is_some() { "...`" } else { "`" }
}
