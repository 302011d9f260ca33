//! The rules for objects and lists: which parts of a value each get an answer.

use super::agreement::{Agreement, extend};
use super::brackets::{Bracket, DEEPEST, Member, contents, has_key};
use super::holds::{
    Holds, Known, has_list_in_front, is_detail, is_grid_with_tag, is_numbered, is_record,
};
use super::name::{Name, Named, Parsed, join_cells, parse, plain_grid};
use crate::print::quote;
use crate::stop::Result;

/// Where a value stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// It is all that the file holds.
    Alone,
    /// It is the first in a file that may go on.
    First,
    Among,
    /// In a list, where a further list of grids would shift the later answers.
    Member,
}

/// Takes a part of the text, with its grid or the cause of its refusal.
type Each<'a> = &'a mut dyn FnMut(&str, Parsed) -> Result;

pub struct Reader<'a> {
    name: Name<'a>,
    agreement: &'a mut Agreement,
    each: Each<'a>,
    known: Known,
    /// Set, with nothing handed over, if a [`Place::First`] value depends on what follows.
    pub must_wait: bool,
}

impl<'a> Reader<'a> {
    pub fn new(name: Name<'a>, agreement: &'a mut Agreement, each: Each<'a>) -> Self {
        Self { name, agreement, each, known: Known::new(), must_wait: false }
    }

    /// `path` holds the keys of the objects in which this was the only value.
    pub fn value(&mut self, text: &str, place: Place, path: &str) -> Result {
        if let Some(grid) = plain_grid(text) {
            return self.unnamed(text, Ok(grid), path);
        }
        let starts_object = || text.trim_start_matches(['[', ' ', '\t', '\n']).starts_with('{');
        let starts_list = || has_list_in_front(text) && !is_grid_with_tag(text);
        let may_be_joined = || place == Place::Member || starts_object() || starts_list();
        match Bracket::of(text) {
            Some(bracket) => self.bracket(text, bracket, place, path),
            // `str::parse` would pick one `grid`, and pass over the rest.
            None if has_key(text) && may_be_joined() => self.joined(text, path),
            None => self.unnamed(text, parse(&contents(text)), path),
        }
    }

    /// Reads brackets that follow one another, as where `cat` has joined two files of JSON.
    fn joined(&mut self, text: &str, path: &str) -> Result {
        let mut all = Bracket::around(text).values();
        if !all.clone().all(|member| member.json().is_some()) {
            let why = format!("other text stands beside an object: {}", quote(text));
            return (self.each)(text, Err(why));
        }
        all.try_for_each(|member| self.value(member.value, Place::Among, path))
    }

    fn bracket(&mut self, text: &str, bracket: Bracket, place: Place, path: &str) -> Result {
        let is_too_deep =
            |value: &str| bracket.deepest > DEEPEST && Bracket::around(value).deepest >= DEEPEST;
        let grid = match self.name.find(bracket.entries()) {
            // A record's other keys are not searched, so they may be deeper.
            Named::Grid(value) if !is_too_deep(value) => {
                self.agreement.use_name();
                let agreement = &mut Agreement::default();
                let mut own_file = Reader::new(Name::Default, agreement, self.each);
                return own_file.value(value, Place::Alone, "");
            }
            _ if bracket.deepest > DEEPEST => Err(format!("the brackets are over {DEEPEST} deep")),
            Named::Cells(cells) => {
                self.agreement.use_name();
                parse(&join_cells(cells.map(contents).iter()))
            }
            Named::Twice(why) => Err(why),
            Named::SomeCells => {
                Err("a cell is missing, but the grid needs `r0c0` to `r2c2`".into())
            }
            _ if bracket.is_object() => return self.object(text, bracket, place, path),
            _ => return self.list(text, bracket, place, path),
        };
        (self.each)(text, grid)
    }

