//! Lays the buckets out in the table. `build.rs`, its test and the search for a multiplier share it.

use std::cmp::Reverse;

use crate::hash::{BUCKETS, Hash, Hasher, SLOTS, WINDOW_BITS};

// Found by random search: few odd numbers let every bucket fit. `multiplier.rs` finds more.
const WIDE: Hasher = Hasher::Wide(0xdd14_b473_b0b3_a717);
const NARROW: Hasher = Hasher::Narrow(0x5c37_398b);

/// Marks a slot that no grid reads. Zero would not do: it is an answer.
const FREE: u8 = u8::MAX;

/// The faster hash for a target. Either is right on any target.
pub(crate) fn hasher_for(pointer_width: Option<&str>, arch: Option<&str>) -> Hasher {
    // The library has the same rule for its sum. A target that is not named is taken to be wide.
    let multiplies_in_64_bits =
        !matches!(pointer_width, Some("16" | "32")) || arch == Some("wasm32");
    if multiplies_in_64_bits { WIDE } else { NARROW }
}

/// Gives each bucket, largest first, the lowest offset at which all its grids find free slots.
/// `None` if a bucket fits nowhere.
pub(crate) fn offsets(hasher: Hasher, grids: &[u64]) -> Option<Vec<usize>> {
    let mut buckets = vec![Vec::new(); BUCKETS];
    for &bits in grids {
        let hash = hasher.hash(bits);
        buckets[hash.bucket].push(hash);
    }
    let mut order: Vec<usize> = (0..BUCKETS).collect();
    order.sort_by_key(|&bucket| Reverse(buckets[bucket].len()));

    let mut taken = vec![0_u64; SLOTS / 64 + 2];
    let mut offsets = vec![0; BUCKETS];
    for bucket in order {
        let offset = first_fit(&buckets[bucket], &taken)?;
        for slot in buckets[bucket].iter().map(|hash| hash.slot(offset)) {
            taken[slot / 64] |= 1 << (slot % 64);
        }
        offsets[bucket] = offset;
    }
    Some(offsets)
}

/// Tries 64 offsets at a time against a bit set of the slots already taken.
pub(crate) fn first_fit(bucket: &[Hash], taken: &[u64]) -> Option<usize> {
    let last = SLOTS - (1 << WINDOW_BITS);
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

/// Puts each grid's answer in its slot, and panics unless each has a slot of its own.
pub(crate) fn fill(hasher: Hasher, offsets: &[usize], grids: &[u64], answers: &[u8]) -> Vec<u8> {
    let mut slots = vec![FREE; SLOTS];
    for (&bits, &answer) in grids.iter().zip(answers) {
        let hash = hasher.hash(bits);
        let slot = &mut slots[hash.slot(offsets[hash.bucket])];
        assert_eq!(*slot, FREE, "{bits:#018x} shares its slot with another grid");
        *slot = answer;
    }
    slots
}
