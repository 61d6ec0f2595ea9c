//! Grades one submission: builds it, runs the cases and adds up the result.

use std::time::Instant;

use pathgrade_harness::{
    Assignment, Case, CaseFault, CaseResult, CompileCheck, Outcome, PinnedFaults, Points,
    Protection, Provenance, Reference, Status, SubmissionResult, Suite, Verdict, data,
};
use pathgrade_runner::{Builder, CacheSection, GraderFault, Submission};

use crate::cached_run::CachedRun;
use crate::case_runner::CaseRunner;
use crate::error::NotRun;
use crate::explore::explore;
use crate::program::Program;
use crate::shrink::shrink_failures;
use crate::{Explore, Shrinking, budget, warnings};

pub struct Grader<'a> {
    /// The course's name.
    pub course: &'a str,
    pub assignment: &'a Assignment,
    pub suite: &'a Suite,
    pub cases: &'a [Case],
    pub options: Options,
    pub builder: &'a Builder,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub compile_check: CompileCheck,
    pub shrinking: Shrinking,
    pub explore: Option<Explore>,
    pub cache_policy: CachePolicy,
    /// Whether likely bugs are looked for. That needs all of the suite's cases.
    pub names_faults: bool,
    /// Whether every visible panic gets its frames, even where that takes a second build.
    pub traces_every_panic: bool,
    /// No case starts after this. For a platform that would otherwise end the run, with no result.
    pub deadline: Option<Instant>,
}

/// What is done with the outcomes that earlier runs have cached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CachePolicy {
    #[default]
    Ignore,
    Replace,
    Reuse,
}

/// Whether the cache held the whole result, so that nothing was built or run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CacheUse {
    Miss,
    Hit,
}

/// Changes with anything in the suite that could change a mark. Stored runs hold it, so the same
/// suite must give the same one in every release.
pub fn suite_fingerprint(suite: &Suite, cases: &[Case], compile_check: CompileCheck) -> String {
    let cases =
        cases.iter().map(|Case { info, key }| (&info.id, info.max_score, key.fingerprint()));
    let is_build_only = compile_check == CompileCheck::BuildOnly;
    let of_cases =
        data::fingerprint(&(Vec::from_iter(cases), suite.limits, is_build_only, &suite.stand_ins));
    let of_cases = match suite.per_language.is_empty() {
        true => of_cases,
        false => data::fingerprint(&(of_cases, &suite.per_language)),
    };
    let Some(topic) = &suite.own_tests else { return of_cases };
    data::fingerprint(&(of_cases, topic, PinnedFaults::read(&suite.folder).ok()))
}

