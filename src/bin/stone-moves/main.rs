//! The `stone-moves` command: its arguments, and where its grids come from.

mod lines;
mod print;
mod reader;
mod record;
mod shape;
mod title;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../../parse/token.rs"]
mod token;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use stone_moves::Grid;

use lines::Lines;
use print::{Format, Printer, tell};
use reader::{Found, Reader};

/// Prints the fewest moves that leave one stone in each cell of a 3×3 grid of nine stones.
#[derive(Parser)]
#[command(name = "stone-moves", version, after_help = AFTER_HELP)]
struct Args {
    /// Grids, such as '[[1,1,0],[1,1,1],[1,2,1]]' or 110/111/121 [default: read standard input]
    #[arg(value_name = "GRID", group = "input")]
    grids: Vec<OsString>,

    /// Read grids from a file, or from standard input if it is -
    #[arg(long, value_name = "PATH", group = "input")]
    file: Option<PathBuf>,

    /// Take all 24,310 grids as the input
    #[arg(long, group = "input")]
    all: bool,

    /// Add a shortest plan to each answer
    #[arg(long)]
    moves: bool,

    /// How to print the answers
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

const AFTER_HELP: &str = "\
A bad grid prints -1 in its place, and its cause goes to standard error.
Exit status: 0, 1 if any grid was refused, 2 for a usage or I/O error.";

fn main() -> ExitCode {
    let args = Args::parse_from(std::env::args_os().map(hide_minus_sign));
    let mut printer = Printer::new(args.format, args.moves);
    match run(&args, &mut printer).and_then(|()| printer.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            tell(error);
            ExitCode::from(2)
        }
        _ => ExitCode::from(u8::from(printer.refused_any())),
    }
}

/// Makes `-1,3,1,...` a bad grid, not an unknown flag.
fn hide_minus_sign(arg: OsString) -> OsString {
    match arg.as_encoded_bytes() {
        [b'-', b'0'..=b'9', ..] => format!(" {}", arg.to_string_lossy()).into(),
        _ => arg,
    }
}

fn run(args: &Args, printer: &mut Printer) -> io::Result<()> {
    if args.all {
        printer.header()?;
        Grid::all().try_for_each(|grid| printer.answer(grid))
    } else if !args.grids.is_empty() {
        answer_arguments(&args.grids, printer)
    } else if let Some(path) = args.file.as_deref().filter(|&path| path != Path::new("-")) {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| lines::cannot_read(&name, &error))?;
        answer_lines(Lines::new(file, name), Reader::default(), printer)
    } else {
        let mut reader = Reader::default();
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            tell(format_args!("waiting for grids, such as 110/111/121; {end} ends the input"));
            reader.never_wait();
        }
        answer_lines(Lines::new(io::stdin(), "standard input".into()), reader, printer)
    }
}

fn answer_arguments(grids: &[OsString], printer: &mut Printer) -> io::Result<()> {
    printer.header()?;
    let texts: Vec<_> = grids.iter().map(|grid| grid.to_string_lossy()).collect();
    for (text, number) in texts.iter().zip(1..) {
        match text.parse() {
            Ok(grid) => printer.answer(grid)?,
            Err(error) => printer.refuse(&format!("argument {number}: {error}"))?,
        }
    }
    if printer.refused_any() && texts.join(" ").parse::<Grid>().is_ok() {
        tell("the arguments make one grid together: put them in one pair of quotes");
    }
    Ok(())
}

fn answer_lines(
    mut lines: Lines<impl Read>,
    mut reader: Reader,
    printer: &mut Printer,
) -> io::Result<()> {
    printer.header()?;
    let mut found = Vec::new();
    loop {
        let more = lines.read(|number, line| reader.push(number, line, &mut found));
        match more {
            Ok(true) => {}
            Ok(false) => reader.finish(&mut found),
            Err(_) => reader.release(&mut found),
        }
        for item in found.drain(..) {
            match item {
                Found::Grid(grid) => printer.answer(grid)?,
                Found::Refused(why) => printer.refuse(&why)?,
                Found::Title(line) => {
                    tell(format_args!("line {line}: skipped as a title or header"))
                }
            }
        }
        // The next read may wait for someone who is waiting for these answers.
        printer.flush()?;
        if !more? {
            return Ok(());
        }
    }
}
