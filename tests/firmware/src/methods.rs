//! Every method behind one signature. `None` is a refusal.

use core::hint::black_box;

use stone_moves::{Grid, Rows, batch, distance, dp, formula, minimum_stone_moves, phf_map};

pub type Method = fn(&Rows) -> Option<u8>;

/// Called in a `const`, this links the one method and no other.
pub const fn named(name: &str) -> Method {
    match name.as_bytes() {
        b"table" => |rows| minimum_stone_moves(rows).ok(),
        b"formula" => |rows| formula::minimum_stone_moves(rows).ok(),
        b"dp" => |rows| dp::minimum_stone_moves(rows).ok(),
        b"phf_map" => |rows| phf_map::minimum_stone_moves(rows).ok(),
        b"distance" => |rows| {
            let wide = rows.map(|row| row.map(u32::from));
            distance(&wide, black_box(&[[1; 3]; 3])).ok()?.try_into().ok()
        },
        b"batch" => |rows| {
            let mut out = [0];
            let (grids, slots) = black_box((core::slice::from_ref(rows), &mut out[..]));
            batch::minimum_stone_moves(grids, slots).ok().map(|()| out[0])
        },
        b"moves" => |rows| {
            Grid::new(*rows).ok()?.moves().map(black_box).fold(0, |n, _| n + 1_u32).try_into().ok()
        },
        _ => panic!("no such method"),
    }
}
