//! Checks the `expected` that a case states, against the reference or by the judge.

use pathgrade_harness::yaml::Tree;
use pathgrade_harness::{CaseFault, Flaw, Mistake};
use serde_json::json;

use super::checker::Part;
use super::graded::Graded;
use super::reference::CourseReference;
use super::signature::{Arguments, EXPECTED};

impl Graded {
    /// What the reference gives as `expected`, unless that disagrees with what the case states.
    pub(super) fn expected_held_to(
        &self,
        stated: Option<&Tree>,
        reference: &CourseReference,
        arguments: &Arguments,
    ) -> Result<Tree, CaseFault> {
        let (expected, disagreement) = match stated {
            Some(stated) if self.judges_stated_answers() => {
                let (answer, calls) = self.answer_of(reference, arguments)?;
                let why = self.judged_disagreement(arguments, stated, (&answer, calls))?;
                (answer, why)
            }
            _ => {
                let expected = self.expected_of(reference, arguments)?;
                let advice = "Mend the one that is wrong. If both are right, write a checker.";
                let differs = |it| self.difference(self.expected().1, it, &expected);
                let why = stated.and_then(differs);
                (expected, why.map(|it| format!("{} {advice}", it.message)))
            }
        };
        if let Some(why) = disagreement {
            return Err(CaseFault(format!("it disagrees with `{EXPECTED}`: {why}")));
        }
        Ok(expected)
    }

    /// Otherwise there is no judge, or a case's `expected` has facts and no answer.
    fn judges_stated_answers(&self) -> bool {
        self.facts.is_none() && self.has(Part::Judge)
    }

    /// Without the reference, only the judge can tell that a student's `expected` is wrong. If the
    /// judge itself fails, the case's verdict will say so.
    pub(super) fn check_stated(
        &self,
        stated: Option<&Tree>,
        arguments: &Arguments,
    ) -> Result<(), Flaw> {
        // A stated answer comes with no calls of a callback, and a judge may demand some.
        let is_checked = self.reference.is_none()
            && self.judges_stated_answers()
            && self.signature.callbacks().is_empty();
        let stated = stated.filter(|_| is_checked);
        let mistake = stated.and_then(|it| self.mistake(arguments, it, it, vec![]).ok()?);
        mistake.map_or(Ok(()), |it| {
            let cause = format!("`{EXPECTED}` is not a right answer: {}", it.message);
            Err(Flaw::new(cause).within(EXPECTED))
        })
    }

    /// Each of the two answers must pass where the other is taken as right.
    fn judged_disagreement(
        &self,
        arguments: &Arguments,
        stated: &Tree,
        (answer, calls): (&Tree, Vec<Tree>),
    ) -> Result<Option<String>, CaseFault> {
        let told = |whose, it: Mistake| format!("the judge rejects {whose}: {}", it.message);
        let no_calls = vec![json!([]); calls.len()];
        if let Some(mistake) = self.mistake(arguments, stated, answer, calls)? {
            return Ok(Some(told("the reference's answer", mistake)));
        }
        let without_calls = |given| self.mistake(arguments, answer, given, no_calls.clone());
        let demands_calls = !no_calls.is_empty() && !matches!(without_calls(answer), Ok(None));
        let mistake = if demands_calls { None } else { without_calls(stated)? };
        Ok(mistake.map(|it| told("the case's `expected`", it)))
    }
}
