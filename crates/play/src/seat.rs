//! A thread that keeps one library built and loaded, and puts questions to it in turn.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use pathgrade_engine::{Live, Response};
use pathgrade_harness::{AnswerKey, Assignment, Language, Outcome, Suite, Verdict};
use pathgrade_runner::{BuildError, Builder, Built, Detail, StartError, Submission};

/// Enough for every question of one picture. So stepping through a search runs no code again.
const REMEMBERED: usize = 32;

pub(crate) struct Seat {
    jobs: Sender<Job>,
    inbox: Mutex<Receiver<Job>>,
}

/// A submission, and what it takes to build it.
pub(crate) struct Work<'a> {
    pub builder: &'a Builder,
    pub assignment: &'a Assignment,
    pub suite: &'a Suite,
    pub submission: Submission,
}

struct Job {
    key: Arc<dyn AnswerKey>,
    saves: u64,
    reply: Sender<Response>,
}

/// What every question gets, until the next save.
type Obstacle = Box<Outcome>;

impl Seat {
    pub(crate) fn new() -> Self {
        let (jobs, inbox) = mpsc::channel();
        Self { jobs, inbox: Mutex::new(inbox) }
    }

    /// The code is found and built again if `saves` has grown.
    pub(crate) fn ask(&self, key: &Arc<dyn AnswerKey>, saves: u64) -> Response {
        let (reply, response) = mpsc::channel();
        let is_sent = !self.inbox.is_poisoned()
            && self.jobs.send(Job { key: key.clone(), saves, reply }).is_ok();
        is_sent.then(|| response.recv().ok()).flatten().unwrap_or_else(|| {
            let why = "pathgrade has a bug; its terminal says where. Start it again.";
            Outcome::failed(Verdict::GraderError, why).into()
        })
    }

    /// Answers questions for as long as the program runs.
    pub(crate) fn attend<'a>(&self, find: impl Fn() -> Result<Work<'a>, Obstacle>) {
        let Ok(inbox) = self.inbox.lock() else { return };
        let (mut waiting, mut detail) = (inbox.recv().ok(), Detail::Lean);
        while let Some(first) = waiting.take() {
            let work = find();
            let is_rust = work.as_ref().is_ok_and(|work| work.is_rust());
            let built = work.and_then(|work| Ok((work.build(detail)?, work.suite)));
            let live = built.as_ref().map_err(Clone::clone).and_then(|(it, suite)| load(it, suite));
            let mut loaded = Loaded { live, recent: VecDeque::new() };
            let saves = first.saves;
            for job in [first].into_iter().chain(&*inbox) {
                if job.saves > saves {
                    (waiting, detail) = (Some(job), Detail::Lean);
                    break;
                }
                let response = loaded.answer(&job.key);
                if response.is_untraced && is_rust && detail == Detail::Lean {
                    (waiting, detail) = (Some(job), Detail::LineTables);
                    break;
                }
                let _ = job.reply.send(response);
            }
        }
    }
}

impl Work<'_> {
    fn is_rust(&self) -> bool {
        matches!(&self.submission, Submission::Source(source) if source.language == Language::Rust)
    }

    fn build(&self, detail: Detail) -> Result<Built, Obstacle> {
        let built = self.builder.build(&self.submission, self.assignment, self.suite, detail);
        built.map_err(|error| match error {
            BuildError::Rejected(words) | BuildError::StandInMissing(words) => {
                Outcome::failed(Verdict::BuildFailed, words).into()
            }
            BuildError::Fault(fault) => Outcome::failed(Verdict::GraderError, fault.0).into(),
        })
    }
}

fn load<'a>(built: &'a Built, suite: &'a Suite) -> Result<Live<'a>, Obstacle> {
    Live::start(built, &suite.limits).map_err(|error| match error {
        StartError::Unusable(why) => Outcome::failed(Verdict::BuildFailed, why).into(),
        StartError::Fault(fault) => Outcome::failed(Verdict::GraderError, fault.0).into(),
    })
}

struct Loaded<'a> {
    live: Result<Live<'a>, Obstacle>,
    /// The latest used comes first.
    recent: VecDeque<(Arc<dyn AnswerKey>, Response)>,
}

impl Loaded<'_> {
    fn answer(&mut self, key: &Arc<dyn AnswerKey>) -> Response {
        let live = match &mut self.live {
            Ok(live) => live,
            Err(obstacle) => return Outcome::clone(obstacle).into(),
        };
        let question = key.question();
        let known = self.recent.iter().position(|(asked, _)| {
            let asked = asked.question();
            asked.kind() == question.kind() && asked.encoded() == question.encoded()
        });
        let known = known.and_then(|at| self.recent.remove(at));
        let response = known.map_or_else(|| live.ask(&**key), |(_, response)| response);
        self.recent.push_front((key.clone(), response.clone()));
        self.recent.truncate(REMEMBERED);
        response
    }
}
