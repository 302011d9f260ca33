//! Both hashes find every answer. A build uses only one, so this lays out the table for each.

#[path = "../src/hash.rs"]
mod hash;
#[path = "../codegen/layout.rs"]
mod layout;
mod oracle;

use hash::Hasher;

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
fn each_hash_finds_every_grids_answer() {
    let solved = oracle::breadth_first(oracle::EVEN);
    let bits =
        |rows: &oracle::Rows| u64::from_le_bytes(*rows.as_flattened().first_chunk().unwrap());
    let grids = Vec::from_iter(solved.keys().map(bits));
    let answers = Vec::from_iter(solved.into_values());

    for hasher in [Some("32"), Some("64")].map(|width| layout::hasher_for(width, None)) {
        let offsets = layout::offsets(hasher, &grids).expect("every bucket fits");
        let slots = layout::fill(hasher, &offsets, &grids, &answers);
        for (&bits, &answer) in grids.iter().zip(&answers) {
            let hash = hasher.hash(bits);
            assert_eq!(slots[hash.slot(offsets[hash.bucket])], answer, "{hasher:?} on {bits:#x}");
        }
    }
}
