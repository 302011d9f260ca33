//! Pipes, terminals, and full disks.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::{Ran, expand, start};

/// Sends each text only once the last has its answer. Gives the messages.
fn converse(args: &[&str], turns: &[(&str, &str)]) -> String {
    let mut child = start(args);
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (send, answers) = mpsc::channel();
    thread::spawn(|| BufReader::new(stdout).lines().try_for_each(move |line| send.send(line)));
    for &(text, expected) in turns {
        stdin.write_all(expand(text).as_bytes()).unwrap();
        for answer in expected.split(' ') {
            assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap().unwrap(), answer);
        }
    }
    drop(stdin);
    Ran::from(child.wait_with_output().unwrap()).err
}

#[test]
fn each_answer_comes_before_the_next_grid_is_sent() {
    // The first ends between a CR and its LF.
    let turns = [("110111121\r", "3"), ("\n130\n100\n103\n", "4"), ("[[1]]\n", "-1")];
    assert!(converse(&[], &turns).contains("line 5:"));
    converse(&[], &[("{\"board\":<A>}\n", "3"), ("{\"a\":<A>,\"b\":<B>}\n", "-1")]);
    converse(&[], &[("id,grid\n1,\n", "-1"), ("2,130100103\n", "4")]);
    converse(&["--find"], &[("f(x, [110111121],\n", "3"), ("[130100103]\n", "4")]);
}

#[test]
fn a_lost_bracket_holds_back_only_lines_that_end_in_commas() {
    for (damaged, good) in [
        ("[[1,1,0],[1,1,1],", "<B>"),
        ("[[1,1,0],[1,1,1],[1,2,1],", "<B>"),
        ("[[1,1,0,[1,1,1],[1,2,1]],", "[[1,3,0],\n[1,0,0],\n[1,0,3]]"),
        ("[[1,1,0],\n[1,1,1],", "[[1,3,0],\n[1,0,0],\n[1,0,3]]"),
        ("grid = [[1,1,0],\n[1,1,1],", "130100103"),
        (r#"["110","111","#, r#"["130","100","103"]"#),
        (r#"{"grid":[[1,1,0],[1,1,1],"#, r#"{"grid":<B>}"#),
        (r#"{"grid":[[1,1,0],[1,1,1],[1,2,1],"id":1},"#, r#"{"grid":<B>,"id":2}"#),
    ] {
        let held = format!("{damaged}\n{good},\n{good}\n{good}\n");
        converse(&[], &[(&held, "-1 4 4 4"), (&format!("{good},\n"), "4")]);
    }
}

#[test]
fn with_skip_lines_a_row_like_a_header_does_not_wait() {
    converse(&["--skip-lines", "0"], &[("0,1,2\n1,1,1\n1,1,1\n", "2")]);
    converse(&["--skip-lines", "0"], &[("word\n", "-1"), ("0\n2\n1\n1\n1\n1\n1\n1\n1\n", "1")]);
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

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;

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
}
