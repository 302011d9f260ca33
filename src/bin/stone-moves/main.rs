//! The `stone-moves` command: its arguments, and where its grids come from.

mod print;
mod read;
mod stop;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use stone_moves::Grid;

use print::{Format, Printer, tell};
use stop::{Result, Stop};

/// Prints the fewest moves that leave one stone in each cell of a 3×3 grid of nine stones.
#[derive(Parser)]
#[command(name = "stone-moves", version, after_help = AFTER_HELP)]
struct Args {
    /// Grids, such as '[[1,1,0],[1,1,1],[1,2,1]]' or 110/111/121 [default: read standard input]
    #[arg(value_name = "GRID", group = "input")]
    grids: Vec<OsString>,

    /// Read grids from a file, or from standard input if it is -
    #[arg(long, value_name = "PATH", group = "input", allow_hyphen_values = true)]
    file: Option<PathBuf>,

    /// Take all 24,310 grids as the input
    #[arg(long, group = "input")]
    all: bool,

    #[command(flatten)]
    reading: read::Options,

    /// Add a shortest plan to each answer
    #[arg(long)]
    moves: bool,

    /// Give each answer the number of the line on which its record starts
    #[arg(short = 'n', long, conflicts_with_all = ["grids", "all"])]
    line_number: bool,

    /// How to print the answers
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

const AFTER_HELP: &str = "\
A bad grid prints -1, and its cause goes to standard error.
Exit status: 0; 1 for a refused grid, a doubt, or text with no grid; 2 for a usage or I/O error.";

fn main() -> ExitCode {
    let args = Args::parse_from(hide_minus_signs(std::env::args_os()));
    let mut printer = Printer::new(args.format, args.moves, args.line_number);
    match run(&args, &mut printer) {
        Ok(()) => {}
        // Whoever reads the answers wants no more of them.
        Err(Stop::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(stop) => {
            tell(stop);
            return ExitCode::from(2);
        }
    }
    ExitCode::from(u8::from(printer.failed))
}

/// Makes `-1,3,1,...` a bad grid, not an unknown flag. A file keeps its name.
fn hide_minus_signs(args: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    let mut after_file = false;
    args.map(move |arg| {
        let is_path = std::mem::replace(&mut after_file, arg == "--file");
        match arg.as_encoded_bytes() {
            [b'-', b'0'..=b'9', ..] if !is_path => format!(" {}", arg.to_string_lossy()).into(),
            _ => arg,
        }
    })
}

fn run(args: &Args, printer: &mut Printer) -> Result {
    if args.all {
        printer.header()?;
        Grid::all().try_for_each(|grid| printer.entry(0, Ok(grid)))?;
    } else if !args.grids.is_empty() {
        let texts = Vec::from_iter(args.grids.iter().map(|grid| grid.to_string_lossy()));
        read::arguments(&texts, &args.reading, printer)?;
    } else if let Some(path) = args.file.as_deref().filter(|&path| path != Path::new("-")) {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Stop::cannot_read(&name, error))?;
        read::file(file, &name, &args.reading, printer)?;
    } else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            tell(format_args!("waiting for grids, such as 110/111/121; {end} ends the input"));
        }
        read::file(io::stdin(), "standard input", &args.reading, printer)?;
    }
    Ok(printer.flush()?)
}
