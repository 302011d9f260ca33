//! Under a header that is padded with spaces, a row is answered only if it shows which field is the
//! grid.

use crate::{CELLS, check, run};

#[test]
fn a_row_whose_grid_would_come_from_another_column_is_refused() {
    for (lines, answers) in [
        (
            &[
                "#name  grid       goal       note",
                "café   110111121  111111111  easy",
                "café              111111111  not drawn  # yet",
                "       130100103  111111111  too hard",
                "last   130100103  111111111  hard",
            ][..],
            "3 -1 -1 4",
        ),
        (
            &[
                "# id  name     goal       grid       note",
                "  1   first    111111111  110111121  easy",
                "  2   level 2  111111111  130100103",
            ],
            "3 -1",
        ),
        (&["     grid      goal      note", "110111121 111111111 not drawn"], "-1"),
        (&["     grid goal_grid note", "110111121 111111111  a b"], "-1"),
        (&["        goal       grid  id", "0  111111111              1"], "-1"),
        // Two columns and an index.
        (&["        goal grid", "0  111111111"], "-1"),
        // Centred, half a character to each side.
        (&["   grid        goal     note", "110111121   111111111   a b"], "-1"),
        (&["   grid        goal     note", "110111121    111111111  a b"], "-1"),
        // Padded by display width, and by characters.
        (&["id  note         goal       grid", "2   かんたん 改  111111111"], "-1"),
        (&["id  note  goal       grid", "2   🙂 a  111111111"], "-1"),
        (&["id  note     goal       grid", "2   迷路 改     111111111"], "-1"),
        // A heart that is padded as one column fits neither measure.
        (&["name  grid       goal       note", "❤️                111111111  a b"], "-1"),
        // The goal overlaps the grid's name by characters, and then by display width.
        (&["name      grid  goal       note", "迷路迷路        111111111  a b"], "-1"),
        (&["name  goal       grid  note", "迷路 改迷路  111111111  a"], "-1"),
        // A name of two words.
        (&["my name  grid       goal       note", "easy     130100103  111111111  a b"], "-1"),
        // The row has a piece for each field, but the header lacks one, or its first cell is empty.
        (&["id name  grid  goal", "1  Alexandria  111111111  x"], "-1"),
        (&["name  grid       goal       note", "      130100103  111111111  a  b"], "-1"),
        // The header is padded, but not printed.
        (&["id name grid  goal", "1 Alexandria  110111121 111111111"], "-1"),
    ] {
        check_shifted(lines, answers);
    }
}

/// Checks the answers, and that each -1 comes with the advice.
#[track_caller]
fn check_shifted(lines: &[&str], answers: &str) {
    let messages = check(&[], &lines.join("\n"), answers);
    let advice = messages.matches("shifts the columns, so save the table with commas");
    assert_eq!(advice.count(), answers.matches("-1").count(), "{messages}");
}

#[test]
fn an_empty_cell_among_nine_is_refused() {
    let header = CELLS.replace(',', "  ") + "  moves  note";
    let good = "1     1     0     1     1     1     1     2     1     3      a";
    let shifted = "1     1     0     1     1     1     1           1     2      a b";
    check_shifted(&[&header, good, shifted], "3 -1");
    // Nine names are a header whatever follows, so a bad first row does not stop the command.
    check(&[], &[&header, "easy", good].join("\n"), "-1 3");
}

#[test]
fn a_good_row_that_has_drifted_from_under_its_name_is_refused() {
    check_shifted(&["id  description  grid", "1 ab 110111121"], "-1");
    check_shifted(&["id      label      grid", "1 x  110111121"], "-1");
}

#[test]
fn a_row_that_shows_its_grid_is_answered() {
    for table in [
        // The grid overlaps its name, wherever a mark or an index puts that in the list.
        "id  name  grid\n1 a 110111121",
        "# id  name  grid  note\n1 a      110111121 b",
        "   id  name  grid note\n0 1 a   110111121 b",
        // Each field starts or ends with its name, by characters and then by display width.
        "name  grid      id\n서울특별시 110111121 1",
        "             name      grid\n0  かんたんかんた 110111121",
        // Two spaces join the fields, up to any comment.
        "puzzle_number  grid\n10  110111121",
        "# puzzle_number  grid\n10  110111121  # easy",
        // Only by display width does the first field reach its name.
        "      name  grid\nかんたん                 110111121",
        // The row would be a grid even without its header.
        "name  grid\neasy  <A>",
    ] {
        check(&[], table, "3");
    }
}

