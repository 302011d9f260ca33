//! The layout of the table. A build uses only one hash, so this lays out the table for each.

#[path = "../src/hash.rs"]
mod hash;
#[allow(dead_code, reason = "the build uses the rest")]
#[path = "../codegen/layout.rs"]
mod layout;
mod oracle;

use std::collections::BTreeSet;

use hash::{Hasher, SLOTS, WINDOW_BITS};

#[test]
fn hash_is_narrow_only_where_multiplying_in_64_bits_is_slow() {
    for (width, arch, narrow) in [
        (Some("16"), Some("avr"), true),
        (Some("32"), Some("arm"), true),
        (Some("32"), Some("wasm32"), false),
        (Some("64"), Some("x86_64"), false),
        (None, None, false),
    ] {
        let hasher = layout::hasher_for(width, arch);
        assert_eq!(matches!(hasher, Hasher::Narrow(_)), narrow, "{arch:?}");
    }
}

#[test]
fn each_hash_gives_every_grid_a_slot_of_its_own() {
    let bits = |rows: oracle::Rows| u64::from_le_bytes(*rows.as_flattened().first_chunk().unwrap());
    let grids = Vec::from_iter(oracle::breadth_first(oracle::EVEN).into_keys().map(bits));

    for hasher in [Some("32"), Some("64")].map(|width| layout::hasher_for(width, None)) {
        let offsets = layout::offsets(hasher, &grids).expect("every bucket fits");
        let hashes = grids.iter().map(|&bits| hasher.hash(bits));
        let slots = BTreeSet::from_iter(hashes.map(|hash| hash.slot(offsets[hash.bucket])));
        assert_eq!(slots.len(), grids.len(), "{hasher:?}");
    }
}

/// Past it, bits that are no grid could read beyond the table, and the lookup would need a check.
#[test]
fn last_offset_is_the_last_whose_window_lies_in_the_table() {
    let last = SLOTS - (1 << WINDOW_BITS);
    // Zero bits lie at the start of their window.
    let bucket = [Hasher::Wide(1).hash(0)];
    for (only_free, offset) in [(last, Some(last)), (last + 1, None)] {
        let mut taken = vec![u64::MAX; SLOTS / 64 + 2];
        taken[only_free / 64] ^= 1 << (only_free % 64);
        assert_eq!(layout::first_fit(&bucket, &taken), offset);
    }
}
