//! Tables with a header, as spreadsheets and data frames save them.

use crate::{CELLS, check, check_doubt, expand, run};

/// Checks a table with each separator, and with its header in capitals. `_` is a comma in quotes.
#[track_caller]
fn check_table(table: &str, answers: &str) {
    let table = expand(table);
    let (header, rows) = table.split_once('\n').unwrap();
    let has_empty_cells = [",,", ",\n", "\n,"].iter().any(|empty| table.contains(empty));
    let separators = [",", ", ", ";", "\t", "|", " "];
    for separator in &separators[..6 - usize::from(has_empty_cells)] {
        for header in [header.into(), header.to_uppercase()] {
            let table = format!("{header}\n{rows}").replace(',', separator).replace('_', ",");
            if *separator == " " {
                // An indent would look like an unnamed column.
                assert_eq!(run(&[], &table).answers(), answers, "{table}");
            } else {
                check(&[], &table, answers);
            }
        }
    }
}

#[test]
fn named_cells_are_chosen_from_among_other_columns() {
    check_table(&format!("{CELLS},moves\n<a>,3\n,,,,,,,,,-1\n<b>,4\n"), "3 -1 4");
    check_table(&format!("{CELLS},plan,moves\n<a>,\"(0_0) to (0_1); (0_1) to (0_2)\",2\n"), "3");
    check_table(&format!("id,{CELLS}\n7,<a>\n8,<b>\n"), "3 4");
    check_table(&format!(",{CELLS}\n0,<a>\n1,<b>\n"), "3 4");
    check_table(&format!("{CELLS},moves\n"), "");
}

#[test]
fn named_cells_may_come_in_any_order() {
    let mut rng = fastrand::Rng::with_seed(9);
    for extra in [&[("moves", "2")][..], &[]].repeat(10) {
        let cells = CELLS.split(',').zip(["0", "1", "2", "0", "3", "0", "1", "0", "2"]);
        let mut columns: Vec<(&str, &str)> = cells.chain(extra.iter().copied()).collect();
        rng.shuffle(&mut columns);
        let (names, row): (Vec<&str>, Vec<&str>) = columns.into_iter().unzip();
        let out = run(&["--format", "csv"], format!("{}\n{}", names.join(","), row.join(","))).out;
        assert!(out.contains("\n0,1,2,0,3,0,1,0,2,"), "{names:?}: {out}");
    }
}

#[test]
fn a_grid_column_is_chosen_from_among_others() {
    let quoted = "\"[[1_ 1_ 0]_ [1_ 1_ 1]_ [1_ 2_ 1]]\"";
    check_table(&format!("id,grid,note\n7,{quoted},easy\n8,130100103,\"hard_ for some\"\n"), "3 4");
    check_table(&format!("grid,goal\n{quoted},111111111\nx,111111111\n"), "3 -1");
    check_table("note,grid\na,\nb,130100103\n", "-1 4");
    check_table("grid\n#N/A\n130100103\n", "-1 4");
    check_table("grid\nunknown\n130100103\n", "-1 4");
}

#[test]
fn nothing_inside_quotes_is_a_row_a_comment_or_a_grid() {
    check(&[], "id,grid\n7,\"[[1 1 0]\n [1 1 1]\n [1 2 1]]\"\n8,130100103", "3 4");
    check(&[], "grid,note\n110111121,\"two\n\nlines\"\n130100103,one", "3 4");
    check(&[], "note,grid\n\"a\nb\",210/111/111", "2");
    check(&[], "grid,note\n210/111/111,\"a\n# b\"\n130/100/103,c", "2 4");
    check(&[], "grid,note\n210/111/111,\"like\n130/100/103, but easier\"", "2");
    check(&[], "note,grid\n\"# a\",110111121\n\"\n\",130100103", "3 4");
    check(&[], "id,note,grid\n0,\"\n1,2\",110111121", "3");
}

