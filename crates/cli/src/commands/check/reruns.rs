//! Saves shrunk cases, and words the commands that show each failure again.

use pathgrade_course::{ShrunkCases, path_word, shell_word};
use pathgrade_harness::{Case, CaseResult, InputError, Origin, SubmissionResult, Verdict};
use pathgrade_report::{Rerun, Reruns};

use super::Check;
use crate::console;
use crate::context::Context;

pub(super) struct Commands<'a> {
    pub check: &'a Check,
    pub context: &'a Context,
    /// Those that `--case` can pick. Any other was found by exploring.
    pub cases: &'a [Case],
    pub seed: u32,
    /// A ready-built library cannot be debugged.
    pub has_source: bool,
}

impl Commands<'_> {
    /// `result` must have been cut for the student.
    /// Also gives the error, if the disk was too full for one.
    pub(super) fn save_shrunk(
        &self,
        result: &SubmissionResult,
        saved: &ShrunkCases,
    ) -> (Reruns, Option<InputError>) {
        let mut full_disk = None;
        let shown = result
            .cases
            .iter()
            .filter(|it| it.outcome.failure.is_some() && it.info.origin != Origin::Fault);
        let reruns =
            shown.map(|case| (case.info.id.clone(), self.rerun(case, saved, &mut full_disk)));
        (reruns.collect(), full_disk)
    }

    fn rerun(
        &self,
        case: &CaseResult,
        saved: &ShrunkCases,
        full_disk: &mut Option<InputError>,
    ) -> Rerun {
        let id = &case.info.id;
        // A saved case stays as it is while the student works on it.
        let minimal =
            case.outcome.minimal.as_ref().filter(|_| case.info.topic != ShrunkCases::TOPIC);
        match minimal.map(|case_file| saved.save(id, case_file)) {
            Some(Ok((id, path))) => {
                return Rerun {
                    saved_as: Some(path.display().to_string()),
                    ..self.by_id(&id, case)
                };
            }
            Some(Err(error)) if error.is_disk_full() => *full_disk = Some(error),
            Some(Err(error)) => console::note(format!("The shrunk case is not saved: {error}")),
            None => {}
        }
        match self.check.explore {
            Some(time) if self.cases.iter().all(|known| known.info.id != *id) => {
                let flags = format!("--explore={} --seed {}", time.as_secs_f64(), self.seed);
                let command = self.command("check", &flags);
                Rerun { command, play: None, debug: None, saved_as: None }
            }
            _ => self.by_id(id, case),
        }
    }

    /// `id` is that of `case`, or of its shrunk form.
    fn by_id(&self, id: &str, case: &CaseResult) -> Rerun {
        let [command, play, debug] =
            ["check", "play", "debug"].map(|verb| self.command(verb, &case_flag(id)));
        let has_run = matches!(
            case.outcome.verdict,
            Verdict::Wrong | Verdict::Crashed | Verdict::Timeout | Verdict::OutOfMemory
        );
        let debug = (self.has_source && has_run).then_some(debug);
        Rerun { command, play: Some(play), debug, saved_as: None }
    }

    fn command(&self, verb: &str, flags: &str) -> String {
        let mut words = vec![format!("pathgrade {verb}")];
        words.extend(self.check.work.path.as_deref().map(path_word));
        words.extend(self.check.work.assignment.iter().map(|id| format!("--assignment {id}")));
        words.push(flags.to_owned());
        words.join(" ") + &self.context.course_flag()
    }
}

fn case_flag(id: &str) -> String {
    format!("--case{}{}", if id.starts_with('-') { '=' } else { ' ' }, shell_word(id))
}
