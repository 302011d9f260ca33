//! A general minimum-cost flow solver, to compare `distance` with on large counts.

/// Sends stones along a cheapest path from surplus to lack until none are left over.
pub fn cheapest_flow(from: &[[u32; 3]; 3], to: &[[u32; 3]; 3]) -> u64 {
    let mut surplus: [i64; 9] = std::array::from_fn(|cell| {
        i64::from(from.as_flattened()[cell]) - i64::from(to.as_flattened()[cell])
    });
    // `flow[a][b]` is the stones sent from `a` to `b`, less those sent back.
    let mut flow = [[0_i64; 9]; 9];

    while let Some(sink) = surplus.iter().position(|&stones| stones < 0) {
        let previous = cheapest_paths(&surplus, &flow);
        let last_step = |b: usize| previous[b].map(|a| (a, b));
        let path = || std::iter::successors(last_step(sink), |&(a, _)| last_step(a));
        let (source, _) = path().last().expect("the totals are equal");

        let undoable = path().map(|(a, b)| flow[b][a]).filter(|&stones| stones > 0);
        let stones = undoable.fold(surplus[source].min(-surplus[sink]), i64::min);
        for (a, b) in path() {
            flow[a][b] += stones;
            flow[b][a] -= stones;
        }
        surplus[source] -= stones;
        surplus[sink] += stones;
    }
    flow.as_flattened().iter().map(|&stones| stones.max(0) as u64).sum()
}

/// Bellman–Ford from every cell with a surplus. A step that undoes earlier flow costs -1.
fn cheapest_paths(surplus: &[i64; 9], flow: &[[i64; 9]; 9]) -> [Option<usize>; 9] {
    const SIDES: [(usize, usize); 12] = [
        (0, 1),
        (1, 2),
        (3, 4),
        (4, 5),
        (6, 7),
        (7, 8),
        (0, 3),
        (3, 6),
        (1, 4),
        (4, 7),
        (2, 5),
        (5, 8),
    ];
    let mut cost = surplus.map(|stones| if stones > 0 { 0 } else { 100 });
    let mut previous = [None; 9];
    loop {
        let before = cost;
        for (a, b) in SIDES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
            let through_a = cost[a] + if flow[b][a] > 0 { -1 } else { 1 };
            if through_a < cost[b] {
                (cost[b], previous[b]) = (through_a, Some(a));
            }
        }
        if cost == before {
            return previous;
        }
    }
}
