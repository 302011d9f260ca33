//! Records in each form, beside decoys and with one missing or bad, give exactly their answers.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use stone_moves::Grid;

use crate::common::seeded;
use crate::common::spellings::spell;
use crate::run;

/// A file's start, a record, what parts two records, and the file's end. `<` stands for the grid's
/// name, `@` for its value, and `%` for a decoy.
type Form = [&'static str; 4];

const NAMED: [Form; 14] = [
    ["id,<,goal\n", "%,@,%", "\n", "\n"],
    ["Puzzles of May\n\n;goal;<\n", "#ff0000;%;@", "\r\n", ""],
    ["| goal | < |\n|---|---|\n", "| % | @ |", "\n", "\n"],
    ["goal\t<\n", "%\t@", "\n\n", "\n"],
    ["", r#"{"id":%,"<":@,"goal":%}"#, "\n", "\n"],
    ["", "{'goal': %, '<': @,}", "\n", ""],
    ["", "{\n  \"goal\": %,\n  \"<\":\n    @\n}", "\n", "\n"],
    ["[", r#"{"<":@,"next":{"<":%}}"#, ", ", "]"],
    ["[\n", "{\n\"id\": %,\n\"<\": @\n}", ",\n", "\n]"],
    [r#"{"by":"Ann","cases":["#, r#"{"goal":%,"<":@}"#, ",\n", "]}"],
    ["", r#"{"id":7,"input":{"<":@,"goal":%}}"#, "\n", "\n"],
    ["", "goal = %, < = @", "\n", "\n"],
    ["", "Input: <=@ goal=%", "\n", "\n"],
    ["", "Level(<=@, goal=%)", "\n", "\n"],
];

/// With no name, nothing but a short number may stand beside the grid.
const UNNAMED: [Form; 6] = [
    ["[111111111,", "@", ",", "]"],
    ["[\n  111111111,\n", "  @", ",\n", "\n]"],
    ["{0: 111111111, ", "1: @", ", ", "}"],
    [r#"{"id":0,"board":111111111}"#, "\n{\"id\":123456,\"board\":@,\"done\":true}", "", ""],
    [",board\n0,111111111\n", "1,@", "\n", "\n"],
    ["Case 0: 111111111\n", "Case 1: @", "\n", "\n"],
];

const SPELLINGS: [&str; 4] =
    ["#########", "\"###/###/###\"", r#""[[#,#,#],[#,#,#],[#,#,#]]""#, "#########.0"];
const DECOYS: [&str; 4] = ["100000008", "111111111", r#""130/100/103""#, "null"];
const BAD: [&str; 8] =
    ["null", "None", "NaN", r#""""#, r#""TBD""#, "11011112", "111111112", r#""110/111/12""#];

/// Each record's value and its answer.
fn records() -> impl Strategy<Value = Vec<(String, String)>> {
    let grids = prop::collection::vec(0..Grid::COUNT, 1..6);
    (grids, select(&SPELLINGS), select(&BAD), any::<Index>()).prop_map(
        |(grids, spelling, bad, at)| {
            let grids = grids.into_iter().map(|index| Grid::from_index(index).unwrap());
            let record = |grid: Grid| (spell(grid, spelling), grid.minimum_moves().to_string());
            let mut records = Vec::from_iter(grids.map(record));
            records.insert(at.index(records.len() + 1), (bad.into(), "-1".into()));
            records
        },
    )
}

/// Gives the file and its answers.
fn write([start, record, between, end]: Form, records: &[(String, String)]) -> (String, String) {
    let lines = Vec::from_iter(records.iter().map(|(value, _)| record.replace('@', value)));
    let answers = Vec::from_iter(records.iter().map(|(_, answer)| answer.as_str()));
    ([start, &lines.join(between), end].concat(), answers.join(" "))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn named_records_give_their_own_answers_beside_any_decoy(
        records in records(),
        form in select(&NAMED),
        decoy in select(&DECOYS),
        name in select(&["grid", "GRID", "board"]),
    ) {
        let (file, answers) = write(form, &records);
        let file = file.replace('<', name).replace('%', decoy);
        let ran = run(if name == "board" { &["--field", "Board"] } else { &[] }, &file);
        prop_assert_eq!((ran.answers(), ran.status), (answers, 1), "\n{}\n{}", file, ran.err);
    }

    #[test]
    fn unnamed_records_give_their_own_answers(records in records(), form in select(&UNNAMED)) {
        let (file, answers) = write(form, &records);
        let ran = run(&[], &file);
        prop_assert_eq!(ran.answers(), format!("0 {answers}"), "\n{}\n{}", file, ran.err);
    }
}
