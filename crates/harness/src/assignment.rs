use std::collections::BTreeMap;
use std::sync::Arc;

use crate::interface::Interface;
use crate::{AnyKind, Dialect, Folder, did_you_mean};

/// What the grader knows of an assignment, apart from its suite.
#[derive(Clone)]
pub struct Assignment {
    /// Also the stem of the student's file, and the name of the suite's folder.
    pub id: String,
    pub kinds: Vec<Arc<dyn AnyKind>>,
    pub interface: Arc<Interface>,
    /// By the keys of their languages.
    pub dialects: BTreeMap<String, Dialect>,
    /// The names of the files in its `starter` folder, which tell a built-in one's languages.
    pub starter_files: Vec<String>,
    /// Those to which a course limits an assignment of its own, as it names them.
    pub languages: Option<Vec<String>>,
    pub optimisation: Optimisation,
    pub reference: Reference,
}

/// Where an assignment's right answers come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    /// It is part of pathgrade, and public.
    BuiltIn,
    /// From [`Self::FILE`] in its suite's folder, which students are not given.
    InCourse,
    /// The same, but a handout has it too.
    Published,
}

impl Reference {
    pub const FILE: &str = "reference.rs";
}

/// How hard the compiler works on a submission. Building is most of the cost of grading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optimisation {
    /// For work that is spent mostly in the SDK, which is always optimised.
    None,
    /// Builds about as fast as `None`, and runs plain loops about as fast as `Basic`.
    Light,
    Basic,
}

/// The assignments that a program can grade.
pub struct Registry {
    assignments: Vec<Assignment>,
}

impl Registry {
    pub fn new(assignments: Vec<Assignment>) -> Self {
        Self { assignments }
    }

    /// It takes the place of any of the same id, so a new built-in one breaks no course.
    pub fn add(&mut self, assignment: Assignment) {
        self.remove(&assignment.id);
        self.assignments.push(assignment);
    }

    pub fn remove(&mut self, id: &str) {
        self.assignments.retain(|other| other.id != id);
    }

    pub fn assignments(&self) -> &[Assignment] {
        &self.assignments
    }

    pub fn assignment(&self, id: &str) -> Result<&Assignment, String> {
        self.assignments.iter().find(|assignment| assignment.id == id).ok_or_else(|| {
            let known = self.assignments.iter().map(|assignment| &*assignment.id);
            format!("unknown assignment `{id}`; {}", did_you_mean(id, known))
        })
    }

    pub fn kind(&self, id: &str) -> Result<&Arc<dyn AnyKind>, String> {
        let kinds = || self.assignments.iter().flat_map(|assignment| &assignment.kinds);
        kinds().find(|kind| kind.id() == id).ok_or_else(|| {
            format!("unknown kind `{id}`; {}", did_you_mean(id, kinds().map(|kind| kind.id())))
        })
    }
}

impl Assignment {
    /// One whose reference is built in, and which has no dialect. `folder` has its starters.
    pub fn new(
        id: &str,
        folder: &Folder,
        interface: Interface,
        kinds: Vec<Arc<dyn AnyKind>>,
    ) -> Self {
        let starters = folder.join("starter").files_under("");
        Self {
            id: id.to_owned(),
            kinds,
            interface: interface.into(),
            dialects: BTreeMap::new(),
            starter_files: starters.iter().map(|name| name.to_string_lossy().into()).collect(),
            languages: None,
            optimisation: Optimisation::Basic,
            reference: Reference::BuiltIn,
        }
    }

    /// An id names files, a Cargo package and a page beside `index.html`.
    pub fn check_id(id: &str) -> Result<(), String> {
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
        if id.starts_with(|c: char| c.is_ascii_lowercase())
            && id.chars().all(is_plain)
            && id != "index"
        {
            return Ok(());
        }
        Err(format!(
            "`{id}` cannot name an assignment: use a to z, and then also digits, `-` and `_`, \
             and not `index`"
        ))
    }

    pub fn is_built_in(&self) -> bool {
        self.reference == Reference::BuiltIn
    }

    pub fn has_generator(&self) -> bool {
        self.kinds.iter().any(|kind| kind.newest_generator() > 0)
    }

    pub fn has_kind(&self, id: &str) -> bool {
        self.kinds.iter().any(|kind| kind.id() == id)
    }
}