#[test]
fn positions_count_only_under_a_padded_header_with_another_column() {
    // `check` indents these too.
    check(&[], "id description grid\n1 ab 110111121", "3");
    check(&[], "id description grid  \n1 ab 110111121", "3");
    check(&[], "id,  description,  grid\n1,ab,110111121", "3");
    check(&[], &format!("{}\n1 1 0 1 1 1 1  2 1", CELLS.replace(',', "  ")), "3");
}

#[test]
fn a_printed_header_that_is_not_used_stops_the_command() {
    for table in [
        // The first row has an empty cell, or a cell with a space.
        "grid  goal\n----  ---------\n      111111111",
        "grid       goal\n110111121\n           111111111",
        "id  grid       note\n1   110111121  too easy\n2   130100103  hard",
        "name  grid\neasy  [[1, 1, 0], [1, 1, 1], [1, 2, 1]]",
        "grid  my goal\n      111111111",
        "#grid  goal\n       111111111",
        "# id  grid  goal\n  1         111111111",
        // It has only words, or only dashes.
        "name  grid  goal\neasy\n            111111111",
        "name  grid  goal\neasy\nto do\n\n            111111111",
        "name  grid\nto    do\neasy  110111121",
        "name  grid\n----  ---------\n-     -\neasy  110111121",
        // The columns are one space apart.
        "     goal grid\n111111111     ",
        // It is a title.
        "     Grid puzzles\n110111121",
    ] {
        let ran = run(&[], format!("Levels\n{table}"));
        assert_eq!((&*ran.out, ran.status), ("", 2), "\n{table}");
        let message = "stone-moves: line 2: the first row does not fit this header: \
            save the table with commas, or delete the line if it is a title\n";
        assert!(ran.err.ends_with(message), "{}", ran.err);
    }
}

#[test]
fn a_printed_header_counts_under_field_and_skip_lines() {
    let table = "board  goal\n       111111111";
    for args in [&["--field", "board"][..], &["--field", "board", "--skip-lines", "0"]] {
        let ran = run(args, table);
        assert_eq!((&*ran.out, ran.status), ("", 2));
        assert!(ran.err.contains("line 1: the first row does not fit"), "{}", ran.err);
    }
}

#[test]
fn text_under_a_title_that_names_the_grid_keeps_its_answers() {
    for (text, answers) in [
        // The name is no piece by itself, and five spaces are missing or in a comment.
        ("Homework_3.  Solve every grid\n110111121", "3"),
        ("    Grid puzzles\n110111121", "3"),
        ("# grid     moves\n110111121  # 3", "3"),
        // The first row shares the indent.
        ("     Grid puzzles\n     110111121", "3"),
        // A later line names the grid.
        ("     Grid puzzles\n     by Ann\n\nid,grid\n1,110111121", "3"),
        ("     Grid puzzles\nOne grid per line\nby Ann\n110111121", "3"),
        // The first row is an object, or names its grid.
        ("goal       grid\n{\"a\": 110111121}\n130100103", "3 4"),
        ("goal       grid\ngrid=110111121\n130100103", "3 4"),
    ] {
        check(&[], text, answers);
    }
}

#[test]
fn a_comment_with_the_headers_number_of_fields_is_refused() {
    check(&[], "name  grid\neasy  <A>\n# 130100103\n# two more words", "3 -1");
}

#[test]
fn quotes_under_a_padded_header_join_no_rows() {
    let nine = CELLS.replace(',', "  ");
    for (table, answers) in [
        ("id  grid       note\n1   110111121  \"\n2   130100103  \"\n3   210111111  ok", "-1 -1 2"),
        ("note      grid\n  ok 110111121\n   \" 110111121\n   \" 130100103", "3 -1 -1"),
        (&format!("{nine}\n1  \"  0  1  1  1  1  2  1\n1  \"  0  1  0  0  1  0  3"), "-1 -1"),
    ] {
        let messages = check(&[], table, answers);
        assert_eq!(messages.matches("a quote is never closed").count(), 2, "{messages}");
    }
    check(&[], "id  grid       note\n1   110111121  \"two\nlines\"", "-1 -1");
    // The header is not padded, has only one name, or has commas.
    assert_eq!(run(&[], "     grid\n0  110111121\n1  \"1 3 0\n1 0 0\n1 0 3\"").answers(), "3 4");
    check(&[], "id grid note\n1  110111121  \"two\nmore  lines\"", "3");
    check(&[], "id,  grid,  note\n1,  110111121,  \"two\nmore  lines\"", "3");
}

#[test]
fn a_space_under_a_header_with_no_padding_gives_the_advice_to_save_with_commas() {
    let messages = check(&[], "id grid note\n1 110111121 too easy\n2 130100103 hard", "-1 -1");
    assert!(messages.contains("lined up with spaces, save it with commas"), "{messages}");
}
