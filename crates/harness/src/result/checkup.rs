/// What `doctor` found.
#[derive(Debug)]
pub struct Checkup {
    pub items: Vec<Facility>,
    /// Those in which a submission was built and run, such as `Rust or C`.
    pub languages: Option<String>,
    pub is_contained: bool,
}

/// A tool or a protection.
#[derive(Debug)]
pub struct Facility {
    pub name: String,
    pub state: Presence,
}

#[derive(Debug)]
pub enum Presence {
    /// With its version, its place or its effect.
    Present(String),
    /// With what to do about it.
    Missing(String),
    /// With the reason.
    NotNeeded(String),
}
