//! Marks the cases that students write, by the share of the pinned faults that those catch.

mod admission;
mod pinning;
mod trial;

use std::sync::OnceLock;

use pathgrade_harness::{
    CaseInfo, CaseResult, Failure, InputError, Origin, Outcome, OwnTests, PinnedFaults, Points,
    Status, SubmissionResult, Verdict, Visibility, data,
};
use pathgrade_runner::{CacheSection, GraderFault, TextFile};
use serde::{Deserialize, Serialize};

use self::admission::Admission;
pub use self::pinning::pin_faults;
use self::trial::Trial;
use crate::{CachePolicy, Grader};

const MOST_REMARKS: usize = 10;
const RULE: &str = "Your own cases catch each faulty solution that the course knows.";

/// One serves a whole class, so that each fault is built once.
pub struct TestMarker<'a> {
    grader: &'a Grader<'a>,
    topic: &'a OwnTests,
    /// `None` in a handout whose faults are private.
    pinned: Option<PinnedFaults>,
    admission: Admission,
    trial: OnceLock<Result<Trial<'a>, GraderFault>>,
    /// Changes with all but the student's files.
    basis: String,
}

#[derive(Default, Serialize, Deserialize)]
struct Catch {
    /// For each fault.
    is_caught: Vec<bool>,
    counted: usize,
    /// Why cases do not count.
    remarks: Vec<String>,
}

impl<'a> TestMarker<'a> {
    /// `None` if the suite has no such topic. The `grader` must have all of the suite's cases.
    pub fn new(grader: &'a Grader<'a>, is_handout: bool) -> Result<Option<Self>, InputError> {
        let Some(topic) = &grader.suite.own_tests else { return Ok(None) };
        let pinned = match is_handout {
            true => pinning::public(grader, topic)?,
            false => Some(pinning::current(grader, topic)?),
        };
        let admission = Admission::new(grader);
        let basis = data::fingerprint(&(grader.suite_fingerprint(), &pinned, &admission.basis));
        Ok(Some(Self { grader, topic, pinned, admission, trial: OnceLock::new(), basis }))
    }

    /// Adds the topic to `result`, whether or not the student's own code builds.
    pub fn mark(&self, files: &[TextFile], result: &mut SubmissionResult) {
        let OwnTests { title, points, .. } = self.topic;
        let Some(pinned) = &self.pinned else {
            let mut remarks = Vec::new();
            let cases = self.admission.read(files, &mut remarks);
            result.warnings.extend(first_few(remarks));
            result.warnings.push(format!(
                "Of your own cases, {} can count for \"{title}\". Its {points} points are given only when you hand them in.",
                cases.len().min(self.topic.settings.at_most.get())
            ));
            return;
        };
        let files = if result.status == Status::BuildOnly { &[] } else { files };
        if files.is_empty() && result.status == Status::Graded {
            result.warnings.push(format!(
                "No file of cases came with the code, so \"{title}\" earns nothing."
            ));
        }
        let outcomes = match self.recall_or_run(files, pinned) {
            Ok(catch) => {
                result.warnings.extend(first_few(catch.remarks.clone()));
                self.outcomes(&catch, pinned)
            }
            Err(fault) => vec![Outcome::failed(Verdict::GraderError, fault.0); pinned.faults.len()],
        };
        let shares = points.share(&vec![Points::from(1); outcomes.len()]);
        let case = |(number, (outcome, share))| CaseResult::new(self.info(number, share), outcome);
        let cases = Vec::from_iter((1..).zip(outcomes.into_iter().zip(shares)).map(case));
        let earned: Points = cases.iter().map(|case| case.score).sum();
        if result.status != Status::Graded && earned > Points::ZERO {
            result.warnings.push(format!("Your own cases earn {earned} of their {points} points."));
        }
        result.add_topic(self.grader.suite, cases);
    }

