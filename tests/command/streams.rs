//! Pipes, terminals, full disks and endless input.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::{Ran, run, start};

#[test]
fn each_answer_comes_before_the_next_grid_is_sent() {
    let mut child = start(&[]);
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (send, answers) = mpsc::channel();
    thread::spawn(|| BufReader::new(stdout).lines().try_for_each(move |line| send.send(line)));

    // The first ends between a CR and its LF.
    for (grid, answer) in [("110111121\r", "3"), ("\n130\n100\n103\n", "4"), ("[[1]]\n", "-1")] {
        stdin.write_all(grid.as_bytes()).unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert!(Ran::from(child.wait_with_output().unwrap()).err.contains("line 5:"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    for format in ["text", "csv", "json"] {
        let mut child = start(&["--all", "--moves", "--format", format]);
        drop(child.stdout.take());
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!((&*ran.err, ran.status), ("", 0), "{format}");
    }
}

#[test]
fn a_line_of_64_kib_is_read_and_a_longer_one_is_not() {
    let input =
        |length: usize| format!("111111111\n{}110111121\r\n130100103", " ".repeat(length - 9));
    assert_eq!(run(&[], input(65_536)).out, "0\n3\n4\n");

    let ran = run(&[], input(65_537));
    assert_eq!((&*ran.out, ran.status), ("0\n", 2));
    assert!(ran.err.contains("line 2 is longer than 64 KiB"), "{}", ran.err);
}

#[test]
fn an_endless_line_stops_the_command_at_once() {
    let mut child = start(&[]);
    let mut stdin = child.stdin.take().unwrap();
    let kib_taken = (0..10_000).take_while(|_| stdin.write_all(&[b'1'; 1024]).is_ok()).count();
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert!(kib_taken < 10_000);
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::io::Write;
    use std::process::Stdio;

    use crate::{Ran, command};

    #[test]
    fn a_full_disk_exits_with_two() {
        for args in [&["111111111"][..], &["--all", "--format", "json"]] {
            let full = File::create("/dev/full").unwrap();
            let ran = Ran::from(command(args).stdout(full).output().unwrap());
            assert_eq!(ran.status, 2);
            assert!(ran.err.contains("cannot write the answers"), "{}", ran.err);
        }
    }

    #[test]
    fn answers_survive_a_full_standard_error() {
        let full = File::create("/dev/full").unwrap();
        let ran = Ran::from(command(&["x", "110111121"]).stderr(full).output().unwrap());
        assert_eq!((&*ran.out, ran.status), ("-1\n3\n", 1));
    }

    #[test]
    fn a_terminal_is_told_what_the_command_waits_for() {
        use std::io::{BufRead, BufReader};

        let terminal = File::options().read(true).write(true).open("/dev/ptmx").unwrap();
        let mut child = command(&[]).stdin(terminal).spawn().unwrap();
        let first = BufReader::new(child.stderr.take().unwrap()).lines().next();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(first.unwrap().unwrap().contains("waiting for grids"));
    }

    #[test]
    fn memory_does_not_grow_with_the_input() {
        // Good grids; a bracket that never closes; a header that may be a row; titles without end.
        for (first, line) in [("", "110111121"), ("[", " x"), ("0,1,2", "1,1,1"), ("", "title")] {
            let mut child =
                command(&[]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            let mut stdin = child.stdin.take().unwrap();
            let mebibyte = format!("{line}\n").repeat((1 << 20) / (line.len() + 1));
            writeln!(stdin, "{first}").unwrap();
            let mut peak_kib_after = |mebibytes: usize| -> usize {
                (0..mebibytes).for_each(|_| stdin.write_all(mebibyte.as_bytes()).unwrap());
                let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
                let peak = status.split_once("VmHWM:").unwrap().1;
                peak.split_whitespace().next().unwrap().parse().unwrap()
            };
            let (early, late) = (peak_kib_after(1), peak_kib_after(4));
            child.kill().and_then(|()| child.wait()).unwrap();
            assert!(late < early + 1024, "{line}: {early} KiB, then {late}");
        }
    }
}
