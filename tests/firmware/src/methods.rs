//! Every method behind one signature. `None` is a refusal.

use core::fmt::{self, Write};
use core::hint::black_box;

use stone_moves::{Grid, Rows, batch, distance, dp, formula, minimum_stone_moves};

pub type Method = fn(&Rows) -> Option<u8>;

/// Called in a `const`, this links the one method and no other.
pub const fn named(name: &str) -> Method {
    match name.as_bytes() {
        b"table" => |rows| minimum_stone_moves(rows).ok(),
        b"formula" => |rows| formula::minimum_stone_moves(rows).ok(),
        b"unwrap" => |rows| Some(formula::minimum_stone_moves(rows).unwrap()),
        b"dp" => |rows| dp::minimum_stone_moves(rows).ok(),
        #[cfg(all(feature = "phf", not(target_pointer_width = "16")))]
        b"phf_map" => |rows| stone_moves::phf_map::minimum_stone_moves(rows).ok(),
        b"distance" => |rows| {
            let wide = rows.map(|row| row.map(u32::from));
            distance(&wide, black_box(&[[1; 3]; 3])).ok()?.try_into().ok()
        },
        b"grid_distance" => |rows| Some(Grid::new(*rows).ok()?.distance(black_box(Grid::SOLVED))),
        b"batch" => |rows| {
            let mut out = [0];
            let (grids, slots) = black_box((core::slice::from_ref(rows), &mut out[..]));
            batch::minimum_stone_moves(grids, slots).ok().map(|()| out[0])
        },
        b"moves" => |rows| {
            Grid::new(*rows).ok()?.moves().map(black_box).fold(0, |n, _| n + 1_u32).try_into().ok()
        },
        b"from_rows" => |rows| {
            let wide = rows.map(|row| row.map(i32::from));
            let slices = black_box([&wide[0][..], &wide[1], &wide[2]]);
            Grid::from_rows(&slices).ok().map(Grid::minimum_moves)
        },
        // These give no answer, so that they link no table.
        b"key" => |rows| done(Grid::unpack(black_box(Grid::new(*rows).ok()?.pack())).ok()?),
        b"index" => |rows| done(Grid::from_index(black_box(Grid::new(*rows).ok()?.index()))?),
        b"legal_moves" => |rows| done(Grid::new(*rows).ok()?.legal_moves().map(black_box).last()),
        b"successors" => |rows| done(Grid::new(*rows).ok()?.successors().map(black_box).last()),
        b"next_move" => |rows| done(formula::next_move(Grid::new(*rows).ok()?)),
        b"error" => |rows| {
            let error = Grid::new([rows[0], rows[1], black_box([9, 1, 0])]).err()?;
            done(write!(Sink, "{}", black_box(error)).ok()?)
        },
        b"parse" => |_| done(black_box("[[1,1,0],[1,1,1],[1,2,1]]").parse::<Grid>().ok()?),
        _ => panic!("no such method"),
    }
}

fn done<T>(result: T) -> Option<u8> {
    black_box(result);
    Some(0)
}

struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        Ok(())
    }
}
