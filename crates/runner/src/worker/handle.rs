//! The grader's hold on a worker.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use pathgrade_harness::{CallFailure, Failure, Limits, Question};
use serde_bytes::ByteBuf;

use super::protocol::{self, Contents, Loaded, Prepared, Reply, Request, Setup};
use super::watched::Watched;
use super::{STACK_BYTES, Stop, TRACE_MARK};
use crate::language::LocalFunction;
use crate::sandbox::Role;
use crate::{Allowance, Built, GraderFault, child, frames, library, scratch};

/// For the worker's own start, before any of the submission runs.
const START: Allowance = Allowance { cpu: Duration::from_secs(60), wall: Duration::from_secs(60) };

/// A process that has a submission loaded. It is ended when this is dropped.
pub struct Worker {
    built: Arc<Built>,
    process: Watched,
    contents: Contents,
    cases_answered: usize,
    is_as_new: bool,
    is_in_a_case: bool,
}

#[derive(Debug)]
pub enum StartError {
    /// The library cannot be used. The text says why, as a sentence.
    Unusable(String),
    Fault(GraderFault),
}

pub struct Answered {
    pub answer: Result<Vec<u8>, CallFailure>,
    /// As the worker tells it.
    pub time_in_calls: Duration,
    /// As measured from outside, against the allowance.
    pub used: Allowance,
}

impl Answered {
    pub(super) fn of(reply: Reply, used: Allowance) -> Result<Self, GraderFault> {
        match reply {
            Reply::Done { nanoseconds, answer, .. } => {
                let time_in_calls = Duration::from_nanos(nanoseconds);
                Ok(Self { answer: answer.map(ByteBuf::into_vec), time_in_calls, used })
            }
            Reply::Fault(fault) => Err(GraderFault(format!(
                "the worker says that {fault}; if no one else has this error, suspect the submission"
            ))),
        }
    }
}

impl Worker {
    /// Starts this program again as a worker; see [`serve_if_worker`](crate::serve_if_worker).
    pub fn start(built: &Arc<Built>, limits: &Limits) -> Result<Self, StartError> {
        let fault = |error: String| StartError::Fault(GraderFault::cannot("start a worker")(error));
        let scratch = scratch::folder_in(built.folder.path()).map_err(StartError::Fault)?;
        let mut memory_bytes = (limits.memory_mib << 20) + STACK_BYTES as u64;
        let mut command = child::worker().map_err(|error| fault(error.to_string()))?;
        command.envs(built.launch.variables.clone());
        let runtime = built.launch.runtime.as_ref();
        let (role, readable, settings) = match runtime {
            Some(runtime) => {
                memory_bytes += runtime.overhead_bytes;
                (runtime.role, runtime.readable.clone(), runtime.settings.clone())
            }
            None => {
                (Role::Worker, vec![built.folder.path().join(library::file_name())], Vec::new())
            }
        };
        let confinement = built.sandbox.confinement(role, scratch.path(), &readable);
        let confinement = confinement.map_err(|error| fault(error.to_string()))?;
        let process = Watched::spawn(command, scratch, memory_bytes, role);
        let mut worker = Self {
            built: built.clone(),
            process: process.map_err(|error| fault(error.to_string()))?,
            contents: Contents::default(),
            cases_answered: 0,
            is_as_new: false,
            is_in_a_case: false,
        };

        let (language, reports_crashes) = (built.binding.language, built.launch.tracer.is_some());
        let settings = settings.into();
        let setup = Setup { confinement, memory_bytes, language, settings, reports_crashes };
        match worker.process.exchange::<Prepared>(protocol::frame(&setup), START) {
            Ok((prepared, _)) => prepared.map_err(fault)?,
            Err(_) => return Err(fault(worker.finish())),
        }
        let allowance = Allowance { cpu: limits.cpu, wall: limits.wall };
        let problem = match worker.process.exchange::<Loaded>(Vec::new(), allowance) {
            Ok((loaded, _)) => {
                worker.contents = loaded.map_err(StartError::Unusable)?;
                return Ok(worker);
            }
            Err(Stop::Fault(fault)) => return Err(StartError::Fault(fault)),
            Err(Stop::OutOfMemory) => "It ran out of memory.".to_owned(),
            Err(Stop::OutOfCpuTime | Stop::OutOfWallTime) => "It ran out of time.".to_owned(),
            Err(Stop::Crashed(how)) => how,
        };
        Err(StartError::Unusable(format!(
            "The library failed while it was being loaded. {problem}"
        )))
    }

