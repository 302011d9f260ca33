//! Calls the library on values that the compiler cannot see. It links only if no call can panic.

#![no_std]
#![no_main]

use core::hint::black_box as any;

use stone_moves::{Cell, Grid, Move, Rows, batch, distance, dp, formula, minimum_stone_moves};

firmware::entry!(main);

fn main() -> ! {
    loop {
        let rows: Rows = any([[1; 3]; 3]);
        if option_env!("PLANT_A_PANIC").is_some() {
            any(rows[usize::from(rows[0][0])]);
        }
        any(&minimum_stone_moves(&rows));
        any(&formula::minimum_stone_moves(&rows));
        if let Ok(grid) = any(Grid::new(rows)) {
            any((grid.minimum_moves(), formula::minimum_moves(grid)));
        }
        any(&Grid::from_cells(any([1; 9])));
        // The rest keep their checks in such a build.
        if option_env!("WITH_OVERFLOW_CHECKS").is_some() {
            continue;
        }

        any(&dp::minimum_stone_moves(&rows));
        any(&distance(any(&[[1; 3]; 3]), any(&[[1; 3]; 3])));
        any(&batch::minimum_stone_moves(any(&[]), any(&mut [])));

        any(&Grid::try_from(rows));
        any(&Grid::from_rows(any::<&[&[i32]]>(&[])));
        any(&Grid::from_rows(any::<&[&[u128]]>(&[])));
        any(&Grid::unpack(any(0)));
        any(&any::<&str>("").parse::<Grid>());
        any(any(Grid::all()).next());

        let Some(grid) = any(Grid::from_index(any(0))) else { continue };
        any((grid.cells(), grid.pack(), grid.index()));
        any((any(grid.moves()).next(), any(grid.best_moves()).next()));
        any(formula::next_move(grid));
        any((any(grid.successors()).next(), grid.distance(any(Grid::SOLVED))));
        let cell = Cell { row: 0, col: 0 };
        any((any(grid.legal_moves()).next(), grid.legal_moves().len(), grid.get(any(cell))));
        any(&grid.apply(any(Move { from: cell, to: cell })));

        #[cfg(feature = "serde")]
        {
            let bytes: &[u8] = any(&[]);
            any(&postcard::from_bytes::<Grid>(bytes));
            any(&postcard::from_bytes::<Move>(bytes));
            any(&postcard::to_slice(&(grid, any(Move { from: cell, to: cell })), any(&mut [])));
        }
    }
}

#[panic_handler]
fn fail_to_link(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        /// Defined nowhere.
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
