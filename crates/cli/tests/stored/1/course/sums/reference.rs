pub fn running(numbers: &[f64]) -> Vec<f64> {
    (1..=numbers.len()).map(|count| numbers[..count].iter().sum()).collect()
}
