use std::sync::Arc;

use crate::{AnyKind, Binding, Language, Spelling, did_you_mean};

/// What the grader knows of an assignment, apart from its suite.
pub struct Assignment {
    /// Also the stem of the student's file, and the name of the suite's folder.
    pub id: &'static str,
    pub kinds: Vec<Arc<dyn AnyKind>>,
    pub functions: Vec<Function>,
    /// For the languages that it has besides Rust.
    pub bindings: Vec<Binding>,
    pub optimisation: Optimisation,
    pub reference: Reference,
}

/// Where an assignment's right answers come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference {
    /// Its kinds can answer any input, so failures are shrunk and cases generated.
    BuiltIn,
    /// From [`Self::FILE`] in its suite's folder, which students are not given.
    InCourse,
}

impl Reference {
    pub const FILE: &str = "reference.rs";
}

/// A function that the student writes.
#[derive(Clone, Copy, Debug)]
pub struct Function {
    pub name: &'static str,
    /// Shown when the student's does not fit.
    pub rust_signature: &'static str,
    /// One line of Rust that makes a `glue::Function` of the student's. It can name the SDK's
    /// `glue`, and the student's items under `student`.
    pub rust_adapter: &'static str,
}

/// How hard the compiler works on a submission. Building is most of the cost of grading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optimisation {
    /// For work that is spent mostly in the SDK, which is always optimised.
    None,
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
        self.assignments.retain(|other| other.id != assignment.id);
        self.assignments.push(assignment);
    }

    pub fn assignments(&self) -> &[Assignment] {
        &self.assignments
    }

    pub fn assignment(&self, id: &str) -> Result<&Assignment, String> {
        self.assignments.iter().find(|assignment| assignment.id == id).ok_or_else(|| {
            let known = self.assignments.iter().map(|assignment| assignment.id);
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

    /// `None` if it cannot be written in that language.
    pub fn binding(&self, language: Language) -> Option<Binding> {
        if language != Language::Rust {
            return self.bindings.iter().find(|binding| binding.language == language).cloned();
        }
        let spell = |function: &Function| Spelling {
            name: function.name,
            local: function.name,
            signature: function.rust_signature.to_owned(),
            adapter: function.rust_adapter.to_owned(),
        };
        let functions = self.functions.iter().map(spell).collect();
        Some(Binding { language, file: format!("{}.rs", self.id), functions, words: &[] })
    }

    /// As [`Self::binding`], with a sentence for a language that it lacks.
    pub fn binding_or_refusal(&self, language: Language) -> Result<Binding, String> {
        self.binding(language).ok_or_else(|| {
            format!(
                "`{}` is written in {}, and not in {language}.",
                self.id,
                Language::any_of(&self.languages())
            )
        })
    }

    pub fn languages(&self) -> Vec<Language> {
        [Language::Rust]
            .into_iter()
            .chain(self.bindings.iter().map(|binding| binding.language))
            .collect()
    }

    pub fn has_kind(&self, id: &str) -> bool {
        self.kinds.iter().any(|kind| kind.id() == id)
    }
}
