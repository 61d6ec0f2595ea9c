use std::fmt;

/// How large an input is, in the things that a student would count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Size {
    words: String,
    is_tiny: bool,
}

impl Size {
    /// `count` of `thing`, a singular noun. Up to `tiny` of them can be worked through by hand.
    pub fn of(count: usize, thing: &str, tiny: usize) -> Self {
        Self {
            words: format!("{count} {thing}{}", if count == 1 { "" } else { "s" }),
            is_tiny: count <= tiny,
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self { words: format!("{self}, {other}"), is_tiny: self.is_tiny && other.is_tiny }
    }

    pub fn is_tiny(&self) -> bool {
        self.is_tiny
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.words)
    }
}