    /// Reads an object that is no record.
    fn object(&mut self, text: &str, object: Bracket, place: Place, path: &str) -> Result {
        let mut values = object.values().filter(|member| !is_detail(member));
        if is_numbered(object) {
            return self.members(object.values(), path);
        } else if let (Some(only), None) = (values.next(), values.next()) {
            let place = if place == Place::Member { Place::Among } else { place };
            return self.value(only.value, place, &extend(path, &only.key()));
        }

        let all = Vec::from_iter(object.values().map(|member| self.holds(member)));
        let count = |wanted: Holds| all.iter().filter(|&&holds| holds == wanted).count();
        let is_collection = count(Holds::Grid) > 1 || count(Holds::Record) > 1;
        let has_records =
            matches!((count(Holds::Record), count(Holds::Records)), (1, 0) | (0, 1..));
        let is_keyed = |(member, &holds): (Member, &Holds)| {
            holds == Holds::Records && member.value.ends_with('}')
        };
        let wraps_collection = object.values().zip(&all).any(is_keyed);
        if (is_collection || wraps_collection) && place == Place::First {
            self.must_wait = true;
            Ok(())
        } else if is_collection && place == Place::Alone {
            let keeps_details = count(Holds::Record) == 0;
            self.members(object.values().filter(|it| keeps_details || !is_detail(it)), path)
        } else if has_records && count(Holds::Grid) + count(Holds::Grids) == 0 {
            let place = if wraps_collection { place } else { Place::Member };
            let mut held = object.values().zip(&all).filter(|(_, holds)| **holds != Holds::Nothing);
            held.try_for_each(|(member, _)| self.value(member.value, place, ""))
        } else {
            (self.each)(text, Err(self.name.is_not_among(object.entries().map(|(key, _)| key))))
        }
    }

    /// Reads a bracket with no keys, which is one grid unless a member shows that it is a list.
    fn list(&mut self, text: &str, list: Bracket, place: Place, path: &str) -> Result {
        // It may only wrap a list or a record, as `array([…], int)` does.
        if list.is_call || list.values().nth(1).is_none() {
            let filled = list.values().filter(|&member| self.holds(member) != Holds::Nothing);
            if let [only] = Vec::from_iter(filled.take(2))[..] {
                if self.holds(only) > Holds::Grid {
                    return self.value(only.value, place, path);
                }
            }
        }
        let is_object = |text: &str| {
            text.ends_with(['}', ')']) && Bracket::of(text).is_some_and(Bracket::is_object)
        };
        let shows_list = |member: Member| match self.holds(member) {
            Holds::Record | Holds::Records => true,
            Holds::Grid if place != Place::Member => true,
            _ => is_object(member.value),
        };
        let is_one_escaped = text.contains('\\') && list.values().count() == 1;
        if is_one_escaped || list.values().any(shows_list) {
            return self.members(list.values(), path);
        }
        self.unnamed(text, parse(text), path)
    }

    fn holds(&mut self, member: Member) -> Holds {
        Holds::of(member.value, self.name, &mut self.known)
    }

    /// Gives each member its answer.
    fn members<'t>(
        &mut self,
        mut all: impl Iterator<Item = Member<'t>> + Clone,
        mut path: &str,
    ) -> Result {
        let mut brackets = all.clone().filter_map(|member| Bracket::of(member.value));
        if brackets.any(|bracket| is_record(bracket, self.name)) {
            self.agreement.use_name();
            path = "";
        }
        all.try_for_each(|member| self.value(member.value, Place::Member, path))
    }

    /// Hands over a grid that no key names.
    fn unnamed(&mut self, text: &str, grid: Parsed, path: &str) -> Result {
        let labels =
            || Bracket::around(text).entries().map(|(key, _)| key).filter(|key| !key.is_empty());
        let refusal = || self.name.is_not_among(path.split('.').map(Into::into).chain(labels()));
        let has_name = || path.is_empty() && self.name.is_in(text);
        let mut grid = match self.name {
            Name::Default => grid,
            Name::Field(_) if has_name() => self.name.parse(text),
            Name::Field(_) => return (self.each)(text, Err(refusal())),
        };
        if let Err(why) = &mut grid {
            // Beside a second value, a name such as `goal grid` does not count.
            if has_name() && !why.contains("a second value") {
                self.agreement.has_name = true;
            } else if labels().nth(1).is_some() {
                *why = format!("{why}; {}", refusal());
            }
        }
        (self.each)(text, self.agreement.use_path(path, grid))
    }
}
