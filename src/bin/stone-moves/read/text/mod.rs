//! What the stages ask of a text. All of it rests on the library's tokens and its measure.

pub mod list;
pub mod quotes;
pub mod shape;

/// What names a grid or its cells, in a table's header and in a JSON object.
pub const GRID_NAME: &str = "grid";
pub const CELL_NAMES: [&str; 9] =
    ["r0c0", "r0c1", "r0c2", "r1c0", "r1c1", "r1c2", "r2c0", "r2c1", "r2c2"];
