//! A file that has lost one character gives its answers in place, or does not exit with 0.
//!
//! Each character but the digits is dropped in turn, from a file of each form.

use std::collections::BTreeSet;
use std::thread;

use crate::{check, expand, run};

/// Three records of 3, 4 and 2 moves. `%` is the grid's name.
const NAMED: [&str; 25] = [
    "id,%,goal\n1,@,111111111\n2,@,111111111\n3,@,111111111\n",
    "%;n\n@;\"a\"\n@;\"b\nc\"\n@;d\n",
    "%\tgoal\n@\t111111111\n@\t111111111\n@\t111111111\n",
    "|n|%|goal|\n|-|-|-|\n|a|@|111111111|\n|b|@|111111111|\n|c|@|111111111|\n",
    "+---+\n|%|\n+---+\n|@|\n|@|\n|@|\n+---+\n",
    "   n  %\n0  1  @\n1  2  @\n2  3  @\n",
    "%\n@\n@\n@\n",
    "{\"%\":@,\"n\":\"a\"}\n{\"%\":@,\"n\":\"b\"}\n{\"%\":@,\"n\":\"c\"}\n",
    r#"{"%":@,"n":1}{"%":"@"}[{"%":@}]"#,
    "{\n \"%\": @\n}\n{\n \"%\": @\n}{\n \"%\": @\n}\n",
    r#"[{"%":@,"n":"a"},{"n":"b","%":"@"},{"%":@,"g":111111111}]"#,
    r#"[{"%":@,"m":{"t":["a"]}},{"%":@,"m":{"t":["b"]}},{"%":@}]"#,
    "[{'%': '@', 'n': 1},\n {'%': '@', 'n': 2},\n {'%': '@', 'n': 3}]\n",
    "[\n {\n  \"%\": @,\n  \"g\": 111111111\n },\n {\n  \"%\": @\n },\n {\n  \"%\": @\n }\n]\n",
    r#"{"by":null,"all":[{"%":@},{"%":@},{"%":@}],"v":1}"#,
    r#"{"v":true,"a":{"%":@},"b":{"%":@},"c":{"%":@}}"#,
    "{\n\"a\":{\"%\":@},\n\"b\":{\"%\":@},\n\"c\":{\"%\":@}\n}\n",
    r#"{"p":"M","l":{"a":{"%":@},"b":{"%":@},"c":{"%":@}}}"#,
    "{a: {%: @}, b: {%: @}, c: {%: @}}",
    "x = [{\"%\":@},\n{\"%\":@},\n{\"%\":@}];",
    "[L(%=@, n='a'), L(%=@, n='b'), L(%=@, n='c')]",
    "g = 111111111, % = @\ng = 111111111, % = @\ng = 111111111, % = @\n",
    "%=@ n=a\n%=@ n=1\n%=@ n=c\n",
    "my % = @, n = a\nmy % = @, n = b\nmy % = @, n = c\n",
    "% =\n@\n% =\n@\n% =\n@\n",
];

const UNNAMED: [&str; 16] = [
    "@\n@\n@\n",
    "[@]\n[@]\n[@]\n",
    "<A>\n<B>\n@\n",
    "<a>\n<b>\n@\n",
    "1 1 0\n1 1 1\n1 2 1\n\n130\n100\n103\n@\n",
    "a,b,c\n1,1,0\n1,1,1\n1,2,1\n1,3,0\n1,0,0\n1,0,3\n2,1,0\n1,1,1\n1,1,1\n",
    "n,r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2\n1,<a>\n2,<b>\n3,2,1,0,1,1,1,1,1,1\n",
    "r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2\n<a>\n<b>\n2,1,0,1,1,1,1,1,1\n",
    "Case 1: @\nCase 2: @\nCase 3: @\n",
    "[<A>,\n<B>,\n\"@\"]",
    "[[[1 1 0]\n  [1 1 1]\n  [1 2 1]]\n\n [[1 3 0]\n  [1 0 0]\n  [1 0 3]]\n\n [@]]\n",
    r#"[[@],{"grid":@,"n":1},"@"]"#,
    r#"{"0":[@],"1":[@],"2":"@"}"#,
    r#"{"a":@,"b":"@","c":[@]}"#,
    r#"{"n":{"0":1,"1":2,"2":3},"grid":{"0":"@","1":"@","2":"@"}}"#,
    "{\"b\":@,\"n\":1}\n{\"b\":@,\"n\":2}\n{\"b\":@,\"n\":3}\n",
];

