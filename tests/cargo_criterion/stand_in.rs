//! Runs its arguments as cargo-criterion runs a benchmark, and fails unless one process connects.
//!
//! cargo-criterion serves only the first to connect, and any other waits for ever. This greets them
//! all, so that it fails where cargo-criterion would hang. `.ci/benches` compiles it.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::Command;
use std::sync::mpsc;
use std::{env, thread};

/// What criterion waits for: the runner's name, and three bytes of its version.
const GREETING: &[u8] = b"cargo-criterion\x01\x01\x00";

fn main() -> io::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let port = listener.local_addr()?.port();
    // The channel keeps each connection open until it is counted.
    let (sender, connections) = mpsc::channel();
    thread::spawn(move || {
        for connection in listener.incoming() {
            let mut connection = connection.unwrap();
            sender.send(connection.try_clone().unwrap()).unwrap();
            connection.write_all(GREETING).unwrap();
        }
    });

    let mut args = env::args_os().skip(1);
    let mut command = Command::new(args.next().expect("a command to run"));
    let status = command.args(args).env("CARGO_CRITERION_PORT", port.to_string()).status()?;
    assert!(status.success(), "the benchmark failed");
    assert_eq!(connections.try_iter().count(), 1, "exactly one process must connect");
    Ok(())
}
