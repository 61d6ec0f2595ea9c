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
    pub holds: bool,
    pub score: Option<String>,
    pub detail: String,
}

impl Verification {
    pub fn failures(&self) -> usize {
        self.findings.iter().filter(|finding| !finding.holds).count()
    }
}