/// Writes the grids in place of each `@`, from the last.
fn fill(form: &str) -> String {
    let mut file = expand(form);
    for grid in ["210111111", "130100103", "110111121"] {
        if let Some(at) = file.rfind('@') {
            file.replace_range(at..=at, grid);
        }
    }
    file
}

/// The file without each character but a digit, and with a space for each line break.
fn slips(file: &str) -> BTreeSet<String> {
    let with = |at: usize, new: &str| [&file[..at], new, &file[at + 1..]].concat();
    let lost = file.match_indices(|c: char| !c.is_ascii_digit()).map(|(at, _)| with(at, ""));
    lost.chain(file.match_indices('\n').map(|(at, _)| with(at, " "))).collect()
}

fn check_slips(args: &[&str], form: &str) {
    let file = fill(form);
    assert_eq!(run(args, &file).answers(), "3 4 2", "{file}");
    let is_wrong = |slipped: &String| {
        let ran = run(args, slipped);
        !matches!((ran.status, &*ran.answers()), (0, "3 4 2") | (1 | 2, _))
    };
    let wrong = Vec::from_iter(slips(&file).into_iter().filter(is_wrong));
    assert!(wrong.is_empty(), "{args:?}: {wrong:#?}");
}

#[test]
fn no_slip_loses_a_record_in_silence() {
    thread::scope(|scope| {
        for form in NAMED {
            scope.spawn(|| check_slips(&[], &form.replace('%', "grid")));
            scope.spawn(|| check_slips(&["--field", "map"], &form.replace('%', "map")));
        }
        for form in UNNAMED {
            scope.spawn(|| check_slips(&[], form));
        }
    });
}

#[test]
fn a_grid_is_no_label() {
    check(&[], "110111121 [900000000]\n<A><B>\n<A>[<A>,<B>]", "-1 -1 -1");
    check(&[], r#"[130100103 {"grid":<A>},<B>]"#, "-1 4");
}

#[test]
fn a_slip_is_refused_with_its_cause_and_line() {
    for (json, cause) in [
        ("{\"a\":<A>,\n\"b\":<B> \"c\":<A>}", "a comma or a quote is missing, in line 2"),
        ("{\n\"grid: <A>,\n\"goal\": <B>\n}", "a quote is missing, in line 2"),
        ("[L(grid=<A>, n='a), L(grid=<B>, n='b')]", "a quote is missing, in line 1 near `')]`"),
        (r#"[{"grid":<A>},"grid":<B>}]"#, "a bracket or a quote is missing"),
        (r#"x = [{"grid":<A>},"grid":<B>}"#, "a bracket or a quote is missing"),
        (r#"{"a:<A>,"b":<B>,"c:<A>,"d":<B>}"#, "a comma or a quote is missing"),
    ] {
        let messages = check(&[], json, "-1");
        assert!(messages.contains(&format!("line 1: {cause}")), "{messages}");
    }
    assert_eq!(run(&[&expand(r#"[{"grid":<A>,{"grid":<B>}]"#)], "").out, "-1\n");
}

#[test]
fn what_programs_print_beside_a_grid_is_no_slip() {
    for other in [
        "<Level.EASY: 1>",
        "{<Level.EASY: 'easy'>: 1}",
        "{(0, 1): 2, Cell(1, 1): 3}",
        "{b'key': b'value'}",
        "<Level id=1 name='a' par=3>",
        "array(['a' 'b'])",
        r#""Ann's""#,
    ] {
        check(&[], &format!("{{'other': {other}, 'grid': <A>, 'goal': <B>}}"), "3");
    }
    check(&[], "Level(name=Ann's, grid=<A>)\n2) {\"grid\":<B>}", "3 4");
    check(&[], "[10:11:12] grid = <A>, mood = :)", "3");
}