#[test]
fn a_columns_name_may_hold_any_mark() {
    check(&[], "grid,\"long\nname\"\n210/111/111,a\n130/100/103,b", "2 4");
    check(&[], "\"a\nlong\n# name\",\"b;\n(c\",grid\n1,2,110111121", "3");
    check(&[], "grid,size 5\"\n110111121,6\"\n130100103,7\"", "3 4");
    check(&[], "#,grid\n1,110111121\n2,130100103", "3 4");
    check(&[], "1) id,grid,mood :(\n100000008,110111121,a", "3");
    check(&[], "\"mood :(\",grid\na,110111121", "3");
    check(&[], "grid,1,2,3\n110111121,0,0,0", "3");
}

#[test]
fn a_header_names_the_grid_whatever_stands_beside_it() {
    check(&[], "id,grid,100,200,300\n1,110111121,5,6,7", "3");
    check(&[], "Levels\nid,grid,100,200,300\n1,110111121,5,6,7", "3");
    check(&[], "name,grid,Example (110/111/121)\nx,130100103,", "4");
    for name in ["grid\u{a0}", "\u{a0}grid", "\u{feff}\u{feff}grid", "\u{feff}\u{feff}\"grid\""] {
        check(&[], &format!("{name},id\n110111121,1"), "3");
        check(&[], &format!("{name}\n333\n333\n110111121"), "-1 -1 3");
    }
    for name in [r#"the "start" board"#, r#""start""#] {
        let quoted = format!("\"{}\"", name.replace('"', "\"\""));
        check(&["--field", name], &format!("id,{quoted}\n1,110111121"), "3");
        check(&["--field", name], &format!("{quoted}\n110111121"), "3");
    }
}

#[test]
fn no_grid_hides_in_a_header() {
    for (file, answers) in [
        ("grid,110111121", ""),
        ("grid,110111121\ngrid,130100103", "-1"),
        ("grid 110111121\n130100103", "-1 4"),
        ("grid,,\n110111121,grid,\n130100103,,", "-1 4"),
        (",grid\n0,grid\n1,130100103", "-1 4"),
        (",grid\n0,x,y\n1,130100103", "-1 4"),
    ] {
        let ran = run(&[], file);
        assert_eq!((&*ran.answers(), ran.status), (answers, 1), "{file}");
    }
}

#[test]
fn the_title_grid_may_be_padded_with_empty_cells() {
    for table in [
        "Grid,,\nid,grid,note\n1,110111121,x",
        "Grid,,\n,,\nid,grid,note\n1,110111121,x",
        ",Grid,\n,id,grid\n,1,110111121",
        "Grid,,\na,b,c\n1,1,0\n1,1,1\n1,2,1",
        ",Grid,,\n,0,1,2\n0,1,1,0\n1,1,1,1\n2,1,2,1",
        &format!(",Grid,,,,,,,,\nid,{CELLS}\n1,<a>"),
        &format!("Grid,,\n{CELLS}\n<a>"),
    ] {
        check_table(table, "3");
    }
}

#[test]
fn words_that_take_the_place_of_a_padded_grid_may_be_a_row() {
    for (file, answers, line) in [
        ("grid,\nTBD,ask later\n110111121\n130100103", "3 4", 2),
        ("grid,,\n9000,check,3", "", 2),
        ("grid,\n\nTBD,ask later\nTBD,again\n110111121", "3", 3),
        ("grid,\nTBD,ask later\nno grid yet\n110111121", "3", 2),
        ("grid,\nTBD,ask later\nboard\n110111121", "3", 2),
    ] {
        for separator in [",", ";", "\t", "|"] {
            let messages = check_doubt(&[], &file.replace(',', separator), answers, line);
            assert!(messages.contains("if it is, delete its notes"), "{messages}");
        }
    }
    check_doubt(&["--field", "board"], "board,\nTBD,ask later\nboard = 110111121", "3", 2);
    check(&[], "grid,\nTBD,\n110111121", "-1 3");

    let ran = run(&[], "grid,\nTBD,ask later\n110111121,");
    assert_eq!((&*ran.out, ran.status), ("", 2));
    check(&[], "grid,note\nTBD,ask later\n110111121,", "-1 3");
    check(&[], "Grid,,\nTBD,ask later\n110111121,,", "-1 3");
}

