//! Input that is long, or has no end.

use std::io::Write;

use serde_json::json;
use stone_moves::Grid;

use crate::{Ran, check, run, start};

const LIMIT: usize = 16 << 20;

#[test]
fn all_grids_fit_in_one_json_list() {
    let list = json!(Vec::from_iter(Grid::all().map(Grid::rows)));
    let expected = run(&["--all"], "").out;
    for file in [list.to_string(), format!("{list:#}").replace("  ", "    ")] {
        assert!(run(&[], &file).out == expected);
        assert!(run(&["--find"], &file).out == expected);
    }
}

#[test]
fn a_line_of_16_mib_is_read_and_a_longer_one_is_not() {
    let input =
        |length: usize| format!("111111111\n{}110111121\r\n130100103", " ".repeat(length - 9));
    assert_eq!(run(&[], input(LIMIT)).out, "0\n3\n4\n");

    let ran = run(&[], input(LIMIT + 1));
    assert_eq!((&*ran.out, ran.status), ("0\n", 2));
    assert!(ran.err.contains("line 2: the line is over 16 MiB"), "{}", ran.err);
}

#[test]
fn what_never_ends_stops_the_command_at_the_limit() {
    let padding = " ".repeat(1000);
    for (first, again, message) in [
        ("", "1".into(), "line 1: the line is over 16 MiB"),
        ("\n[\n", format!("{padding}x\n"), "line 2: the record that starts here is over 16 MiB"),
        ("{\"a\": [\n", format!("{padding}\":)\",\n"), "line 1: the record that starts here"),
        ("id,grid\n1,\"\n", format!("{padding}x\n"), "line 2: the record that starts here"),
        ("0,1,2\n", format!("1,1,1{padding}\n"), "--skip-lines 1 for a header, or 0 for a row"),
    ] {
        let mut child = start(&[]);
        let mut stdin = child.stdin.take().unwrap();
        let chunk = again.repeat(65_536 / again.len());
        stdin.write_all(first.as_bytes()).unwrap();
        let chunks = (0..1000).take_while(|_| stdin.write_all(chunk.as_bytes()).is_ok()).count();
        drop(stdin);
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!((&*ran.out, ran.status), ("", 2));
        assert!(ran.err.contains(message), "{}", ran.err);
        assert!(ran.err.contains("one grid on each line") || ran.err.contains("--skip-lines"));
        assert!(chunks * chunk.len() < LIMIT + (1 << 20));
    }
}

#[test]
fn a_header_of_64_kib_is_read_and_a_longer_one_is_not() {
    let table = |length: usize| format!("{},grid\n1,110111121", "a".repeat(length - 5));
    assert_eq!(run(&[], table(64 << 10)).out, "3\n");

    let ran = run(&[], table((64 << 10) + 1));
    assert_eq!((&*ran.out, ran.status), ("", 2));
    assert!(ran.err.contains("line 1: the title or header is over 64 KiB"), "{}", ran.err);
}

#[test]
fn brackets_may_be_32_deep() {
    for [opening, closing] in [["[", "]"], [r#"{"a":"#, "}"], [r#"{"grid":"#, "}"]] {
        let nested = |depth: usize| {
            format!("{}{{\"grid\":<A>}}{}", opening.repeat(depth - 3), closing.repeat(depth - 3))
        };
        check(&[], &nested(32), "3");
        for depth in [33, 100_000] {
            let messages = check(&[], &format!("{}\n<B>", nested(depth)), "-1 4");
            assert!(messages.contains("line 1: the brackets are over 32 deep"), "{messages}");
        }
    }
}

/// To read the key or the title again for each member or line would take many minutes.
#[test]
fn a_long_key_or_title_is_read_once() {
    let key = "k".repeat(4 << 20);
    let list = format!("{{\"{key}\":[{}]}}", "110111121,".repeat(200_000));
    assert!(run(&[], list).out == "3\n".repeat(200_000));

    let title = "a ".repeat(30_000);
    assert_eq!(run(&[], format!("{title}{}110111121", "\n".repeat(2 << 20))).out, "3\n");
}

/// To measure the header again for each rule or row would take many minutes.
#[test]
fn a_long_padded_header_is_measured_once() {
    let padding = " ".repeat(60_000);
    let rows = "1  110111121\n".repeat(200_000);
    assert!(run(&[], format!("id{padding}grid\n{rows}")).out == "3\n".repeat(200_000));

    let rules = "---\n".repeat(200_000);
    assert_eq!(run(&[], format!("# grid{padding}id\n{rules}110111121")).out, "3\n");
}

/// To split the row again at the end of each field would take many minutes.
#[test]
fn a_row_of_many_quoted_fields_is_split_once() {
    let ran = run(&[], format!("grid\tnote\nx\t\"a\n{}b\"", "b\"\t\"a\n".repeat(200_000)));
    assert_eq!((&*ran.out, ran.status), ("-1\n", 1));
}

#[test]
fn empty_rows_at_the_end_are_a_gap_for_10_000_runs() {
    let answers = |runs: usize| run(&[], format!("110111121{}", "\n,\n".repeat(runs))).out;
    assert_eq!(answers(10_000), "3\n");
    assert_eq!(answers(10_001).lines().count(), 10_002);
}

#[test]
fn long_keys_agree_only_if_their_ends_do() {
    let key = "k".repeat(100);
    check(&[], &format!("{{\"{key}a\":<A>}}\n{{\"{key}b\":<A>}}\n{{\"{key}A\":<B>}}"), "3 -1 4");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_input() {
    use std::process::Stdio;

    // Good grids, rows of a table, empty rows, titles, comments in a bracket, and prose to search.
    for (args, first, line) in [
        (&[][..], "", "110111121"),
        (&[], "id,grid", "1,110111121"),
        (&[], "id,grid", ","),
        (&[], "id,grid", ",\n# a comment between empty rows"),
        (&[], "", "a title that goes on and on and on and on and on and on and on and on and on"),
        (&[], "[", "# comment"),
        (&["--find"], "", "f(x)"),
    ] {
        let mut command = crate::command(args);
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mebibyte = format!("{line}\n").repeat((1 << 20) / (line.len() + 1));
        writeln!(stdin, "{first}").unwrap();
        let mut peak_kib_after = |mebibytes: usize| -> usize {
            (0..mebibytes).for_each(|_| stdin.write_all(mebibyte.as_bytes()).unwrap());
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let peak = status.split_once("VmHWM:").unwrap().1;
            peak.split_whitespace().next().unwrap().parse().unwrap()
        };
        let (early, late) = (peak_kib_after(1), peak_kib_after(4));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(late < early + 1024, "{line}: {early} KiB, then {late}");
    }
}
