//! The random numbers behind generated cases. The sequence is fixed for good: changing it, or the
//! order of a generator's draws, would change the marks of courses that are under way.

pub use pathgrade_sdk::checker::Random;
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::data;

/// Goes through a hash, so no case tells anything of the secret or of another case.
pub fn random_from(parts: &impl Serialize) -> Random {
    let hash = Sha256::digest(data::encode(parts));
    Random::new(hash[..8].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_sequence_is_the_published_one() {
        let mut random = super::Random::new(0);
        assert_eq!([random.bits(), random.bits()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }
}
