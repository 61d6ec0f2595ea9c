//! Makes a list of a student's calls short enough to read, however deep a recursion went.

const INNERMOST: usize = 30;
const OUTERMOST: usize = 10;
const LONGEST_FRAME: usize = 200;

pub(crate) fn shortened(frames: &[String]) -> Vec<String> {
    let shown = |run: &[String]| match run.len() {
        1 => format!("{:.LONGEST_FRAME$}", run[0]),
        times => format!("{:.LONGEST_FRAME$} ({times} times)", run[0]),
    };
    let runs: Vec<&[String]> = frames.chunk_by(|one, next| one == next).collect();
    let (inner, rest) = runs.split_at(runs.len().min(INNERMOST));
    let (middle, outer) = rest.split_at(rest.len().saturating_sub(OUTERMOST));
    let left_out: usize = middle.iter().map(|run| run.len()).sum();
    let gap = (left_out > 0).then(|| format!("... and {left_out} more ..."));
    inner.iter().copied().map(shown).chain(gap).chain(outer.iter().copied().map(shown)).collect()
}

#[cfg(test)]
mod tests {
    use super::shortened;

    #[test]
    fn a_recursion_is_counted_and_a_long_list_keeps_both_ends() {
        assert_eq!(shortened(&["a", "b", "b", "c"].map(String::from)), ["a", "b (2 times)", "c"]);
        let long = shortened(&Vec::from_iter((0..100).map(|depth| depth.to_string())));
        assert_eq!(long[29..32], ["29", "... and 60 more ...", "90"]);
        assert_eq!(long.len(), 41);
    }
}
