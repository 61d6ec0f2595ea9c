// Your solution. Students do not get it.

pub fn pair_with_sum(numbers: &[i32], total: i32) -> Option<(usize, usize)> {
    for second in 0..numbers.len() {
        for first in 0..second {
            if numbers[first] + numbers[second] == total {
                return Some((first, second));
            }
        }
    }
    None
}
