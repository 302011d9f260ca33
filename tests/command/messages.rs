//! Messages are few, and safe to show on a terminal.

use crate::{check, expand, run};

const STEERING: &str =
    "\u{1b}\u{7}\u{85}\u{61c}\u{200e}\u{200f}\u{2028}\u{202a}\u{202e}\u{2066}\u{2069}";

#[test]
fn notes_after_the_first_ten_are_counted() {
    let ran = run(&[], "Words\n".repeat(50_000) + &"# 110111121\n".repeat(50) + "130100103");
    assert_eq!((&*ran.out, ran.status, ran.err.lines().count()), ("4\n", 0, 11));
    assert!(ran.err.ends_with("more lines or values skipped: 50040\n"), "{}", ran.err);

    let json = expand(&format!(r#"{{{}"b":{{"grid":<A>}}}}"#, r#""a":null,"#.repeat(12)));
    for ran in [run(&[], &json), run(&[&json], "")] {
        assert_eq!((&*ran.out, ran.status, ran.err.lines().count()), ("3\n", 0, 11));
        assert!(ran.err.ends_with("more lines or values skipped: 2\n"), "{}", ran.err);
    }
}

/// The lines that get a note, other than titles.
#[track_caller]
fn noted(file: &str, answers: &str) -> Vec<u64> {
    let messages = check(&[], file, answers);
    let notes = messages.lines().filter(|note| !note.contains("title"));
    let number = |note: &str| note.split_once(": skipped")?.0.rsplit(' ').next()?.parse().ok();
    notes.filter_map(number).collect()
}

#[test]
fn what_may_be_a_record_beside_a_named_grid_gets_a_note() {
    let beside = |value: &str| {
        noted(&format!("{{\n\"a\":{value},\n\"b\":{{\"grid\":<A>}},\n\"c\":{value}\n}}"), "3")
    };
    for value in ["null", "NaN", "{}", r#"{"grid":"x"}"#, "<B>", "[<B>,<B>]", r#""130\/100\/103""#]
    {
        assert_eq!(beside(value), [2, 4], "{value}");
    }
    for value in ["7", r#""easy""#, "[1,2]", "true"] {
        assert_eq!(beside(value), [0; 0], "{value}");
    }
}

#[test]
fn inside_an_object_that_names_its_grid_only_another_named_grid_gets_a_note() {
    let file = "{\"a\":{\"grid\":<B>},\n\"grid\":<A>,\n\"goal\":<B>,\"id\":null,\"b\":{\"grid\":1},\n\
        \"c\":[[{\"grid\":<B>}]]}";
    assert_eq!(noted(file, "3"), [1, 4]);
}

#[test]
fn a_member_with_a_null_that_is_taken_for_a_label_gets_a_note() {
    for lost in [r#"{"input":null}"#, r#"{"id":2,"in":{"a":NaN}}"#, "{'input': None}"] {
        for (file, lines) in [
            ("{\"cases\":[{\"input\":<A>},@]}", &[1][..]),
            ("{\"cases\":[\n @,\n {\"input\":<A>},\n @\n]}", &[2, 4]),
            ("{\"a\":{\"cases\":[{\"input\":<A>},\n @]}}", &[2]),
        ] {
            assert_eq!(noted(&file.replace('@', lost), "3"), lines, "{file} {lost}");
        }
    }
    for file in [
        r#"{"steps":[{"op":"load","board":<A>},{"op":"solve"}]}"#,
        r#"{"steps":[{"op":null,"board":<A>},{"op":"null"}]}"#,
        r#"{"board":<A>,"best":null,"plan":[{"from":null}]}"#,
    ] {
        assert_eq!(check(&[], file, "3"), "");
    }
}

#[test]
fn an_empty_row_gets_a_note_under_a_header_that_names_the_grid_or_nine_columns() {
    let cells = "r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2";
    for (header, empty, row) in [
        ("grid", "\"\"", "110111121"),
        ("id,grid", ",", "1,110111121"),
        ("id;grid", ";", "1;110111121"),
        ("id\tgrid", "\t", "1\t110111121"),
        (cells, ",,,,,,,,", "<a>"),
        ("0,1,2,3,4,5,6,7,8", ",,,,,,,,", "<a>"),
        (",0,1,2,3,4,5,6,7,8", ",,,,,,,,,", "7,<a>"),
        ("a;b;c;d;e;f;g;h;i", ";;;;;;;;", "1;1;0;1;1;1;1;2;1"),
        ("a\tb\tc\td\te\tf\tg\th\ti", "\t\t\t\t\t\t\t\t", "1\t1\t0\t1\t1\t1\t1\t2\t1"),
    ] {
        let file = format!("{header}\n{empty}\n{row}\n\n \n{empty}\n{row}\n");
        assert_eq!(noted(&file, "3 3"), [2, 6], "{header}");
    }
    assert_eq!(noted("a,b,c\n,,\n1,1,0\n1,1,1\n1,2,1\n,,", "3"), [0; 0]);
    assert_eq!(noted("grid,note\n110111121,\"a\n,\nb\"", "3"), [0; 0]);
}

#[test]
fn an_empty_row_between_drawn_grids_is_a_gap() {
    for top in ["", "a,b,c\n", "0,1,2\n", "These nine words are the title of the file\n"] {
        for gap in [",,", r#""","","""#] {
            let file = format!("{top}1,1,0\n1,1,1\n1,2,1\n{gap}\n1,3,0\n1,0,0\n1,0,3");
            assert_eq!(noted(&file, "3 4"), [0; 0], "{top}{gap}");
        }
    }
}

#[test]
fn an_empty_row_under_ten_names_is_a_gap() {
    assert_eq!(noted("a,b,c,d,e,f,g,h,i,j\n<a>,\n,,,,,,,,,\n<b>,", "3 4"), [0; 0]);
}

#[test]
fn a_line_of_two_quotes_gets_a_note_under_any_header_or_none() {
    let rows = "\"<A>\"\n\"\"\n\"<B>\"\n";
    assert_eq!(noted(rows, "3 4"), [2]);
    assert_eq!(noted("\"\"\n<A>", "3"), [1]);
    for header in ["board", "0", "Puzzles of May"] {
        assert_eq!(noted(&format!("{header}\n{rows}"), "3 4"), [3], "{header}");
    }
    let messages = check(&[], &format!("0\n{rows}"), "3 4");
    assert!(messages.ends_with("line 3: skipped an empty row: `\"\"`\n"), "{messages}");
}

#[test]
fn two_quotes_inside_a_field_or_json_are_no_row() {
    assert_eq!(noted("grid,note\n110111121,\"a\n\"\"\nb\"", "3"), [0; 0]);
    assert_eq!(noted("{\"grid\":<A>,\"tags\":[\n\"\"\n]}", "3"), [0; 0]);
    assert_eq!(noted("[\n{\"grid\":<A>},\n\"\"\n]", "3 -1"), [0; 0]);
}

#[test]
fn a_blank_string_that_json_of_several_lines_loses_gets_a_note() {
    for blank in [r#""""#, r#""  ""#, r#""\t""#] {
        for (file, answers, lines) in [
            ("[\n \"110111121\",\n @,\n \"130100103\"\n]", "3 4", &[3][..]),
            ("[\n @,\n <A>\n]", "3", &[2]),
            ("[\n <A>, @,\n\n @, <B>,\n @\n]", "3 4", &[2, 4, 5]),
            ("<A>\nall = [\n <A>\n ,@\n ,<B>\n]", "3 3 4", &[4]),
            ("{\n \"0\": @,\n \"1\": <A>,\n \"2\": <B>\n}", "3 4", &[2]),
            ("{\n \"a\": <A>,\n \"b:\":\n @,\n \"c\": <B>\n}", "3 4", &[4]),
        ] {
            assert_eq!(noted(&file.replace('@', blank), answers), lines, "{file} {blank}");
        }
    }
    let messages = check(&[], "[\n <A>,\n \"\",\n <B>\n]", "3 4");
    assert!(messages.ends_with("line 3: skipped a blank string: `\"\"`\n"), "{messages}");
}

#[test]
fn a_blank_string_that_is_refused_or_inside_a_record_gets_no_note() {
    for (file, answers) in [
        ("[\n <A>, \"\", <B>\n]", "3 -1 4"),
        ("[<A>,\n <B>,\n \"\"]", "3 4 -1"),
        ("{\n \"0\": <A>,\n \"1\": <B>,\n \"2\": \"\"\n}", "3 4 -1"),
        ("{\"grids\": [\n <A>,\n \"\",\n <B>\n]}", "3 -1 4"),
        ("[\n {\n  \"note\": \"\",\n  \"board\": <A>\n },\n {\"board\": <B>}\n]", "3 4"),
        ("[\n {\n  \"board\": <A>,\n  \"note\": \"\"\n },\n {\"board\": <B>}\n]", "3 4"),
    ] {
        assert_eq!(noted(file, answers), [0; 0], "{file}");
    }
}

#[test]
fn a_member_that_is_taken_for_a_comment_gets_a_note_if_it_holds_a_grid() {
    let in_object = |member: &str| format!("{{\n \"a\": <A>,\n {member},\n \"c\": <A>\n}}");
    for member in [r##""#b": "130100103""##, r#""//": <B>"#, r#""//": "x", "b": <B>"#] {
        assert_eq!(noted(&in_object(member), "3 3"), [3], "{member}");
    }
    assert_eq!(noted(&in_object(r#""//": "two easy ones""#), "3 3"), [0; 0]);
    assert_eq!(noted(&in_object(r##""#B": <B>"##), "3 4 3"), [0; 0]);
    assert_eq!(noted("[\n <A>,\n \"##130100103\"\n ,<A>\n]", "3 3"), [3]);
    assert_eq!(noted("{\n \"a\": <A>,\n \"#b\": <B>\n}", "3"), [3]);
}

#[test]
fn control_and_direction_characters_are_escaped_in_every_message() {
    for c in STEERING.chars() {
        let file = format!("a{c}b\n# x{c}y 110111121\n1 1 x{c}y 1 1 1 1 2 1\n[[1,x{c}y");
        let name = format!("no{c}file");
        for ran in [
            run(&[], &file),
            run(&["--format", "json"], &file),
            run(&[&format!("1{c}2")], ""),
            run(&["--file", &name], ""),
        ] {
            assert!(!ran.out.contains(c) && !ran.err.contains(c), "{:?}", ran.err);
            assert!(c.is_whitespace() || ran.err.contains("\\u{"), "{:?}", ran.err);
        }
    }
}

#[test]
fn both_flags_are_named_once_after_a_files_refusals() {
    for (args, file, times) in [
        (&[][..], "Input: <A>\nOutput: 3\nInput: <B>\nOutput: 4", 1),
        (&[], "2\n110111121\n130100103", 1),
        (&[], "Hello", 1),
        (&[], "Hello\n<A>", 0),
        (&["--find"], "[111111112]", 0),
    ] {
        let messages = run(args, expand(file)).err;
        let named = ["--find", "--skip-lines"].map(|flag| messages.matches(flag).count());
        assert_eq!(named, [times; 2], "{file}\n{messages}");
    }
}
