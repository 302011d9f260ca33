//! Both hashes find every answer. A build uses only one, so this lays out the table for each.

#[path = "../src/hash.rs"]
mod hash;
#[path = "../build/layout.rs"]
mod layout;
mod oracle;

use hash::Hasher;

#[test]
fn pointer_width_chooses_the_hash() {
    for (width, narrow) in
        [(Some("16"), true), (Some("32"), true), (Some("64"), false), (None, false)]
    {
        assert_eq!(matches!(layout::hasher_for(width), Hasher::Narrow(_)), narrow, "{width:?}");
    }
}

#[test]
fn each_hash_finds_every_grids_answer() {
    let solved = oracle::breadth_first(oracle::EVEN);
    let bits =
        |rows: &oracle::Rows| u64::from_le_bytes(*rows.as_flattened().first_chunk().unwrap());
    let grids = Vec::from_iter(solved.keys().map(bits));
    let answers = Vec::from_iter(solved.into_values());

    for hasher in [Some("32"), Some("64")].map(layout::hasher_for) {
        let offsets = layout::offsets(hasher, &grids).expect("every bucket fits");
        let slots = layout::fill(hasher, &offsets, &grids, &answers);
        for (&bits, &answer) in grids.iter().zip(&answers) {
            let hash = hasher.hash(bits);
            assert_eq!(slots[hash.slot(offsets[hash.bucket])], answer, "{hasher:?} on {bits:#x}");
        }
    }
}
