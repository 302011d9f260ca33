//! Lays the buckets out in the table. `build.rs` and the search for a multiplier share it.

use std::cmp::Reverse;

use crate::hash::{BUCKETS, Hash, WINDOW_BITS};

/// Gives each bucket, largest first, the lowest offset at which all its grids find free slots.
/// `None` if a bucket fits nowhere.
pub(crate) fn offsets(hashes: impl Iterator<Item = Hash>, slots: usize) -> Option<Vec<usize>> {
    let mut buckets = vec![Vec::new(); BUCKETS];
    hashes.for_each(|hash| buckets[hash.bucket].push(hash));
    let mut order: Vec<usize> = (0..BUCKETS).collect();
    order.sort_by_key(|&bucket| Reverse(buckets[bucket].len()));

    let mut taken = vec![0_u64; slots / 64 + 2];
    let mut offsets = vec![0; BUCKETS];
    for bucket in order {
        let offset = first_fit(&buckets[bucket], &taken, slots)?;
        for slot in buckets[bucket].iter().map(|hash| hash.slot(offset)) {
            taken[slot / 64] |= 1 << (slot % 64);
        }
        offsets[bucket] = offset;
    }
    Some(offsets)
}

/// Tries 64 offsets at a time against a bit set of the slots already taken.
fn first_fit(bucket: &[Hash], taken: &[u64], slots: usize) -> Option<usize> {
    let last = slots - (1 << WINDOW_BITS);
    (0..=last).step_by(64).find_map(|first| {
        let mut blocked = 0;
        for hash in bucket {
            let slot = hash.slot(first);
            let pair = u128::from(taken[slot / 64]) | u128::from(taken[slot / 64 + 1]) << 64;
            blocked |= (pair >> (slot % 64)) as u64;
            if blocked == u64::MAX {
                return None;
            }
        }
        Some(first + blocked.trailing_ones() as usize).filter(|&offset| offset <= last)
    })
}