    /// Whether the pinned cases still earn full marks, and what they catch.
    pub(crate) fn prove(&self) -> Result<(bool, String), GraderFault> {
        let Some(pinned) = &self.pinned else {
            return Ok((false, "no faults are pinned".to_owned()));
        };
        let files = [("the proof".to_owned(), pinned.proof.clone())];
        let Catch { is_caught, counted, remarks } = self.run(&files, pinned)?;
        let (caught, all) = (is_caught.iter().filter(|&&it| it).count(), is_caught.len());
        let detail = format!("{counted} cases catch {caught} of the {all} pinned faults");
        Ok((caught == all, [detail].into_iter().chain(remarks).collect::<Vec<_>>().join(". ")))
    }

    fn recall_or_run(
        &self,
        files: &[TextFile],
        pinned: &PinnedFaults,
    ) -> Result<Catch, GraderFault> {
        let (cache, key) = (self.grader.builder.cache(), ("own cases", &self.basis, files));
        let policy = self.grader.options.cache_policy;
        let read = || cache.get(CacheSection::Outcomes, &key);
        if let Some(known) = (policy == CachePolicy::Reuse).then(read).flatten() {
            return Ok(known);
        }
        let catch = self.run(files, pinned)?;
        if policy != CachePolicy::Ignore {
            cache.put(CacheSection::Outcomes, &key, &catch);
        }
        Ok(catch)
    }

    fn run(&self, files: &[TextFile], pinned: &PinnedFaults) -> Result<Catch, GraderFault> {
        let mut remarks = Vec::new();
        let written = self.admission.read(files, &mut remarks);
        let mut cases = admission::with_answers(written, &mut remarks);
        if cases.is_empty() {
            return Ok(Catch { is_caught: vec![false; pinned.faults.len()], counted: 0, remarks });
        }
        let trial = self
            .trial
            .get_or_init(|| Trial::build(self.grader, pinned))
            .as_ref()
            .map_err(Clone::clone)?;
        for unfair in trial.remove_unfair(&mut cases)? {
            remarks.push(format!("{} does not count: a right solution fails it.", unfair.info.id));
        }
        let most = self.topic.settings.at_most.get();
        for surplus in cases.split_off(most.min(cases.len())) {
            remarks.push(format!("{} does not count: only the first {most} do.", surplus.info.id));
        }
        Ok(Catch { is_caught: trial.caught(&cases)?, counted: cases.len(), remarks })
    }

    /// The first fault that is missed has the hint.
    fn outcomes(&self, catch: &Catch, pinned: &PinnedFaults) -> Vec<Outcome> {
        let missed = Vec::from_iter(
            pinned.faults.iter().zip(&catch.is_caught).filter(|(_, is_caught)| !**is_caught),
        );
        let hint = missed.iter().find_map(|(fault, _)| fault.explanation.as_deref());
        let hint = hint.filter(|_| self.grader.suite.tells_likely_faults);
        let hint =
            hint.map(|text| format!(" The author of one would be told: \"{}\"", text.trim()));
        let mut summary = Some(format!(
            "Of {} faulty solutions, {} pass all your cases. Cases that count: {}, of at most {}.{}",
            pinned.faults.len(),
            missed.len(),
            catch.counted,
            self.topic.settings.at_most,
            hint.unwrap_or_default()
        ));
        let outcome = |&is_caught: &bool| {
            if is_caught {
                return Outcome::new(Verdict::Passed);
            }
            let message = summary
                .take()
                .unwrap_or("Another faulty solution passes all your cases.".to_owned());
            Outcome::of(
                Verdict::Wrong,
                Failure { message, rule: Some(RULE.to_owned()), ..Failure::default() },
            )
        };
        catch.is_caught.iter().map(outcome).collect()
    }

    fn info(&self, number: usize, max_score: Points) -> CaseInfo {
        CaseInfo {
            id: format!("{}/fault-{number}", self.topic.name),
            topic: self.topic.name.clone(),
            origin: Origin::Fault,
            visibility: Visibility::Visible,
            max_score,
            about: None,
            hint: None,
            voided: None,
        }
    }
}

fn first_few(mut remarks: Vec<String>) -> Vec<String> {
    if let Some(more @ 2..) = remarks.len().checked_sub(MOST_REMARKS - 1) {
        remarks.splice(MOST_REMARKS - 1.., [format!("{more} more cases do not count.")]);
    }
    remarks
}
