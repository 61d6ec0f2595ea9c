use derive_more::Display;

/// How large an input is, in the things that a student would count.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[display("{words}")]
pub struct Size {
    words: String,
    counts: Vec<usize>,
    is_tiny: bool,
}

impl Size {
    /// `count` of `thing`, a singular noun. Up to `tiny` of them can be worked through by hand.
    pub fn of(count: usize, thing: &str, tiny: usize) -> Self {
        Self {
            words: format!("{count} {thing}{}", if count == 1 { "" } else { "s" }),
            counts: vec![count],
            is_tiny: count <= tiny,
        }
    }

    pub fn and(self, other: Self) -> Self {
        let (words, is_tiny) = (format!("{self}, {other}"), self.is_tiny && other.is_tiny);
        Self { words, counts: [self.counts, other.counts].concat(), is_tiny }
    }

    /// Whether each of its counts is matched by one of `others`, which are of the same kind.
    pub fn is_within(&self, others: &[Self]) -> bool {
        let is_matched = |(at, count)| others.iter().any(|it| it.counts.get(at) >= Some(count));
        self.is_tiny || self.counts.iter().enumerate().all(is_matched)
    }

    pub fn is_tiny(&self) -> bool {
        self.is_tiny
    }
}
