//! Vectors of a byte for each grid of a block.

use crate::formula::generic::Stones;

/// What validation needs, beside the formula.
pub(super) trait Vector: Stones {
    /// Unsigned.
    fn saturating_add(self, other: Self) -> Self;

    /// All ones in each lane where the two are equal, and zero elsewhere.
    fn equals(self, other: Self) -> Self;

    fn and(self, other: Self) -> Self;
}

/// Defines `Lanes`, from a vector type and an intrinsic for each method.
///
/// Its field is private to a module of its own. So only an `unsafe fn` makes the first value, and
/// to hold one proves that the processor has these instructions.
macro_rules! lanes {
    ($vector:ty, add: $add:ident, sub: $sub:ident, larger: $larger:ident, excess: $excess:ident,
        $($method:ident: $intrinsic:ident,)*) => {
        use sealed::Lanes;

        mod sealed {
            use super::*;

            #[derive(Clone, Copy)]
            pub(super) struct Lanes($vector);

            impl Lanes {
                /// # Safety
                ///
                /// The processor must have the kernel's instructions.
                #[inline(always)]
                pub(super) unsafe fn new(vector: $vector) -> Self {
                    Self(vector)
                }

                /// # Safety
                ///
                /// As for `new`.
                #[inline(always)]
                pub(super) unsafe fn nine([a, b, c, d, e, f, g, h, i]: [$vector; 9]) -> [Self; 9] {
                    [Self(a), Self(b), Self(c), Self(d), Self(e), Self(f), Self(g), Self(h), Self(i)]
                }

                #[inline(always)]
                pub(super) fn get(self) -> $vector {
                    self.0
                }
            }

            impl core::ops::Add for Lanes {
                type Output = Self;
                lanes!(add = $add);
            }

            impl core::ops::Sub for Lanes {
                type Output = Self;
                lanes!(sub = $sub);
            }

            impl $crate::formula::generic::Stones for Lanes {
                lanes!(larger = $larger);
                lanes!(excess = $excess);
            }

            impl $crate::batch::kernel::lanes::Vector for Lanes {
                $(lanes!($method = $intrinsic);)*
            }
        }
    };
    ($method:ident = $intrinsic:ident) => {
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: `self` proves that the processor has this instruction.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    };
}

pub(super) use lanes;
