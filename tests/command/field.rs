//! `--field` picks the grid's column or key, and a refusal for want of a name says so.

use crate::{check, expand, run};

const BOARD: &[&str] = &["--field", "board"];

#[test]
fn it_picks_a_column_or_key_in_any_letter_case() {
    check(BOARD, "id,grid,Board\n100000008,111111111,\n2,111111111,130100103", "-1 4");
    check(BOARD, "board\n333\n\n130100103", "-1 -1 4");
    check(BOARD, r#"{"grid":<B>,"BOARD":<A>}"#, "3");
    check(BOARD, r#"{"id":{"0":1,"1":2},"board":{"0":<A>,"1":null}}"#, "3 -1");
    check(BOARD, "goal = <B>, board = <a>\nboard =\n1 3 0\n1 0 0\n1 0 3", "3 4");
    check(&["--field", "größe 1"], "id;GRÖßE 1\n7;110111121", "3");
    check(&["--field", "1"], "0,1\n7,110111121", "3");
    check(&["--field", "1"], r#"{"0":7,"1":<A>}"#, "3");
    check(&["--field", "board", "--skip-lines", "1"], "1 2 3\nid,board\n1,110111121", "3");
    assert_eq!(run(&["--field", "b", &expand(r#"{"a":<A>,"b":<B>}"#)], "").out, "4\n");
}

#[test]
fn it_picks_a_whole_name_in_labelled_text() {
    for text in [
        "Input: board=<A> goal=<B>",
        "board = <A>, grid = <B>",
        "board = <A>, goal grid = <B>, goal-board = <B>",
        "solving board = <A>, user = ann",
        "board: Grid = <A>",
        "'board': <A>, 'goal': <B>",
        "\"board = <a>\"",
    ] {
        check(BOARD, text, "3");
    }
    for name in ["my-board", "self.board", "my board", "goal grid"] {
        check(&["--field", name], &format!("board = <B>, {name} = <A>"), "3");
    }
}

#[test]
fn with_it_only_that_name_counts() {
    for record in [
        "<A>",
        "[<A>,<B>]",
        "grid = <A>",
        r#"{"grid":<A>}"#,
        r#"{"note":"board = 111111111"}"#,
        r#"{"board":<A>,"Board":<B>}"#,
        "board = <A>, board = <B>",
        r#"note = "board = 110111121", goal = <B>"#,
        "goal-board = <A>",
        "start = <B>, goal.board = <A>",
        "start = <B>, goal board = <A>",
        r#"id = 1, "my board" = 9000, goal = <A>"#,
    ] {
        check(BOARD, &format!("{record}\nboard = <B>"), "-1 4");
    }
}

#[test]
fn a_record_with_no_clear_grid_is_refused_with_its_names() {
    for record in [r#"{"board":null,"goal":<A>}"#, "board = <B>, goal = <A>"] {
        let messages = check(&[], record, "-1");
        assert!(messages.contains("pass --field with one of `board`, `goal`"), "{messages}");
    }
    assert!(check(&[], "board = <B>, goal grid = <A>", "-1").contains("`board`, `goal grid`"));
}

#[test]
fn a_header_with_no_clear_grid_stops_the_command_with_its_names() {
    for (args, table, message) in [
        (&[][..], "id,board\n100000008,", "`grid`: pass --field with one of `id`, `board`"),
        (&[], "   id  board\n0   1  110111121", "one of `id`, `board`"),
        (&[], "colour,board\n#ff0000,110111121", "one of `colour`, `board`"),
        (&[], "id,a,b,c,d,e,f,g,h,i\n0,1,1,0,1,1,1,1,3,", "one of `id`, `a`"),
        (&[], "kind,board\ngrid,110111121\ngrid,130100103", "one of `kind`, `board`"),
        (&[], "name,board,par\nx,110111121,3", "one of `name`, `board`, `par`"),
        (&[], "a,b,c,d,e,f,g,h,board\n,,,,,,,,110111121", "`h`, `board`"),
        (&[], "id,c1,c2,c3,c4,c5,c6,c7,c8,c9\n7,1,1,0,1,1,1,1,2,1", "nine cells `r0c0` to `r2c2`"),
        (&[], "id,r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1\n1,1,1,0,1,1,1,1,2", "`r2c2`"),
        (BOARD, "id,grid\n1,110111121", "`board`: pass --field with one of `id`, `grid`"),
        (&[], "grid,Grid\n110111121,130100103", "line 1: `Grid` is given twice"),
    ] {
        let ran = run(args, table);
        assert_eq!((&*ran.out, ran.status), ("", 2), "{table}");
        assert!(ran.err.contains(message), "{}", ran.err);
    }
}