    /// Those of the assignment's functions that cannot be called, each with the reason.
    pub fn absences(&self) -> BTreeMap<String, String> {
        let (Built { binding, misfits, .. }, contents) = (&*self.built, &self.contents);
        let explain = |function: &LocalFunction| match misfits.get(&function.name) {
            Some(explanation) => explanation.clone(),
            None if contents.misfits.contains(&function.name) => binding.misfit(function, None),
            None => format!("There is no function `{}`.", function.local),
        };
        let absent = binding.functions.iter().filter(|it| !contents.functions.contains(&it.name));
        absent.map(|function| (function.name.clone(), explain(function))).collect()
    }

    pub fn author(&self) -> Option<&str> {
        self.contents.author.as_deref()
    }

    /// After an error, the worker is of no more use.
    pub fn ask(&mut self, question: &dyn Question, allowance: Allowance) -> Result<Answered, Stop> {
        self.ask_in_bytes(question.kind_in_worker(), question.encoded(), allowance)
    }

    pub(crate) fn ask_in_bytes(
        &mut self,
        kind: &str,
        input: &[u8],
        allowance: Allowance,
    ) -> Result<Answered, Stop> {
        let request = Request { kind: kind.to_owned(), input: ByteBuf::from(input) };
        self.is_in_a_case = true;
        let (reply, used) = self.process.exchange::<Reply>(protocol::frame(&request), allowance)?;
        let is_as_new = matches!(reply, Reply::Done { is_as_new: true, .. });
        let answered = Answered::of(reply, used).map_err(Stop::Fault)?;
        (self.is_in_a_case, self.is_as_new) = (false, is_as_new);
        self.cases_answered += 1;
        Ok(answered)
    }

    /// What the last case printed, if it is known that a fresh worker would have done just the same.
    pub fn output_if_as_new(&self) -> Option<String> {
        match () {
            () if self.is_in_a_case => None,
            () if self.built.launch.is_pure => Some(String::new()),
            // Only a runtime's word is taken for it: native code could say anything.
            () => (self.is_as_new && self.built.launch.runtime.is_some())
                .then(|| self.process.output.text_of_case(self.cases_answered)),
        }
    }

    /// After a crash, gives `failure` its place and its frames, if those can be told.
    pub fn locate_crash(&self, failure: &mut Failure) {
        let output = self.process.output.text_so_far();
        let (Some(tracer), Some((_, trace))) =
            (&self.built.launch.tracer, output.rsplit_once(TRACE_MARK))
        else {
            return;
        };
        let words = trace.lines().take(1).flat_map(str::split_whitespace);
        let offsets = words.filter_map(|word| u64::from_str_radix(word, 16).ok()).collect();
        let found = tracer.frames(self.built.folder.path(), &self.built.sandbox, offsets);
        failure.place = found.first().map(|(place, _)| place.clone());
        let named = found.iter().map(|(place, function)| format!("{place} in {function}"));
        failure.frames = frames::shortened(&Vec::from_iter(named));
    }

    /// Ends the process, and gives the start and end of what it printed: in a runtime, in its last case,
    /// and otherwise in all.
    pub fn finish(mut self) -> String {
        self.process.end();
        if self.built.launch.runtime.is_some() && !self.is_in_a_case && self.cases_answered > 0 {
            return self.process.output.text_of_case(self.cases_answered);
        }
        self.process.last_output()
    }
}
