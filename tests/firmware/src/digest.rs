//! A short stand-in for a long list of numbers, which a small chip has no room for.

/// FNV-1a, a word at a time. Each step can be undone, so one wrong number always changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Digest(pub u32);

impl Digest {
    pub const EMPTY: Self = Self(0x811c_9dc5);

    pub fn add(&mut self, number: u32) {
        // Without the rotation, errors in high bits could cancel in pairs.
        self.0 = (self.0 ^ number).wrapping_mul(0x0100_0193).rotate_left(5);
    }
}
