//! The slot function, shared by `build.rs`, which fills the table, and the lookup, which reads it.
//!
//! A grid's slot is its bucket's offset plus its position in the window that starts there.

const BUCKET_BITS: u32 = 12;

/// A bucket's grids all lie within `1 << WINDOW_BITS` slots of its offset.
pub(crate) const WINDOW_BITS: u32 = 10;

/// About six grids share a bucket, and so an offset.
pub(crate) const BUCKETS: usize = 1 << BUCKET_BITS;

/// Room for the last window that either hash needs, rounded up to a multiple of 32.
pub(crate) const SLOTS: usize = 25_120;

/// A hash function, with its multiplier.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "a build of the library uses one of them")]
pub(crate) enum Hasher {
    Wide(u64),
    /// For processors on which multiplying in 64 bits is slow, or a library call.
    Narrow(u32),
}

/// Where a grid's answer lies, but for its bucket's offset.
#[derive(Clone, Copy)]
pub(crate) struct Hash {
    pub(crate) bucket: usize,
    position: usize,
}

impl Hasher {
    #[inline(always)]
    pub(crate) const fn hash(self, bits: u64) -> Hash {
        match self {
            Self::Wide(multiplier) => {
                let product = bits.wrapping_mul(multiplier);
                // Each part is the top of a register, so it takes one shift and no mask.
                Hash {
                    bucket: (product >> (u64::BITS - BUCKET_BITS)) as usize,
                    position: (product as u32 >> (u32::BITS - WINDOW_BITS)) as usize,
                }
            }
            Self::Narrow(multiplier) => {
                // Every cell is below 16, so two share a byte. With `|`, or on two `u32`s, some
                // builds take the word apart into bytes.
                let cells = (bits ^ (bits >> 32 << 4)) as u32;
                let top = cells.wrapping_mul(multiplier) >> (u32::BITS - BUCKET_BITS - WINDOW_BITS);
                Hash {
                    bucket: (top >> WINDOW_BITS) as usize,
                    position: (top % (1 << WINDOW_BITS)) as usize,
                }
            }
        }
    }
}

impl Hash {
    #[inline(always)]
    pub(crate) const fn slot(self, offset: usize) -> usize {
        offset + self.position
    }
}