#[test]
fn a_header_shows_that_words_under_a_padded_grid_are_no_row() {
    for rest in [
        "id,grid\n1,110111121",
        "# id,grid\n1,110111121",
        "a,b,c\n1,1,0\n1,1,1\n1,2,1",
        "0,1,2\n1,1,0\n1,1,1\n1,2,1",
        "a,b,c,d,e,f,g,h,i\n<a>",
    ] {
        check(&[], &format!("Grid,\nAuthor,nobody\n{rest}"), "3");
    }
    check(&[], "Grid,\nAuthor,nobody\nid,grid", "");
    check(&[], "Grid,\nEasy,level one:\n110111121", "3");
}

#[test]
fn a_rule_is_no_record_but_a_dash_among_the_rows_is() {
    for (table, answers) in [
        ("+---+\n| grid |\n+===+\n| 110111121 |\n+---+\n| 130100103 |\n+---+", "3 4"),
        ("+--+--+--+\n|1|1|0|\n+--+--+--+\n|1|1|1|\n|1|2|1|\n+--+--+--+", "3"),
        ("0 1 2 3 4 5 6 7 8\n- - - - - - - - -\n1 1 0 1 1 1 1 2 1", "3"),
        ("0  1  2\n-  -  -\n1  1  0\n1  1  1\n1  2  1", "3"),
        ("grid\n-\n110111121\n---\n130100103", "-1 3 -1 4"),
        ("| id | grid |\n|-|-|\n| - | - |\n| 2 | 130100103 |", "-1 4"),
        ("<A>\n+-130100103-+", "3 -1"),
    ] {
        check(&[], table, answers);
    }
}

#[test]
fn a_column_with_no_name_is_ignored_too() {
    check_table("id,grid,\n1,110111121,\n2,130100103,a note\n3,210111111\n", "3 4 2");
    check_table(&format!("id,{CELLS},,\n1,<a>,,a note\n2,<b>,7,\n"), "3 4");
    check_table(&format!("id,{CELLS},\n1,<a>,1,\n"), "-1");
}

#[test]
fn a_marked_row_is_data_and_a_comment_may_follow_it() {
    check(&[], "id,grid\n# 1,110111121\n//2,130100103\n# c\n\"# 4\",110111121", "-1 4 3");
    check(&[], "#id\tgrid\n#a\t110111121", "3");
    check(&[], "# id,grid\n110111121", "3");
    check(&[], "id,grid\n1,110111121 # a, b", "3");
    check(&[], "note,grid\n\"a\nb\",110111121 # a, b", "3");
    check(&[], "grid;note\n110111121;\"a\nb\" # c", "3");
    check(&[], "5\" stones\n{\"grid\": \"110111121\"} // c", "3");
    check(&[], "\"Stones\nid,grid\n// \"c\n1,110111121", "3");
    check(&[], "a,b,grid\n1 # x,,110111121\n,# x,130100103", "3 4");
}

#[test]
fn a_lost_quote_is_refused_at_its_line() {
    for (rows, answers) in [
        ("110111121,\"a\n130100103,\"b\"", "-1 4"),
        ("110111121,\"a\n130100103,b\n210111111,\"c\"", "-1 4 2"),
        ("110111121,\"a\n130100103,\"b", "-1 -1"),
        ("110111121,\"a\n130100103,b", "-1 4"),
    ] {
        let messages = check(&[], &format!("grid,note\n{rows}"), answers);
        assert!(messages.contains("line 2: a quote is never closed"), "{messages}");
    }
}

#[test]
fn an_index_is_dropped() {
    check_table(",0,1,2,3,4,5,6,7,8\n0,<a>\n1,<b>\n", "3 4");
    check_table(",0,1,2\n0,1,1,0\n1,1,1,1\n2,1,2,1\n", "3");
    check_table(",a,b,c\n0,1,2,3\n1,1,1,1\n2,0,0,0\n", "8");
    check_table(",0,1,2,\n0,1,1,0,\n1,1,1,1,\n2,1,2,1,\n", "3");
    check_table(",grid\n0,110111121\n1,130100103\n", "3 4");
    check_table(",0\n0,110111121\n1,130100103\n", "3 4");
    check(&[], "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,1,0\n\"2\",1,1,1\n\"3\",1,2,1", "3");
}

