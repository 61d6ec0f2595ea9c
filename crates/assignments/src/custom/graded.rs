//! One entry of `assignment.yaml`, with the course's code that serves it.

use std::collections::BTreeMap;
use std::sync::Arc;

use pathgrade_harness::interface::Shape;
use pathgrade_harness::yaml::Tree;
use pathgrade_harness::{CaseFault, Flaw, Replies};

use super::checker::{Checker, Part};
use super::compare::Tolerance;
use super::reference::CourseReference;
use super::signature::{Arguments, Signature};
use super::value::Origin;

/// A function, or a type with its operations.
pub(super) struct Graded {
    /// That of its kind of case.
    pub id: String,
    pub rule: String,
    pub signature: Signature,
    pub tolerance: Tolerance,
    pub checker: Option<Arc<Checker>>,
    /// `None` where it is private.
    pub reference: Option<Arc<CourseReference>>,
    /// The fingerprint of the assignment's, if it has any. An adapter shapes the answer that is judged.
    pub dialects: Option<String>,
    /// By the name of a parameter, or of the function for its answer.
    pub units: BTreeMap<String, String>,
    /// What its judge takes in place of the reference's answer, if anything.
    pub facts: Option<StaffFacts>,
}

pub(super) struct StaffFacts {
    /// The function of the reference that works them out.
    pub function: String,
    pub shape: Shape,
}

impl Graded {
    pub(super) fn has(&self, part: Part) -> bool {
        self.checker.as_ref().is_some_and(|checker| checker.has(&self.signature.name, part))
    }

    /// `None` if there is no such part.
    pub(super) fn ask_checker(
        &self,
        part: Part,
        arguments: Vec<Tree>,
    ) -> Result<Option<Tree>, CaseFault> {
        self.checker.as_ref().map_or(Ok(None), |it| it.call(&self.signature.name, part, arguments))
    }

    /// The key of a snapshot that has what a judge takes as `expected`, and its type.
    pub(super) fn expected(&self) -> (&'static str, &Shape) {
        self.facts.as_ref().map_or(("answer", &self.signature.answer), |it| ("facts", &it.shape))
    }

    /// With its calls of each callback.
    pub(super) fn answer_of(
        &self,
        reference: &CourseReference,
        arguments: &Arguments,
    ) -> Result<(Tree, Vec<Tree>), CaseFault> {
        let Replies { answers, asked } = reference.replies(&self.signature.calls(arguments))?;
        let answer = self.signature.answer_in(arguments, answers);
        let calls = self.calls_in(asked).map_err(unreadable)?;
        Ok((in_normal_form(&self.signature.answer, &answer)?, calls))
    }

    pub(super) fn expected_of(
        &self,
        reference: &CourseReference,
        arguments: &Arguments,
    ) -> Result<Tree, CaseFault> {
        let Some(StaffFacts { function, shape }) = &self.facts else {
            return Ok(self.answer_of(reference, arguments)?.0);
        };
        let mut calls = self.signature.calls(arguments);
        calls.iter_mut().for_each(|call| call.function.clone_from(function));
        in_normal_form(shape, &reference.replies(&calls)?.answers.pop().unwrap_or_default())
    }
}

fn in_normal_form(shape: &Shape, value: &Tree) -> Result<Tree, CaseFault> {
    Origin::Answer.read(shape, value).map_err(unreadable)
}

fn unreadable(flaw: Flaw) -> CaseFault {
    CaseFault(format!("the reference's answer cannot be read: {}", flaw.cause))
}
