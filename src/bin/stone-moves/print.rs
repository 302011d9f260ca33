//! Prints answers in each format, and messages.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use clap::ValueEnum;
use serde::Serialize;
use stone_moves::{Cell, Grid, Move, Rows};

/// What a bad grid gets for an answer.
const REFUSED: i8 = -1;

/// Five boards and their captions fit in 80 columns.
const BOARDS_ACROSS: usize = 5;
const BOARD_WIDTH: usize = 16;

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    /// One number a line
    #[default]
    Text,
    /// A header, then each grid's cells and its answer
    Csv,
    /// JSON Lines: an object for each grid
    Json,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    grid: Option<Rows>,
    moves: i8,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Vec<JsonMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct JsonMove {
    from: [u8; 2],
    to: [u8; 2],
}

pub struct Printer {
    out: BufWriter<Stdout>,
    format: Format,
    with_plan: bool,
    failed: bool,
}

impl Printer {
    pub fn new(format: Format, with_plan: bool) -> Self {
        let out = BufWriter::with_capacity(1 << 16, Stdout(io::stdout().lock()));
        Self { out, format, with_plan, failed: false }
    }

    pub fn header(&mut self) -> io::Result<()> {
        let Format::Csv = self.format else { return Ok(()) };
        let plan = if self.with_plan { "plan," } else { "" };
        writeln!(self.out, "r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2,{plan}moves")
    }

    pub fn answer(&mut self, grid: Grid) -> io::Result<()> {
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
                let pair = |cell: Cell| [cell.row, cell.col];
                let to_json = |step: Move| JsonMove { from: pair(step.from), to: pair(step.to) };
                let plan = self.with_plan.then(|| grid.moves().map(to_json).collect());
                self.json(&JsonLine {
                    grid: Some(grid.rows()),
                    moves: moves as i8,
                    plan,
                    error: None,
                })
            }
        }
    }

    pub fn refuse(&mut self, why: &str) -> io::Result<()> {
        self.failed = true;
        match self.format {
            Format::Text => {
                writeln!(self.out, "{REFUSED}{}", if self.with_plan { "\n" } else { "" })
            }
            Format::Csv => {
                writeln!(self.out, "{}{REFUSED}", ",".repeat(9 + usize::from(self.with_plan)))
            }
            Format::Json => {
                self.json(&JsonLine { grid: None, moves: REFUSED, plan: None, error: Some(why) })
            }
        }?;
        self.tell(why)
    }

    /// Answers or refuses the grid that starts on this line.
    pub fn entry(&mut self, line: u64, grid: Result<Grid, impl Display>) -> io::Result<()> {
        match grid {
            Ok(grid) => self.answer(grid),
            Err(why) => self.refuse(&format!("line {line}: {why}")),
        }
    }

    /// Says why the exit status is 1.
    pub fn fail(&mut self, why: &str) -> io::Result<()> {
        self.failed = true;
        self.tell(why)
    }

    pub fn note(&mut self, line: u64, note: impl Display) -> io::Result<()> {
        self.tell(format_args!("line {line}: {note}"))
    }

    /// Where both streams are shown together, a message follows the answer that it is about.
    pub fn tell(&mut self, message: impl Display) -> io::Result<()> {
        self.flush().map(|()| tell(message))
    }

    pub fn failed(&self) -> bool {
        self.failed
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Formatting would take a tenth of the command's time.
    fn end_line_with(&mut self, moves: u8) -> io::Result<()> {
        let digits = [b'0' + moves / 10, b'0' + moves % 10, b'\n'];
        self.out.write_all(&digits[usize::from(moves < 10)..])
    }

    fn json(&mut self, line: &JsonLine) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, line)?;
        writeln!(self.out)
    }

    /// Draws the board after each move, under that move.
    fn draw_plan(&mut self, mut grid: Grid) -> io::Result<()> {
        let board = |caption: String, grid: Grid| {
            let [top, middle, bottom] = grid.rows().map(|[a, b, c]| format!("{a} {b} {c}"));
            [caption, top, middle, bottom]
        };
        let mut boards = vec![board("start".into(), grid)];
        for step in grid.moves() {
            grid = grid.apply(step).map_err(io::Error::other)?;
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

/// Standard output, with errors that say what failed.
struct Stdout(StdoutLock<'static>);

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(cannot_write)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(cannot_write)
    }
}

fn cannot_write(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the answers: {error}"))
}
