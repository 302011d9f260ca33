//! The rules for objects and lists, in JSON and in printed Python.

use crate::{check, expand, run};

const CELLS_OF_A: &str =
    r#""r0c0":1,"r0c1":1,"r0c2":0,"r1c0":1,"r1c1":1,"r1c2":1,"r2c0":1,"r2c1":2,"r2c2":1"#;
const CELLS_OF_B: &str =
    r#""R2C2":3,"r0c0":1,"r0c1":3,"r0c2":0,"r1c0":1,"r1c1":0,"r1c2":0,"r2c0":1,"r2c1":"0""#;

/// Checks each line as it is, then as Python prints it, and then indented.
#[track_caller]
fn check_json(lines: &str, answers: &str) {
    check(&[], lines, answers);
    check(&[], &lines.replace('"', "'").replace("null", "None").replace("true", "True"), answers);
    let indent = |line: &str| format!("{:#}\n", line.parse::<serde_json::Value>().unwrap());
    check(&[], &expand(lines).lines().map(indent).collect::<String>(), answers);
}

#[test]
fn no_other_field_stands_in_for_the_grid() {
    for other in [
        r#""id":100000008"#,
        r#""id":123456789"#,
        r#""goal":[[1,1,1],[1,1,1],[1,1,1]]"#,
        r#""times":[12,15,11,14,13,12]"#,
        r#""parent":{"grid":<B>}"#,
    ] {
        check_json(&format!(r#"{{{other},"grid":<A>}}"#), "3");
        check_json(&format!(r#"{{"grid":<A>,{other}}}"#), "3");
        for bad in
            ["null", r#""""#, "[]", "{}", "[[1]]", r#""11011112""#, r#""3x3""#, "[3,3]", "true"]
        {
            check_json(&format!(r#"{{"grid":{bad},{other}}}"#), "-1");
        }
    }
}

#[test]
fn marks_in_a_string_mean_nothing() {
    let lines = r#"{"note":"easy :)","grid":<A>}
{"note":"hard :(","Grid":<B>}"#;
    check_json(lines, "3 4");
    check_json(r#"[{"a":"1) first","grid":<A>},{"grid":<B>,"note":"["}]"#, "3 4");
    check_json(r##"{"# a":["// b"],"grid":<A>}"##, "3");
    check(&[], "{\"goal\":<B>,\"a\":\":)\",\n\"grid\":<A>}", "3");
}

#[test]
fn a_field_that_does_not_fit_a_rust_value_is_ignored_too() {
    let deep = format!("{}{}", r#"{"grid":"#.repeat(500), format_args!("1{}", "}".repeat(500)));
    for field in [r#""a":1e999"#, r#""\ud800":"\ud800""#, &format!(r#""a":{deep}"#)] {
        check(&[], &format!(r#"{{{field},"goal":<B>,"grid":<A>}}"#), "3");
    }
}

#[test]
fn an_object_is_never_a_title() {
    check_json("{\"id\":1,\"grid\":\"\"}\n{\"id\":2,\"grid\":<A>}", "-1 3");
    check(&[], "{\"version\": 1}\n{\"id\":100000008,\"grid\":<A>}", "-1 3");
}

#[test]
fn a_name_may_have_any_case_or_escapes() {
    check(&[], r#"{"id":100000008,"GRID":"110\n111\n121"}"#, "3");
    for name in [r"\u0067rid", r"gr\u0069d", r"GRI\u0044"] {
        check(&[], &format!(r#"{{"id":100000008,"{name}":<A>}}"#), "3");
    }
}

#[test]
fn cells_may_be_keys() {
    check_json(&format!("{{{CELLS_OF_A}}}"), "3");
    check_json(&format!(r#"[{{{CELLS_OF_A}}},{{"id":2,{CELLS_OF_B}}}]"#), "3 4");
    check_json(&format!(r#"{{"goal":<B>,{}}}"#, CELLS_OF_A.replace(":2", ":null")), "-1");
    check_json(r#"{"r0c0":1,"goal":<A>}"#, "-1");
    check_json(&format!(r#"{{"grid":"first",{CELLS_OF_A}}}"#), "3");
}

#[test]
fn the_value_of_grid_is_read_as_any_record() {
    check_json(r#"{"grid":{"size":3,"cells":<A>}}"#, "3");
    check_json(r#"{"id":{"0":1,"1":2},"grid":{"0":<A>,"1":<B>}}"#, "3 4");
    check_json(r#"{"grid":{"id":100000008,"grid":<A>}}"#, "3");
}

#[test]
fn objects_are_found_at_any_depth_in_the_files_order() {
    check_json(r#"{"version":1,"cases":[{"grid":<A>},{"grid":<B>}]}"#, "3 4");
    check(&[], r#"{"z":{"in":[{"grid":<A>}]},"by":"Ann","a":[[{"grid":<B>}]]}"#, "3 4");
    check(&[], "{\"cases\":[\n{\"grid\":<A>},\n{\"grid\":<B>}\n]}", "3 4");
    check(&[], "cases = [{\"id\":100000008,\"grid\":<A>}];", "3");
}

#[test]
fn each_member_beside_a_named_grid_is_answered_or_refused() {
    check_json(r#"{"cases":[{"grid":<A>},{"grid":null}]}"#, "3 -1");
    check_json(r#"[{"grid":null},{"grid":[[1]]}]"#, "-1 -1");
    check_json(r#"["x",{"grid":<A>}]"#, "-1 3");
    let messages = check(&[], "[\nnull,\n<B>,\n{\"in\":{\"grid\":<A>}},\n\n{}\n]", "-1 4 3 -1");
    assert!(messages.contains("line 2: ") && messages.contains("line 6: "), "{messages}");
}

#[test]
fn a_line_break_inside_the_first_member_changes_nothing() {
    let last = r#"{"grid":<B>,"goal":<A>}"#;
    for (start, answers) in [
        ("[7,\n", "-1 4"),
        ("[7,\n{\"grid\":<A>},\n", "-1 3 4"),
        ("[7,\n<A>,\n", "-1 3 4"),
        ("[[[1,1,0],\n [1,1,1],\n [1,2,1]],\n ", "3 4"),
        ("[[[1,1,0],\n[1,1,1],\n[1,2,1]],\n<A>,\n<A>,\n", "3 3 3 4"),
        ("[[[1,1,0],\n[1,1,1],[1,2,1]],[[1,1,0],\n[1,1,1],[1,2,1]],\n", "3 3 4"),
    ] {
        check(&[], &format!("{start}{last}]"), answers);
    }
    check(&[], &format!("{{\"cases\":[7,\n{last},\n{last}]}}"), "-1 4 4");
    check(&[], "{\"id\":1,\"cases\":[7,\n{\"id\":2,\"grid\":<B>}]}", "-1 4");
}

#[test]
fn valid_json_needs_no_indent_wherever_its_lines_break() {
    for (json, answers) in [
        (r#"{"id":1,"cases":[~<A>,~{"id":2,"grid":<B>},~{"id":3,"grid":<A>}~]}"#, "3 4 3"),
        ("[~7,~null,~<A>,~<B>~]", "-1 -1 3 4"),
        (r#"{"grids":[<A>~,<B>~,~<A>]}"#, "3 4 3"),
        (r#"{"a"~:~<A>,"b"~:<B>}"#, "3 4"),
        (r#"{"0"~:~null,"1"~:<A>}"#, "-1 3"),
        ("[7,~111111112,~111111113~]", "-1"),
        ("[~[[1,1,0],~[1,1,1],~[1,2,1]]~,<B>]", "3 4"),
        (r#"[~{"id":1,~"board":<A>},~{"id":2,"board":~<B>}]"#, "3 4"),
        (r#"{~"size":[3,3],~"times":[1,2,3,4],~"grid":<A>~}"#, "3"),
    ] {
        let parts: Vec<&str> = json.split('~').collect();
        for breaks in 0..1 << (parts.len() - 1) {
            let end = |at: usize| if breaks >> at & 1 == 1 { "\n" } else { "" };
            let file: String = (0..parts.len()).flat_map(|at| [parts[at], end(at)]).collect();
            assert_eq!(run(&[], expand(&file)).answers(), answers, "{file}");
        }
    }
}

#[test]
fn json_may_break_where_tools_break_it() {
    let after = [",", ":", "[", "{"].map(|mark| (mark, format!("{mark}\n")));
    let before = ["]", "}"].map(|mark| (mark, format!("\n{mark}")));
    let breaks = [&after[..], &before].concat();
    for json in [r#"[{"id":1,"grid":<A>},{"grid":<B>}]"#, r#"{"a":<A>,"b":<B>}"#] {
        for chosen in 0..1 << breaks.len() {
            let mut file = expand(json);
            for (at, (mark, broken)) in breaks.iter().enumerate() {
                if chosen >> at & 1 == 1 {
                    file = file.replace(mark, broken);
                }
            }
            check(&[], &file, "3 4");
        }
    }
}

#[test]
fn a_wrapper_round_one_list_is_that_list() {
    check_json(r#"{"grids":[<A>,<B>]}"#, "3 4");
    check_json(r#"{"version":1,"data":{"grids":[<A>,null,<B>]}}"#, "3 -1 4");
    let stack = "[[[1, 1, 0],\n        [1, 1, 1],\n        [1, 2, 1]],\n\n       \
        [[1, 3, 0],\n        [1, 0, 0],\n        [1, 0, 3]]]";
    check(&[], &format!("array({stack}, dtype=uint8)"), "3 4");
    check(&[], "a(b(c(d(e([<A>,<B>], np.uint8)))))", "3 4");
}

#[test]
fn two_lists_or_a_list_with_no_good_grid_get_one_refusal() {
    check_json(r#"{"test":[<A>,<A>],"train":[<B>,<B>]}"#, "-1");
    check_json("[[<A>,<A>],[<B>,<B>]]", "-1");
    check_json(r#"["111111112","111111113"]"#, "-1");
}

#[test]
fn a_string_that_is_read_means_its_contents() {
    for (json, answers) in [
        (r#"["110/111/121","111/111/112","130/100/103"]"#, "3 -1 4"),
        (r#"{"grids":["1 1 0\n1 1 1\n1 2 1","1\t3\t0\r\n1\t0\t0\r\n1\t0\t3"]}"#, "3 4"),
        (r#"{"grid":"110/111/121","note":"a \"b\" c\\"}"#, "3"),
        (r#"{"a":"110/111/121","b":"130/100/103"}"#, "3 4"),
        (r#"[<A>,"130/100/103"]"#, "3 4"),
        (r#"[{"grid":<A>},"130/100/103"]"#, "3 4"),
        (r#"{"grid":["110/111/121","130/100/103"]}"#, "3 4"),
        (r#""111/111/112""#, "-1"),
        (r#"[["110/111/121"],[["130/100/103"]]]"#, "3 4"),
        (r#"["110\n111\n121"]"#, "3"),
        (r#""110\r\n111\r\n121""#, "3"),
    ] {
        let indented = format!("{:#}", expand(json).parse::<serde_json::Value>().unwrap());
        for file in [json, &indented] {
            let messages = check(&[], &file.replace('/', "\\/"), answers);
            assert_eq!(messages, check(&[], file, answers));
        }
    }
    let messages = check(&[], "[\n \"110\\n111\\n121\",\n null\n]", "3 -1");
    assert!(messages.contains("line 3: "), "{messages}");
}

#[test]
fn an_escaped_quote_or_backslash_does_not_move_its_strings_end() {
    for string in [r#""a\", b""#, r#""a\\""#] {
        check(&[], &format!(r#"["110\/111\/121",{string},"130\/100\/103"]"#), "3 -1 4");
    }
}

#[test]
fn pythons_words_for_what_is_no_number_are_values_like_any_other() {
    for word in ["NaN", "Infinity", "-Infinity"] {
        check(&[], &format!(r#"{{"goal":<B>,"grid":<A>,"best":[{word},{word}]}}"#), "3");
        check(&[], &format!("[{{\"é\":{word},\n\"goal\":<B>,\"grid\":<A>}}]"), "3");
        check(&[], &format!(r#"{{"grid":{word},"goal":<B>}}"#), "-1");
        let messages = check(&[], &format!(r#"[{{"grid":<A>,"a":NaN}},"{word}"]"#), "3 -1");
        assert!(messages.contains(&format!("`{word}`")), "{messages}");
    }
}

#[test]
fn an_object_of_numbered_grids_is_a_list() {
    for (column, answers) in [
        (r#"{"0":null,"1":<B>}"#, "-1 4"),
        (r#"{"0":<A>,"1":null}"#, "3 -1"),
        (r#"{"100000008":"110/111/121","2":"x","3":<B>}"#, "3 -1 4"),
        (r#"{"0":{"grid":<A>},"1":null,"2":{"grid":<B>}}"#, "3 -1 4"),
    ] {
        check_json(column, answers);
        check_json(&format!(r#"{{"id":{{"0":1,"1":2}},"grid":{column}}}"#), answers);
        check_json(&format!(r#"{{"board":{column}}}"#), answers);
    }
    check_json(r#"{"0":null,"cells":<B>}"#, "-1");
    check_json(r#"{"grid":<A>,"scores":{"0":null,"1":<B>}}"#, "3");
}

#[test]
fn each_value_of_a_numbered_object_counts() {
    for other in ["7", "null", "NaN", r#""""#, r#""N\/A""#, "[7]", r#"{"board":null}"#, "111111112"]
    {
        check(&[], &format!(r#"{{"0":{other},"1":<A>}}"#), "-1 3");
    }
    check_json(r#"{"0":7,"1":<A>,"2":<B>}"#, "-1 3 4");
    check_json(r#"{"grid":{"0":7,"1":<A>}}"#, "-1 3");
    check_json(r#"{"board":{"0":7,"1":<A>}}"#, "-1 3");
}

#[test]
fn a_key_given_twice_is_refused() {
    for object in [r#"{"grid":<A>,"Grid":<B>}"#.into(), format!("{{{CELLS_OF_A},{CELLS_OF_B}}}")] {
        assert!(check(&[], &object, "-1").contains("is given twice"));
    }
}

#[test]
fn a_lost_comma_makes_no_label_of_the_grid() {
    check(&[], r#"{"grid":null "goal":<A>}"#, "-1");
}

#[test]
fn several_grids_or_records_are_answered_only_if_they_are_all_that_the_file_holds() {
    for (object, answers) in [
        (r#"{"a":<A>,"b":9000,"c":<B>,"d":null}"#, "3 -1 4 -1"),
        (r#"{"a":{"grid":<A>},"b":7,"c":true,"d":null,"e":{"grid":<B>}}"#, "3 -1 4"),
        (r#"{"pack":"May","levels":{"a":{"grid":<A>},"b":null,"c":{"grid":<B>}}}"#, "3 -1 4"),
        (r#"{"levels":{"a":{"board":<A>},"b":{"board":<B>}},"version":1}"#, "3 4"),
    ] {
        check_json(object, answers);
        check_json(&format!("{object}\n{object}"), "-1 -1");
        check_json(&format!("[{object},<A>]"), "-1 3");
        check(&[], &format!("My levels\n{object}\n\n# done\n"), answers);
        check(&[], &format!("{object}\n110111121"), "-1 3");
    }
}

#[test]
fn records_by_name_may_follow_a_list_of_records() {
    check_json(r#"{"a":[{"grid":<A>}],"b":{"c":{"grid":<B>},"d":{"grid":<A>}}}"#, "3 4 3");
}

#[test]
fn records_are_refused_beside_an_unnamed_grid_unless_the_name_is_given() {
    for other in ["<B>", "[<B>,<B>]", r#"{"a":<B>,"b":"x"}"#] {
        for records in [r#"{"grid":<A>}"#, r#"[{"grid":<A>}]"#] {
            let object = format!(r#"{{"other":{other},"records":{records}}}"#);
            check_json(&object, "-1");
            check(&["--field", "grid"], &object, "3");
        }
    }
    check_json(r#"{"goal":{"grid":<B>},"levels":[{"grid":<A>}]}"#, "-1");
}

#[test]
fn one_value_is_the_grid_beside_short_numbers_and_booleans() {
    for (other, answer) in [
        ("123456", "3"),
        ("-0.5", "3"),
        ("true", "3"),
        ("1234567", "-1"),
        ("null", "-1"),
        (r#""""#, "-1"),
        ("[1]", "-1"),
    ] {
        check_json(&format!(r#"{{"board":<A>,"other":{other}}}"#), answer);
    }
}

#[test]
fn records_must_agree_on_their_key() {
    check_json("{\"board\":null}\n{\"goal\":<A>}\n{\"Board\":<B>}", "-1 -1 4");
    check_json("{\"grid\":<A>}\n{\"goal\":<B>}", "3 -1");
    check_json(r#"[{"goal":<B>},{"grid":<A>}]"#, "-1 3");
    check_json(r#"[{"start":{"cells":<A>}},{"goal":{"cells":<B>}}]"#, "3 -1");

    let ran = run(&[], expand("{\"goal\":<B>}\n{\"grid\":<A>}"));
    assert!(ran.status == 1 && ran.err.contains("answers for `goal` are in doubt"), "{}", ran.err);
}

#[test]
fn every_member_of_a_list_counts() {
    check_json(r##"["",<A>,"  ","#n/a",<B>,""]"##, "-1 3 -1 -1 4 -1");
    check_json(r#"["110111121",""]"#, "3 -1");
    check_json(r#"[{"id":1},{"id":2}]"#, "-1 -1");
    check(&[], "[<A>,,<B>,]", "3 -1 4");
}
