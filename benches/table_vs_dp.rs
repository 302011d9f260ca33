//! The table against the DP, on all grids and by the number of spare stones.

mod common;

use std::time::Duration;

use common::independent;
use common::timer::Timer;
use stone_moves::{Rows, dp, minimum_stone_moves};

/// Every figure is taken this often, seconds apart, so that one busy moment spoils none.
const ROUNDS: usize = 3;

/// The grids with one number of spare stones, or all of them.
struct Class {
    title: String,
    grids: usize,
    /// Repeated to the length of the whole, and shuffled. Else a class of nine grids would pay for
    /// the loop round it, and let the processor learn its branches by heart.
    solved: Vec<(Rows, u8)>,
    fastest: [Option<f64>; 3],
}

impl Class {
    fn new(all: &[(Rows, u8)], spares: Option<u8>) -> Self {
        let count =
            |rows: &Rows| rows.as_flattened().iter().map(|cell| cell.saturating_sub(1)).sum::<u8>();
        let members = all.iter().filter(|(rows, _)| spares.is_none_or(|n| n == count(rows)));
        let mut solved = Vec::from_iter(members.clone().cycle().take(all.len()).copied());
        fastrand::Rng::with_seed(9).shuffle(&mut solved);
        let title = spares.map_or("all".into(), |spares| spares.to_string());
        Self { title, grids: members.count(), solved, fastest: [None; 3] }
    }
}

/// Checks a method on these grids, then gives its nanoseconds a grid.
fn time(
    timer: &mut Timer,
    [group, name]: [&str; 2],
    solved: &[(Rows, u8)],
    solve: impl Fn(&Rows) -> Option<u8> + Copy,
) -> Option<f64> {
    for (rows, answer) in solved {
        assert_eq!(solve(rows), Some(*answer), "{name} on {rows:?}");
    }
    let grids: Vec<Rows> = solved.iter().map(|&(rows, _)| rows).collect();
    timer.time(group, name, grids.len(), || independent(&grids, solve))
}

/// The table's, `phf_map`'s and the DP's times.
fn time_each(timer: &mut Timer, group: &str, solved: &[(Rows, u8)]) -> [Option<f64>; 3] {
    [
        time(timer, [group, "table"], solved, |rows| minimum_stone_moves(rows).ok()),
        #[cfg(feature = "phf")]
        time(timer, [group, "phf_map"], solved, |rows| {
            stone_moves::phf_map::minimum_stone_moves(rows).ok()
        }),
        #[cfg(not(feature = "phf"))]
        None,
        time(timer, [group, "dp"], solved, |rows| dp::minimum_stone_moves(rows).ok()),
    ]
}

fn main() {
    let solved = Vec::from_iter(common::oracle::breadth_first(common::oracle::EVEN));
    let spares = [None].into_iter().chain((1..=8).map(Some));
    let mut classes: Vec<Class> = spares.map(|spares| Class::new(&solved, spares)).collect();

    let mut timer = Timer::new(10, Duration::from_millis(150));
    for round in 1..=ROUNDS {
        for class in &mut classes {
            let group = format!("round {round} spares_{}", class.title);
            let times = time_each(&mut timer, &group, &class.solved);
            for (fastest, time) in class.fastest.iter_mut().zip(times) {
                *fastest = fastest.iter().copied().chain(time).reduce(f64::min);
            }
        }
    }

    println!("\nNanoseconds a grid: calls that may overlap, in the fastest sample\n");
    print_row(["spare stones", "grids", "table", "phf_map", "DP", "DP ÷ table"]);
    for Class { title, grids, fastest, .. } in classes {
        let [table, _, dp] = fastest;
        let ratio = dp.zip(table).map_or("-".into(), |(dp, table)| format!("{:.0}×", dp / table));
        let [table, phf_map, dp] = fastest.map(|nanos| nanos.map_or("-".into(), figure));
        print_row([&title, &grids.to_string(), &table, &phf_map, &dp, &ratio]);
    }
}

fn print_row([title, grids, table, phf_map, dp, ratio]: [&str; 6]) {
    println!("{title:>12} {grids:>7} {table:>7} {phf_map:>9} {dp:>7} {ratio:>12}");
}

fn figure(nanos: f64) -> String {
    let decimals = usize::from(nanos < 100.0) + usize::from(nanos < 10.0);
    format!("{nanos:.decimals$}")
}
