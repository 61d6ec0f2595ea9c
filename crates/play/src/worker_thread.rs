//! A thread that keeps one library built and loaded, and puts questions to it in turn.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use pathgrade_engine::{Attempt, CaseRunner, NotRun, Program};
use pathgrade_harness::{AnswerKey, Status, Verdict};

/// Enough for every question of one picture. So stepping through a search runs no code again.
const REMEMBERED: usize = 32;

pub(crate) struct WorkerThread {
    jobs: Sender<Job>,
    inbox: Mutex<Receiver<Job>>,
}

struct Job {
    key: Arc<dyn AnswerKey>,
    saves: u64,
    reply: Sender<Attempt>,
}

/// The latest used comes first.
type Recent = VecDeque<(Arc<dyn AnswerKey>, Attempt)>;

impl WorkerThread {
    pub(crate) fn new() -> Self {
        let (jobs, inbox) = mpsc::channel();
        Self { jobs, inbox: Mutex::new(inbox) }
    }

    /// The code is found and built again if `saves` has grown.
    pub(crate) fn ask(&self, key: &Arc<dyn AnswerKey>, saves: u64) -> Attempt {
        let (reply, response) = mpsc::channel();
        let is_sent = !self.inbox.is_poisoned()
            && self.jobs.send(Job { key: key.clone(), saves, reply }).is_ok();
        is_sent.then(|| response.recv().ok()).flatten().unwrap_or_else(|| {
            let why = "pathgrade has a bug; its terminal says where. Start it again.";
            Attempt::failed(Verdict::GraderError, why.to_owned())
        })
    }

    /// Answers questions for as long as the program runs.
    pub(crate) fn serve<'a>(&self, build: impl Fn() -> Result<Program<'a>, NotRun>) {
        let Ok(inbox) = self.inbox.lock() else { return };
        let mut jobs = inbox.iter().peekable();
        while let Some(saves) = jobs.peek().map(|job| job.saves) {
            let program = build();
            let program = program.as_ref().map_err(Clone::clone);
            let mut runner = program.and_then(|program| CaseRunner::start(program, None));
            let mut recent = Recent::new();
            while let Some(Job { key, reply, .. }) = jobs.next_if(|job| job.saves <= saves) {
                let _ = reply.send(match &mut runner {
                    Ok(runner) => recall_or_ask(runner, &mut recent, key),
                    Err(why) => refusal(why),
                });
            }
        }
    }
}

fn recall_or_ask(runner: &mut CaseRunner, recent: &mut Recent, key: Arc<dyn AnswerKey>) -> Attempt {
    let known = recent.iter().position(|(asked, _)| asked.fingerprint() == key.fingerprint());
    let known = known.and_then(|at| recent.remove(at));
    let attempt = known.map_or_else(|| runner.ask(&*key), |(_, attempt)| attempt);
    recent.push_front((key, attempt.clone()));
    recent.truncate(REMEMBERED);
    attempt
}

/// What every question gets, until the next save.
fn refusal(NotRun(status, why): &NotRun) -> Attempt {
    let verdict = match status {
        Status::NoSubmission => Verdict::NotImplemented,
        Status::GraderError => Verdict::GraderError,
        _ => Verdict::BuildFailed,
    };
    Attempt::failed(verdict, why.clone())
}