#[test]
fn no_other_column_stands_in_for_a_cell() {
    check_table(",0,1,2,3,4,5,6,7,8\n0,1,1,0,1,1,1,1,3,\n1,,,,,,,,,\n2,<b>\n", "-1 -1 4");
    check_table(",0,1,2\n0,1,1,0\n1,,,\n2,1,2,1\n3,1,3,0\n4,1,0,0\n5,1,0,3\n", "-1 4");
    check_table(&format!("{CELLS},moves\n<b>,4\n1,1,0,1,1,1,1,2,1\n"), "4 -1");
    check(&[], ",0,1,2,3,4,5,6,7,8\n0,1,1,0,1,1,1,1,3\n", "-1");
}

#[test]
fn a_short_row_of_markdown_is_refused() {
    let top = "| id | name | grid | goal |\n|---|---|---|---|";
    for short in ["| 1 | 110111121 | 111111111 |", "1 | x | 110111121 | 111111111 |"] {
        check(&[], &format!("{top}\n{short}\n| 2 | x | 130100103 | |"), "-1 4");
    }
    check(&[], &format!("{top}\n| 1 | x | 110111121 | 111111111"), "3");
    check(&[], "|a|b|c|\n|-|-|-|\n|1|1|0|\n|1|1|\n|1|2|1|\n|1|3|0|\n|1|0|0|\n|1|0|3|", "-1 4");
    check(&[], "grid|note|\n110111121|", "3");
}

#[test]
fn cells_may_be_counted_from_one() {
    check_table("r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3\n<a>\n", "3");
}

#[test]
fn numbered_columns_are_a_header() {
    check_table("0,1,2,3,4,5,6,7,8\n<a>\n", "3");
    check_table("1,2,3,4,5,6,7,8,9\n<a>\n", "3");
    check_table("1,2,3\n1,0,0\n1,1,0\n0,0,6\n", "9");
    check_table("\"0\",\"1\",\"2\"\n1,1,0\n1,1,1\n1,2,1\n", "3");
    check_table("0\n110111121\n130100103\n", "3 4");
    // As a row, this header would make a good grid that nobody wrote.
    check_table("0,1,2\n1,1,1\n1,1,1\n1,1,2\n", "-1");
}

#[test]
fn a_first_row_that_looks_like_a_header_is_kept() {
    check_table("0,1,2\n1,1,1\n1,1,1\n1,1,0\n1,1,1\n1,2,1\n", "2 3");
    check_table(",0,1,2\n,1,1,1\n,1,1,1\n", "2");
    check_table("0,1,2\n1,1,1\n1,1,2\n", "-1");
    check_table("0\n2\n1\n1\n1\n1\n1\n1\n1\n", "1");
}

#[test]
fn the_end_of_a_long_file_tells_a_header_from_a_row() {
    let rows = "3,0,0\n0,3,0\n0,0,3\n1,1,1\n1,1,1\n1,1,1\n".repeat(2000);
    check(&[], &format!("0,1,2\n{rows}"), &["8 0"; 2000].join(" "));
    check(&[], &"0,1,2\n1,1,1\n1,1,1\n".repeat(9000), &["2"; 9000].join(" "));
}

#[test]
fn a_field_of_several_lines_may_follow_an_unnamed_index() {
    let rows = "0,\"[[1 1 0]\n [1 1 1]\n [1 2 1]]\"\n1,\"[[1 3 0]\n [1 0 0]\n [1 0 3]]\"\n";
    for header in [",grid", ",board", ",0", "\"\",\"grid\""] {
        for separator in [",", ";", "\t", "|"] {
            check(&[], &format!("{header}\n{rows}").replace(',', separator), "3 4");
        }
    }
}

