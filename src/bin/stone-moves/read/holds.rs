//! What a value holds, which tells the object or list round it how to read.

use std::collections::BTreeMap;

use stone_moves::Grid;

use super::brackets::{Bracket, DEEPEST, Member, contents};
use super::name::{Name, Named, plain_grid};

/// A number with no more digits is taken for an id or a count, as `str::parse` takes it.
const SHORT_DIGITS: usize = 6;

const GRID_DIGITS: usize = 9;

/// A *record* is an object that names its grid. The grids here are good, but have no name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holds {
    Nothing,
    Grid,
    Grids,
    Record,
    Records,
}

/// What the long values hold, by their address, since each bracket round one asks again.
pub type Known = BTreeMap<*const str, Holds>;

const LONG_BYTES: usize = 256;

impl Holds {
    pub fn of(value: &str, name: Name, known: &mut Known) -> Self {
        if let Some(&holds) = known.get(&(value as _)) {
            return holds;
        }
        let holds = Self::search(value, name, known);
        if value.len() > LONG_BYTES {
            known.insert(value, holds);
        }
        holds
    }

    fn search(value: &str, name: Name, known: &mut Known) -> Self {
        let is_grid = || name == Name::Default && contents(value).parse::<Grid>().is_ok();
        let whole = || if is_grid() { Self::Grid } else { Self::Nothing };
        let bracket = if plain_grid(value).is_some() { None } else { Bracket::of(value) };
        let Some(bracket) = bracket.filter(|it| it.deepest <= DEEPEST) else { return whole() };
        if is_record(bracket, name) {
            return Self::Record;
        }
        let is_list = !bracket.is_object() || is_numbered(bracket);
        let all = bracket.values().map(|member| Self::of(member.value, name, known));
        let counted = all.filter(|&holds| is_list || holds != Self::Nothing);
        match counted.fold((Self::Nothing, 0), |(most, count), it| (most.max(it), count + 1)) {
            (Self::Nothing, _) if is_list => whole(),
            (Self::Grid, 2..) => Self::Grids,
            (Self::Record, count) if count > 1 || is_list => Self::Records,
            (most, _) => most,
        }
    }
}

pub fn is_record(bracket: Bracket, name: Name) -> bool {
    !matches!(name.find(bracket.entries()), Named::Nothing)
}

/// Whether a list of grids or brackets stands before the rest. A flat `[INFO]` is only a label.
pub fn has_list_in_front(text: &str) -> bool {
    let holds = |member: Member| Holds::of(member.value, Name::Default, &mut Known::new());
    let has_bracket = |list: Bracket| list.values().any(|member| member.json().is_some());
    let all = Bracket::around(text).values();
    let but_last = all.clone().take(all.count().saturating_sub(1));
    let brackets = but_last.map_while(|member| Some((member, member.json()?)));
    let mut lists = brackets.filter(|(_, bracket)| !bracket.is_object());
    lists.any(|(member, list)| has_bracket(list) || holds(member) != Holds::Nothing)
}

/// Whether it is a good grid with only a tag such as `[id=7]`, which has no room for a second.
pub fn is_grid_with_tag(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    digits <= GRID_DIGITS + SHORT_DIGITS && !text.contains('{') && text.parse::<Grid>().is_ok()
}

/// Whether every key is a whole number, as in a column that pandas writes.
pub fn is_numbered(object: Bracket) -> bool {
    object.entries().all(|(key, _)| key.parse::<i128>().is_ok())
}

/// Whether it is a short number or a boolean, and so no grid that has gone wrong.
pub fn is_detail(member: &Member) -> bool {
    let digits = || member.value.bytes().filter(u8::is_ascii_digit).count();
    let is_short = member.value.parse::<f64>().is_ok() && (1..=SHORT_DIGITS).contains(&digits());
    is_short || matches!(member.value, "true" | "false" | "True" | "False")
}
