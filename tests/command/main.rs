//! The real `stone-moves` binary does what its manual says.

mod arguments;
#[path = "../common/mod.rs"]
mod common;
mod damage;
mod field;
mod files;
mod joined;
mod json;
mod limits;
mod line_numbers;
mod lost_break;
mod manual;
mod markdown;
mod messages;
mod notes;
#[path = "../oracle/mod.rs"]
mod oracle;
mod other_fields;
mod padded;
mod printed;
mod records;
mod rfc_4180;
mod round_trip;
mod slips;
mod streams;
mod tables;

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::thread;

const CELLS: &str = "r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2";

struct Ran {
    out: String,
    err: String,
    status: i32,
}

impl Ran {
    /// The answers on one line.
    fn answers(&self) -> String {
        self.out.lines().collect::<Vec<_>>().join(" ")
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
            status: output.status.code().expect("no signal stops the command"),
        }
    }
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stone-moves"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn start(args: &[&str]) -> Child {
    command(args).spawn().unwrap()
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = start(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // The command may stop before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap().into()
    })
}

/// Writes out `<A>` and `<B>`, grids of three moves and of four, and `<a>` and `<b>`, their cells.
fn expand(text: &str) -> String {
    text.replace("<A>", "[[1,1,0],[1,1,1],[1,2,1]]")
        .replace("<B>", "[[1,3,0],[1,0,0],[1,0,3]]")
        .replace("<a>", "1,1,0,1,1,1,1,2,1")
        .replace("<b>", "1,3,0,1,0,0,1,0,3")
}

/// Checks the answers, and that one message puts them in doubt at this line. Gives the messages.
#[track_caller]
fn check_doubt(args: &[&str], file: &str, answers: &str, line: u64) -> String {
    let ran = run(args, expand(file));
    assert_eq!((&*ran.answers(), ran.status), (answers, 1), "\n{file}\n{}", ran.err);
    let doubts = Vec::from_iter(ran.err.lines().filter(|message| message.contains("in doubt")));
    let start = format!("stone-moves: line {line}: ");
    assert!(matches!(doubts[..], [doubt] if doubt.starts_with(&start)), "\n{file}\n{}", ran.err);
    ran.err
}

/// Checks the answers and the status that goes with them, with the file indented in each way.
/// Gives the messages.
#[track_caller]
fn check(args: &[&str], file: &str, answers: &str) -> String {
    let [.., messages] = ["\t", "  ", ""].map(|indent| {
        // An indent of tabs would add a column to a table of tabs.
        let indent = if file.contains('\t') { "" } else { indent };
        let file: String =
            expand(file).split_inclusive('\n').flat_map(|line| [indent, line]).collect();
        let ran = run(args, &file);
        let expected = (answers.into(), i32::from(answers.contains("-1")));
        assert_eq!((ran.answers(), ran.status), expected, "\n{file}\n{}", ran.err);
        ran.err
    });
    messages
}
