//! What the stages ask of a text. All of it rests on the library's tokens and its measure.

pub mod list;
pub mod quotes;
pub mod shape;
