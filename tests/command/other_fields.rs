//! In valid JSON and CSV that name their grid, no other field changes the answers or the status.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde::Serialize;
use serde_json::ser::PrettyFormatter;
use serde_json::{Map, Serializer, Value, json};
use stone_moves::Grid;

use crate::common::seeded;
use crate::common::spellings::{grid_like, matching, spell};
use crate::run;

/// A grid's fields, the other fields' values, and the answer.
type Row = (Vec<(String, Value)>, Vec<Value>, String);

fn text() -> impl Strategy<Value = String> {
    prop_oneof![
        matching(r"\PC*"),
        grid_like(),
        matching(
            r#"(110111121|\[\[1,3,0\],\[1,0,0\],\[1,0,3\]\]|grid|[]\[{}()"'\\:,;|#01 \t\r\n]|//| # ){0,6}"#
        ),
    ]
}

/// No key at any depth is a grid's name.
fn key() -> impl Strategy<Value = String> {
    text().prop_filter("it names a grid", |key| !key.eq_ignore_ascii_case("grid"))
}

fn value() -> impl Strategy<Value = Value> {
    let grids = [json!(null), json!(true), json!(100_000_008), json!(vec![[1; 3]; 3])];
    let leaf = prop_oneof![
        2 => select(grids.to_vec()),
        1 => any::<i64>().prop_map(Value::from),
        1 => any::<f64>().prop_map(Value::from),
        1 => vec(0..16, 0..12).prop_map(Value::from),
        6 => text().prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Value::from),
            vec((key(), inner), 0..3).prop_map(Value::from_iter),
        ]
    })
}

/// Rows that all name their grid in one way, with three other values each. Some have ten stones.
fn rows() -> impl Strategy<Value = Vec<Row>> {
    let spellings = ["", "[[#,#,#],[#,#,#],[#,#,#]]", "###/###/###", "# # #\n# # #\n# # #"];
    let rows = vec((0..Grid::COUNT, prop::bool::weighted(0.2), vec(value(), 3)), 1..4);
    (select(spellings.to_vec()), rows).prop_map(|(spelling, rows)| {
        let row = |(index, is_bad, others)| {
            let grid = Grid::from_index(index).unwrap();
            let written = |spelling: &str| {
                let text = spell(grid, spelling);
                let text = if is_bad { text.replace(char::is_numeric, "2") } else { text };
                text.parse().unwrap_or(Value::from(text))
            };
            let fields = if spelling.is_empty() {
                let cells = written("[#,#,#,#,#,#,#,#,#]");
                (0..9).map(|at| (format!("r{}c{}", at / 3, at % 3), cells[at].clone())).collect()
            } else {
                vec![("grid".into(), written(spelling))]
            };
            (fields, others, if is_bad { "-1".into() } else { grid.minimum_moves().to_string() })
        };
        rows.into_iter().map(row).collect()
    })
}

fn indented(value: &Value, indent: &str) -> String {
    let (mut text, style) = (Vec::new(), PrettyFormatter::with_indent(indent.as_bytes()));
    value.serialize(&mut Serializer::with_formatter(&mut text, style)).unwrap();
    String::from_utf8(text).unwrap()
}

fn check(args: &[&str], file: &str, rows: &[Row]) -> Result<(), TestCaseError> {
    let answers = Vec::from_iter(rows.iter().map(|(_, _, answer)| &**answer)).join(" ");
    let (ran, status) = (run(args, file), i32::from(answers.contains("-1")));
    prop_assert_eq!((ran.answers(), ran.status), (answers, status), "\n{}\n{}", file, ran.err);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_other_field_of_json_changes_the_answers(
        rows in rows(),
        keys in vec(key(), 3),
        beside in (key(), value()),
    ) {
        let objects = Vec::from_iter(rows.iter().map(|(fields, others, _)| {
            let others = keys.iter().cloned().zip(others.iter().cloned());
            Value::from(Map::from_iter(others.chain(fields.clone())))
        }));
        let list = Value::from(objects.clone());
        let wrapped = Value::from_iter([beside, ("cases".into(), list.clone())]);
        let lines = Vec::from_iter(objects.iter().map(Value::to_string));
        for file in [
            lines.join("\n"),
            objects.iter().map(|object| indented(object, "  ") + "\n").collect(),
            format!("[{}]", lines.join(",\n")),
            list.to_string(),
            indented(&list, ""),
        ] {
            check(&[], &file, &rows)?;
        }
        for file in [wrapped.to_string(), indented(&wrapped, "\t")] {
            check(&["--field", "cases"], &file, &rows)?;
        }
    }

    #[test]
    fn no_other_field_of_csv_changes_the_answers(
        rows in rows(),
        names in vec(select(&["id", "#", "goal", "long\nname", "a \"b\";\t(c)", "# of moves"]), 1..=3),
        grid_at: Index,
        separator in select(b",;\t|"),
    ) {
        let at = grid_at.index(names.len() + 1);
        let record = |fields: Vec<String>, others: Vec<String>| [&others[..at], &fields, &others[at..names.len()]].concat();
        let plain = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
        let mut records = vec![record(
            rows[0].0.iter().map(|(name, _)| name.clone()).collect(),
            names.iter().map(|&name| name.into()).collect(),
        )];
        for (fields, others, _) in &rows {
            records.push(record(fields.iter().map(|(_, value)| plain(value)).collect(), others.iter().map(plain).collect()));
        }

        for (style, ending) in [(QuoteStyle::Necessary, Terminator::CRLF), (QuoteStyle::Always, Terminator::Any(b'\n'))] {
            let mut file = Vec::new();
            for record in &records {
                // Unquoted, this could be a row that is commented out.
                let start = record[0].trim_start_matches([' ', '\t']);
                let is_marked = (start.starts_with('#') || start.starts_with("//")) && !(file.is_empty() && start == "#");
                let style = if is_marked { QuoteStyle::Always } else { style };
                let mut builder = WriterBuilder::new();
                let mut writer = builder.delimiter(separator).quote_style(style).terminator(ending).from_writer(&mut file);
                writer.write_record(record).unwrap();
            }
            check(&[], &String::from_utf8(file).unwrap(), &rows)?;
        }
    }
}
