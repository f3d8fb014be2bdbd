use rand_pcg::{
    Pcg32,
    rand_core::{Rng as _, SeedableRng},
};

/// The only source of chance. One seed gives the same draws on every platform.
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// A generator that starts from this seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number below `bound`, each as likely as any other to within `bound` parts in 2³².
    /// A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// True `times` in `out_of`.
    pub(crate) fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }
}
