// A module for each function, in which every item is optional. Students can read this file.

pub mod pair_with_sum {
    use pathgrade_sdk::checker::*;

    /// The function's own parameters, then the reference's answer and the student's.
    /// The student's may be anything, so look up an index with `get`.
    pub fn judge(
        numbers: &[i32],
        total: i32,
        expected: Option<(usize, usize)>,
        answer: Option<(usize, usize)>,
    ) -> Result<(), String> {
        let Some((first, second)) = answer else {
            return match expected {
                Some(pair) => Err(format!("The answer is `None`, but {pair:?} is such a pair.")),
                None => Ok(()),
            };
        };
        match (numbers.get(first), numbers.get(second)) {
            _ if first == second => Err(format!("Index {first} is used twice.")),
            (Some(a), Some(b)) if a + b == total => Ok(()),
            (Some(a), Some(b)) => Err(format!("{a} + {b} is not {total}.")),
            _ => Err(format!("{first} and {second} are not both indices of the list.")),
        }
    }

    /// Whether an input keeps the handout's promises. With this, failures are shrunk.
    pub fn valid(numbers: &[i32], total: i32) -> bool {
        numbers.iter().chain([&total]).all(|number| (-1000..=1000).contains(number))
    }

    /// The parameters of a case. Small numbers make ties and repeats likely.
    pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
        let numbers = (0..random.below(9)).map(|_| random.within(-6..=6)).collect();
        (numbers, random.within(-8..=8))
    }
}
