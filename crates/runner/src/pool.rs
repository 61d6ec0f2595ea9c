//! Workers for a course's own code. No submission ever shares one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use pathgrade_harness::{
    Assignment, CallFailure, Callable, CodeFailure, CourseCode, Folder, PLAIN_CALLS, PlainCall,
    Replies, Suite, data,
};

use crate::{
    Allowance, BuildError, Builder, Built, Detail, Language, Source, StartError, Stop, Submission,
    Worker,
};

/// A function that has hung this often, and has never answered, is not waited for again.
const MOST_HANGS: usize = 3;

pub struct Pool {
    /// The assignment's, whose suite has the limits.
    folder: Folder,
    code: CourseCode,
    idle: Mutex<Vec<Worker>>,
    ready: OnceLock<Result<Ready, CodeFailure>>,
    /// By function. `None` once it has answered.
    hangs: Mutex<HashMap<String, Option<usize>>>,
}

struct Ready {
    built: Arc<Built>,
    suite: Suite,
    _builder: Arc<Builder>,
}

impl Pool {
    pub fn new(folder: Folder, code: CourseCode) -> Self {
        Self {
            folder,
            code,
            ready: OnceLock::new(),
            idle: Mutex::default(),
            hangs: Mutex::default(),
        }
    }

    fn build(&self) -> Result<Ready, CodeFailure> {
        let CourseCode { files, root, main, interface, .. } = &self.code;
        let (files, root, main) = (files.clone(), root.clone(), main.clone());
        let source =
            Submission::Source(Source { language: Language::declaring(), files, root, main });
        let assignment = Assignment::new("course", &Folder::empty(), interface.clone(), Vec::new());
        let (builder, suite) =
            (Builder::from_environment(), Suite::without_topics(self.folder.clone()));
        match builder.build(&source, &assignment, &suite, Detail::Lean) {
            Ok(built) => Ok(Ready { built, suite, _builder: builder }),
            Err(BuildError::Fault(fault)) => Err(CodeFailure::Grader(fault.0)),
            Err(rejected) => Err(CodeFailure::NotBuilt(rejected.to_string())),
        }
    }
}

impl Callable for Pool {
    fn call(&self, calls: &[PlainCall]) -> Result<Replies, CodeFailure> {
        let ready = self.ready.get_or_init(|| self.build()).as_ref().map_err(Clone::clone)?;
        let function = calls.last().map(|call| call.function.clone()).unwrap_or_default();
        if lock(&self.hangs).get(&function) >= Some(&Some(MOST_HANGS)) {
            return Err(ready.explain(Stop::OutOfCpuTime));
        }
        let (limits, request) = (&ready.suite.limits, data::encode(calls));
        let allowance = Allowance { cpu: limits.cpu, wall: limits.wall };
        let used = lock(&self.idle).pop();
        let mut is_used = used.is_some();
        let mut worker = used.map_or_else(|| ready.start(), Ok)?;
        let answered = loop {
            match worker.ask_in_bytes(PLAIN_CALLS, &request, allowance) {
                Ok(answered) => break answered,
                Err(stop @ (Stop::OutOfCpuTime | Stop::OutOfWallTime)) => {
                    let mut hangs = lock(&self.hangs);
                    hangs.entry(function).or_insert(Some(0)).iter_mut().for_each(|it| *it += 1);
                    return Err(ready.explain(stop));
                }
                // What earlier calls leaked may have filled it.
                Err(_) if is_used => (worker, is_used) = (ready.start()?, false),
                Err(stop) => return Err(ready.explain(stop)),
            }
        };
        lock(&self.hangs).insert(function, None);
        if self.code.is_stateless || worker.output_if_as_new().is_some() {
            lock(&self.idle).push(worker);
        }
        let answer = answered.answer.map_err(|CallFailure { message, place, .. }| {
            CodeFailure::Stopped { how: format!("panicked: {message}"), place }
        })?;
        data::decode(&answer).map_err(CodeFailure::Grader)
    }
}

impl Ready {
    fn start(&self) -> Result<Worker, CodeFailure> {
        let worker =
            Worker::start(&self.built, &self.suite.limits).map_err(|error| match error {
                StartError::Unusable(why) => CodeFailure::NotBuilt(why),
                StartError::Fault(fault) => CodeFailure::Grader(fault.0),
            })?;
        worker.absences().into_values().next().map(CodeFailure::NotBuilt).map_or(Ok(worker), Err)
    }

    fn explain(&self, stop: Stop) -> CodeFailure {
        let limits = &self.suite.limits;
        let how = match stop {
            Stop::OutOfCpuTime | Stop::OutOfWallTime => format!(
                "passed the time limit of {} s (cpu_seconds) or {} s (wall_seconds)",
                limits.cpu.as_secs_f64(),
                limits.wall.as_secs_f64()
            ),
            Stop::OutOfMemory => {
                format!("passed the limit of {} MiB (memory_mib)", limits.memory_mib)
            }
            Stop::Crashed(how) => format!("crashed. {}", how.replace("The submission", "It")),
            Stop::Fault(fault) => return CodeFailure::Grader(fault.0),
        };
        CodeFailure::Stopped { how, place: None }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
