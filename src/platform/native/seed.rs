use std::hash::{BuildHasher, RandomState};

/// An unpredictable seed, short enough to copy from paper.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
