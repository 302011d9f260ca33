//! The keys under which a file has its grids. They are only compared: to pick by them would spread
//! a slip in the first record to all.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::name::Parsed;
use crate::print::quote;

/// More than a message quotes of a key.
const LONG_KEY_CHARS: usize = 64;

#[derive(Default)]
pub struct Agreement {
    /// The first path, or an empty one once a record has named its grid.
    path: Option<String>,
    has_answered: bool,
    /// Set whenever a key or a label names the grid.
    pub has_name: bool,
    /// What to say if a record shows that earlier answers came from another key.
    pub doubt: Option<String>,
}

impl Agreement {
    pub fn use_name(&mut self) {
        self.has_name = true;
        let path = self.path.replace(String::new()).unwrap_or_default();
        if std::mem::take(&mut self.has_answered) {
            let key = shown(&path);
            self.doubt =
                Some(format!("`grid` is named here, so the answers for {key} are in doubt"));
        }
    }

    pub fn use_path(&mut self, path: &str, grid: Parsed) -> Parsed {
        if path.is_empty() {
            return grid;
        }
        let first = self.path.get_or_insert_with(|| path.into());
        if !first.eq_ignore_ascii_case(path) && grid.is_ok() {
            let [here, others] = [path, first].map(shown);
            let why = format!("the key is {here}, but others use {others}: pick one with --field");
            return Err(why);
        }
        self.has_answered |= grid.is_ok();
        grid
    }
}

/// Each member copies and compares its path, so a hash stands for the end of a long key.
pub fn extend(path: &str, key: &str) -> String {
    let Some((end, _)) = key.char_indices().nth(LONG_KEY_CHARS) else {
        return [path, ".", key].concat();
    };
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(key.to_ascii_lowercase());
    format!("{path}.{}{hash:x}", &key[..end])
}

fn shown(path: &str) -> String {
    quote(path.strip_prefix('.').unwrap_or("grid"))
}
