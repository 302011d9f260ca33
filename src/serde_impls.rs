//! `Serialize` and `Deserialize`, in the shapes of the command's JSON. `Move` derives both.

use core::fmt;
use core::marker::PhantomData;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Grid};

/// Writes the rows: `[[2,1,0],[1,1,1],[1,1,1]]` in JSON, and nine bytes in postcard.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

/// Reads three rows of three, and validates them as [`Grid::new`] does.
impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Exact([Exact(top), Exact(middle), Exact(bottom)]) = Exact::deserialize(deserializer)?;
        Self::new([top, middle, bottom]).map_err(Error::custom)
    }
}

/// Writes `[row, col]`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

/// Reads `[row, col]`, even if that is off the grid.
impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Exact([row, col]) = Exact::deserialize(deserializer)?;
        Ok(Self { row, col })
    }
}

/// An array that refuses extra items. TOML and CBOR drop those, and so would read 4×4 as 3×3.
struct Exact<T, const N: usize>([T; N]);

struct ExactVisitor<T, const N: usize>(PhantomData<T>);

impl<'de, T, const N: usize> Deserialize<'de> for Exact<T, N>
where
    [T; N]: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(N, ExactVisitor(PhantomData)).map(Self)
    }
}

impl<'de, T, const N: usize> Visitor<'de> for ExactVisitor<T, N>
where
    [T; N]: Deserialize<'de>,
{
    type Value = [T; N];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an array of length {N}")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<[T; N], A::Error> {
        let array = Deserialize::deserialize(SeqAccessDeserializer::new(&mut items))?;
        let mut length = N;
        while let Some(IgnoredAny) = items.next_element()? {
            length = length.saturating_add(1);
        }
        if length == N { Ok(array) } else { Err(Error::invalid_length(length, &self)) }
    }
}
