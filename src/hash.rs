//! The slot function, shared by `build.rs`, which fills the table, and the lookup, which reads it.
//!
//! A grid's slot is its bucket's offset plus its position in the window that starts there.

/// Found by random search: few odd numbers let every bucket fit. `tools/multiplier.rs` finds more.
const MULTIPLIER: u64 = 0xdd14_b473_b0b3_a717;

const BUCKET_BITS: u32 = 12;

/// A bucket's grids all lie within `1 << WINDOW_BITS` slots of its offset.
pub(crate) const WINDOW_BITS: u32 = 10;

/// About six grids share a bucket, and so an offset.
pub(crate) const BUCKETS: usize = 1 << BUCKET_BITS;

/// Room for the last window that `MULTIPLIER` needs, rounded up to a multiple of 32.
pub(crate) const SLOTS: usize = 25_120;

/// Where a grid's answer lies, but for its bucket's offset.
#[derive(Clone, Copy)]
pub(crate) struct Hash {
    pub(crate) bucket: usize,
    position: usize,
}

impl Hash {
    #[inline(always)]
    pub(crate) const fn of(bits: u64) -> Self {
        Self::with(MULTIPLIER, bits)
    }

    #[inline(always)]
    pub(crate) const fn with(multiplier: u64, bits: u64) -> Self {
        let product = bits.wrapping_mul(multiplier);
        // Each part is the top of a register, so it takes one shift and no mask.
        Self {
            bucket: (product >> (u64::BITS - BUCKET_BITS)) as usize,
            position: (product as u32 >> (u32::BITS - WINDOW_BITS)) as usize,
        }
    }

    #[inline(always)]
    pub(crate) const fn slot(self, offset: usize) -> usize {
        offset + self.position
    }
}
