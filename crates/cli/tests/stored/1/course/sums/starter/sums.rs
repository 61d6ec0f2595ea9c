pub fn running(numbers: &[f64]) -> Vec<f64> {
    todo!()
}