impl Grader<'_> {
    /// Always gives a result. `submission` is what was found, or why nothing was.
    pub fn grade(
        &self,
        student: &str,
        submission: &Result<Submission, String>,
    ) -> SubmissionResult {
        self.grade_with_cache_use(student, submission).0
    }

    pub fn grade_with_cache_use(
        &self,
        student: &str,
        submission: &Result<Submission, String>,
    ) -> (SubmissionResult, CacheUse) {
        let graded = match submission {
            Ok(submission) => CaseFault::catch("the grader", || self.recall_or_run(submission))
                .unwrap_or_else(|fault| Err(GraderFault(fault.0)))
                .map_err(NotRun::from),
            Err(why) => Err(NotRun(Status::NoSubmission, why.clone())),
        };
        let (mut result, cache_use) =
            graded.unwrap_or_else(|not_run| (self.without_running(not_run), CacheUse::Miss));
        result.student = student.to_owned();
        result.has_private_reference = self.assignment.reference == Reference::InCourse;
        if let Ok(submission) = submission
            && let Ok(binding) = submission.language().bind(self.assignment)
        {
            let notes =
                result.cases.iter_mut().flat_map(|it| [&mut it.info.about, &mut it.info.hint]);
            notes.flatten().for_each(|note| *note = binding.with_local_names(note));
            for fault in &mut result.likely_faults {
                fault.explanation = binding.with_local_names(&fault.explanation);
            }
            let warnings = warnings::of(&result, submission, &binding);
            result.warnings =
                submission.notice(self.assignment).into_iter().chain(warnings).collect();
        }
        (result, cache_use)
    }

    pub fn suite_fingerprint(&self) -> String {
        suite_fingerprint(self.suite, self.cases, self.options.compile_check)
    }

    /// Those that a submission must pass for full marks.
    pub(crate) fn scored_cases(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|it| it.info.max_score > Points::ZERO && it.info.voided.is_none())
    }

    /// A hash of all that an outcome depends on, beside its case.
    pub(crate) fn cache_key(&self, provenance: &Provenance) -> String {
        let Provenance { source, compiler, protections, .. } = provenance;
        // A course's own assignment takes this from its starter.
        let interface = format!("{:?}", self.assignment.interface);
        let Suite { limits, stand_ins, per_language, .. } = self.suite;
        let is_build_only = self.options.compile_check == CompileCheck::BuildOnly;
        let settings =
            (&self.assignment.id, interface, limits, is_build_only, stand_ins, per_language);
        data::fingerprint(&(source, compiler, protections, settings))
    }

    fn recall_or_run(
        &self,
        submission: &Submission,
    ) -> Result<(SubmissionResult, CacheUse), GraderFault> {
        let mut protections = self.builder.protections()?.clone();
        protections
            .retain(|&it| it != Protection::Chroot || submission.language().can_be_shut_in());
        let provenance = Provenance {
            source: submission.fingerprint()?,
            suite: self.suite_fingerprint(),
            pathgrade: env!("CARGO_PKG_VERSION").to_owned(),
            compiler: match submission {
                Submission::Source(source) => Some(self.builder.compiler(source.language)?),
                Submission::Library(_) => None,
            },
            protections,
        };
        let (cache, key) = (self.builder.cache(), self.cache_key(&provenance));
        let policy = self.options.cache_policy;

        let read = || cache.get::<CachedRun>(CacheSection::Outcomes, &key);
        let mut cached = (policy == CachePolicy::Reuse).then(read).flatten();
        let known = cached.as_mut().map(|cached| cached.take_outcomes(self.cases));
        let known = known.unwrap_or_else(|| vec![None; self.cases.len()]);
        let (result, cache_use) = match cached {
            Some(CachedRun { not_run: Some(why), .. }) => {
                (self.without_running(why), CacheUse::Hit)
            }
            Some(CachedRun { author, likely_faults, diagnosis_basis, .. })
                if known.iter().all(Option::is_some)
                    && diagnosis_basis == self.diagnosis_basis(known.iter().flatten()) =>
            {
                let result = self.add_up(self.cases, known.into_iter().flatten().collect());
                (SubmissionResult { author, likely_faults, ..result }, CacheUse::Hit)
            }
            _ => {
                let run = self.run(submission, known);
                let result = run.unwrap_or_else(|not_run| self.without_running(not_run));
                let basis = || self.diagnosis_basis(result.cases.iter().map(|it| &it.outcome));
                if policy != CachePolicy::Ignore
                    && let Some(run) = CachedRun::of(&result, self.cases, basis())
                {
                    cache.put(CacheSection::Outcomes, &key, &run);
                }
                (result, CacheUse::Miss)
            }
        };
        Ok((SubmissionResult { provenance: Some(provenance), ..result }, cache_use))
    }

    /// Runs the cases whose outcomes are not `known`.
    fn run(
        &self,
        submission: &Submission,
        known: Vec<Option<Outcome>>,
    ) -> Result<SubmissionResult, NotRun> {
        let program =
            Program::build(self.builder, self.assignment, self.suite, submission.clone())?;
        let mut runner = CaseRunner::start(&program, self.options.deadline)?;
        if self.options.compile_check == CompileCheck::BuildOnly
            && submission.asks_for_compile_check()
        {
            let functions = self.assignment.interface.functions.iter();
            let absent = functions.filter_map(|function| runner.absences.remove(&function.name));
            let first_line =
                "It builds. Its first line is `// compile_check`, so no case was run.".to_owned();
            let lines: Vec<String> = [first_line].into_iter().chain(absent).collect();
            return Err(NotRun(Status::BuildOnly, lines.join("\n")));
        }

        let mut outcomes = budget::run(self.cases, known, &program.limits, |case, allowance| {
            runner.attempt(case, allowance)
        });
        // Someone who runs a single case is debugging it, and wants to see what it prints.
        if let [only] = &mut outcomes[..]
            && only.output.is_empty()
        {
            only.output = runner.retire_worker();
        }
        // The mark stands without it.
        let diagnose = || self.diagnose(&mut runner, &outcomes);
        let likely_faults = CaseFault::catch("the diagnosis", diagnose).unwrap_or_default();
        let (mut cases, mut explored) = (self.cases.to_vec(), None);
        if let Some(how) = self.options.explore {
            let (tried, found) = explore(&mut runner, self.assignment, how);
            explored = Some(tried);
            for (case, outcome) in found {
                cases.push(case);
                outcomes.push(outcome);
            }
        }
        let smallest = shrink_failures(&mut runner, &cases, &mut outcomes, self.options.shrinking);
        runner.trace_panics(&cases, &mut outcomes, &smallest, self.options.traces_every_panic);
        Ok(SubmissionResult {
            author: runner.author,
            explored,
            likely_faults,
            ..self.add_up(&cases, outcomes)
        })
    }

    fn without_running(&self, NotRun(status, message): NotRun) -> SubmissionResult {
        let verdict = match status {
            Status::BuildFailed | Status::LoadFailed => Verdict::BuildFailed,
            Status::GraderError => Verdict::GraderError,
            _ => Verdict::Skipped,
        };
        let outcomes = vec![Outcome::new(verdict); self.cases.len()];
        SubmissionResult { status, message: Some(message), ..self.add_up(self.cases, outcomes) }
    }

    fn add_up(&self, cases: &[Case], outcomes: Vec<Outcome>) -> SubmissionResult {
        let cases = cases
            .iter()
            .zip(outcomes)
            .map(|(case, outcome)| CaseResult::new(case.info.clone(), outcome));
        SubmissionResult::new(&self.assignment.id, self.course, self.suite, cases.collect())
    }
}
