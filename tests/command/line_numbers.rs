//! `-n` gives each answer the line of its record.

use crate::{check, expand, run};

#[test]
fn each_answer_has_the_line_that_a_refusal_would_name() {
    for (file, answers) in [
        (
            "Levels\nid,grid\n1,110111121\n\n# hard\n2,\"130\n100\n103\"\n,\n4,",
            "3:3 6:4 9:-1 10:-1",
        ),
        ("id,grid\n,\n# c\n,\n,\n\n,\n1,110111121", "2:-1 4:-1 5:-1 7:-1 8:3"),
        ("1 1 0\n# c\n1 1 1\n1 2 1\n\n[\n  <B>, # c\n\n  null\n]", "1:3 7:4 9:-1"),
        ("0,1,2\n# c\n1,1,0\n1,1,1\n1,2,1\n1,1,1\n1,1,1\n1,1,2", "3:3 6:-1"),
        ("grid =\n\n1 1 0\n1 1 1\n1 2 1\n[<A>,<B>]", "1:3 6:3 6:4"),
        ("\n{\"a\":<A>,\n\"b\":null,\n\"c\":<B>}", "2:3 3:-1 4:4"),
        ("{\n\"id\":1,\n\"grid\":<A>\n}{\n\"grid\":null}", "3:3 5:-1"),
        ("[\n<A>,\n<B>,", "1:-1 2:3 3:4"),
    ] {
        for ending in ["\n", "\r\n"] {
            let messages = check(&["-n"], &file.replace('\n', ending), answers);
            for line in answers.split(' ').filter_map(|answer| answer.strip_suffix(":-1")) {
                assert!(messages.contains(&format!(": line {line}: ")), "{messages}");
            }
        }
    }
    check(&["--line-number", "--find"], "x\nf([[1,1,0],\n[1,1,1],[1,2,1]], <B>)", "2:3 3:4");
    check(&["-n", "--skip-lines", "2"], "<A>\n\n<B>", "3:4");
}

#[test]
fn the_line_comes_first_in_each_format() {
    let out = |args: &[&str]| run(&[&["-n"], args].concat(), "\n111111111\nx").out;
    assert_eq!(out(&["--moves"]), "2:0\n  start\n  1 1 1\n  1 1 1\n  1 1 1\n\n3:-1\n\n");
    assert_eq!(
        out(&["--format", "csv", "--moves"]),
        "line,r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2,plan,moves\n\
        2,1,1,1,1,1,1,1,1,1,\"\",0\n3,,,,,,,,,,,-1\n"
    );
    assert_eq!(
        out(&["--format", "json"]),
        r#"{"line":2,"grid":[[1,1,1],[1,1,1],[1,1,1]],"moves":0}
{"line":3,"grid":null,"moves":-1,"error":"line 3: a cell is not a number: `x`"}
"#
    );
}

#[test]
fn csv_and_json_with_lines_read_back() {
    for format in ["csv", "json"] {
        for plans in [&[][..], &["--moves"]] {
            let args = [&["-n", "--format", format], plans].concat();
            check(&[], &run(&args, expand("[]\n<A>\n\n<B>\nx")).out, "-1 3 4 -1");
        }
    }
}
