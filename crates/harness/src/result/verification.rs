/// What `verify` found out about one suite.
#[derive(Clone, Debug)]
pub struct Verification {
    pub assignment: String,
    pub findings: Vec<Finding>,
    /// The ids of cases that have the same input. They are no failure.
    pub duplicates: Vec<Vec<String>>,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub subject: String,
    pub standing: Standing,
    pub score: Option<String>,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Holds,
    /// The suite misses a fault that is newer than it.
    Outdated,
    /// No mark is wrong for it, though one may be withheld.
    Warning,
    Failed,
}

impl Standing {
    pub fn of(holds: bool) -> Self {
        if holds { Self::Holds } else { Self::Failed }
    }
}

impl Verification {
    pub fn count(&self, standing: Standing) -> usize {
        self.findings.iter().filter(|finding| finding.standing == standing).count()
    }
}
