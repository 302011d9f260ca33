//! The table against the DP, on all grids and by the number of spare stones.
//!
//! Criterion reports on all grids. The classes of grids are timed without it, since it would print
//! hundreds of lines for them.

mod common;

use std::time::{Duration, Instant};

use common::independent;
use common::timer::{self, Passes, Timer};
use stone_moves::{GridError, Rows, dp, minimum_stone_moves};

/// The classes and methods take turns for this long, so that a slow spell spoils no figure.
const TIME_FOR_CLASSES: Duration = Duration::from_secs(8);
/// A turn is at least one pass. A fast method makes several, and the first warms the cache.
const TURN: Duration = Duration::from_millis(1);

/// Answers these grids, and gives the sum.
type Pass = fn(&[Rows]) -> Result<u32, GridError>;

const METHODS: &[(&str, Pass)] = &[
    ("table", |grids| independent(grids, minimum_stone_moves)),
    #[cfg(feature = "phf")]
    ("phf_map", |grids| independent(grids, stone_moves::phf_map::minimum_stone_moves)),
    ("dp", |grids| independent(grids, dp::minimum_stone_moves)),
];

/// The grids with one number of spare stones, or all of them.
struct Class {
    title: String,
    size: usize,
    /// Repeated to the length of the whole, and shuffled. Otherwise a class of nine grids would pay
    /// for the loop round it, and let the processor learn its branches by heart.
    grids: Vec<Rows>,
    passes: [Passes; METHODS.len()],
}

impl Class {
    fn new(all: &[Rows], spares: Option<u8>) -> Self {
        let count =
            |rows: &Rows| rows.as_flattened().iter().map(|cell| cell.saturating_sub(1)).sum::<u8>();
        let members = all.iter().filter(|rows| spares.is_none_or(|n| n == count(rows)));
        let mut grids = Vec::from_iter(members.clone().cycle().take(all.len()).copied());
        fastrand::Rng::with_seed(9).shuffle(&mut grids);
        let title = spares.map_or("all".into(), |spares| spares.to_string());
        let passes = std::array::from_fn(|_| Passes::new(all.len()));
        Self { title, size: members.count(), grids, passes }
    }
}

fn main() {
    let (grids, answers) = common::shuffled();
    let mut timer = Timer::new(Duration::from_millis(500));
    // The methods that criterion's filter lets through.
    let mut chosen = Vec::new();
    for (at, &(name, pass)) in METHODS.iter().enumerate() {
        for (rows, &answer) in grids.iter().zip(&answers) {
            assert_eq!(pass(&[*rows]), Ok(answer.into()), "{name} on {rows:?}");
        }
        let timed = timer.time("all_grids", name, grids.len(), |range| pass(&grids[range]));
        chosen.extend(timed.map(|_| at));
    }
    if chosen.is_empty() || !timer::is_measuring() {
        return;
    }

    let spares = [None].into_iter().chain((1..=8).map(Some));
    let mut classes: Vec<Class> = spares.map(|spares| Class::new(&grids, spares)).collect();
    let start = Instant::now();
    while start.elapsed() < TIME_FOR_CLASSES {
        for class in &mut classes {
            for &at in &chosen {
                let mut taken = Duration::ZERO;
                while taken < TURN {
                    taken += class.passes[at].time(|range| METHODS[at].1(&class.grids[range]));
                }
            }
        }
    }
    print_table(classes);
}

fn print_table(classes: Vec<Class>) {
    println!("\nNanoseconds per grid, at best, for calls that may overlap\n");
    let names: String = METHODS.iter().map(|(name, _)| format!("{name:>9}")).collect();
    println!("spare stones   grids{names}  dp ÷ table");
    for Class { title, size, passes, .. } in classes {
        let group = format!("spares_{title}");
        let finish = |(passes, (name, _)): (Passes, &(&str, Pass))| passes.finish(&group, name);
        let times = Vec::from_iter(passes.into_iter().zip(METHODS).map(finish));
        let ratio = times[0].zip(times[times.len() - 1]).map(|(table, dp)| dp / table);
        let ratio = ratio.map_or("-".into(), |ratio| format!("{ratio:.0}×"));
        let times: String = times.into_iter().map(|time| format!("{:>9}", figure(time))).collect();
        println!("{title:>12}{size:>8}{times}{ratio:>12}");
    }
}

fn figure(nanos: Option<f64>) -> String {
    let Some(nanos) = nanos else { return "-".into() };
    let decimals = usize::from(nanos < 100.0) + usize::from(nanos < 10.0);
    format!("{nanos:.decimals$}")
}