#[test]
fn an_empty_row_is_a_record_unless_it_is_unquoted_and_last() {
    let ends = |header: &str, empty: &str, row: &str| {
        format!("{header}\n{empty}\n{row}\n{empty}\n{row}\n{empty}\n")
    };
    check_table(&ends("id,grid", ",", "1,110111121"), "-1 3 -1 3");
    check_table(&ends(CELLS, ",,,,,,,,", "<a>"), "-1 3 -1 3");
    check_table(&ends("a,b,c,d,e,f,g,h,i", ",,,,,,,,", "<a>"), "-1 3 -1 3");
    check(&[], &ends("grid", "", "110111121"), "-1 3 -1 3");
    check(&[], &ends("id,grid", r#""","""#, "1,110111121"), "-1 3 -1 3 -1");
    check(&[], &ends("board", r#""""#, "110111121"), "-1 3 -1 3 -1");
}

#[test]
fn a_blank_line_is_a_null_only_under_a_header_of_one_word() {
    for (top, answers) in [
        ("board\n", "3 -1 4"),
        ("0\n", "3 -1 4"),
        ("Easy\n\n", "3 4"),
        ("Easy:\n", "3 4"),
        ("Easy ones\n", "3 4"),
        ("", "3 4"),
    ] {
        check(&[], &format!("{top}110111121\n\n130100103"), answers);
        check(&[], &format!("{top}<A>\n\n<B>"), answers);
    }
    check(&[], "board\n\"\"\n[<b>]", "-1 4");
    for grid in ["{{1,1,0},{1,1,1},{1,2,1}}", "[1,1,0],[1,1,1],[1,2,1]", r#"["110\/111\/121"]"#] {
        check(&[], &format!("board\n{grid}\n\n<B>"), "3 -1 4");
    }
    check(&[], "board\n[1,1,0]\n[1,1,1]\n[1,2,1]\n\n<B>", "3 4");
    check(&[], "id,grid\n\n1,110111121\n\n2,130100103", "3 4");
}

#[test]
fn an_empty_row_between_drawn_grids_is_a_gap() {
    for top in ["", "a,b,c\n", "0,1,2\n", "Grid,,\n", "Grid\n0,1,2\n"] {
        for gap in [",,", r#""","","""#, ""] {
            check(&[], &format!("{top}1,1,0\n1,1,1\n1,2,1\n{gap}\n1,3,0\n1,0,0\n1,0,3"), "3 4");
        }
    }
}

#[test]
fn under_grid_a_lone_number_is_a_record() {
    let messages = check(&[], "grid\n333\n300\n9\n110111121.0", "-1 -1 -1 3");
    assert_eq!(messages.matches("dropped its leading zeros").count(), 3, "{messages}");
    check(&[], "Stones\n110\n111\n121", "3");
}

#[test]
fn a_first_row_of_words_is_a_record() {
    check_table(&format!("{CELLS}\na,b,c,d,e,f,g,h,i\n<b>\n"), "-1 4");
    check(&[], "board\nunknown\n130100103", "-1 4");
    check(&[], ",board\n0,\n1,130100103", "-1 4");
    assert_eq!(run(&[], "        board\n0        NaN\n1  130100103").answers(), "-1 4");
}

#[test]
fn titles_and_margins_above_a_header_change_nothing() {
    for top in
        ["Puzzles\nMay\n", "Report\n\"\"\n", "Grid\n\n", "By,Ann\n,\n", "# a grid\n", "```csv\n"]
    {
        check(&[], &format!("{top}id,grid\n1,110111121"), "3");
    }
}

#[test]
fn a_title_or_a_name_may_end_with_a_line_break() {
    for top in ["\"My puzzles\n\"\nid,grid", "\"My puzzles\n\",\n\"i\nd\",grid", "id,\"grid\n\""] {
        check(&[], &format!("{top}\n1,110111121"), "3");
    }
    check(&[], "5\" stones\n\"110111121\n130100103", "3 4");
    assert_eq!(run(&[], "a \"\n\"\n").status, 1);
    assert_eq!(run(&[], "a \"\n1 2\n").status, 1);
}

#[test]
fn an_empty_cell_is_no_margin() {
    check_table("id,board,goal\n100000008,,\n", "-1");
}
