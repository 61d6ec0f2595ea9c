// HANDOUT.md has the rules; `pathgrade check` tells you how you are doing.

#![allow(unused_variables)]

pub const AUTHOR: &str = "Your Name";

/// The indices of two numbers that add up to `total`, if there are any.
pub fn pair_with_sum(numbers: &[i32], total: i32) -> Option<(usize, usize)> {
    todo!()
}
