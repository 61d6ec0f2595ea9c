//! The grader's hold on a worker.

use std::collections::BTreeMap;
use std::time::Duration;

use pathgrade_harness::{CallFailure, Limits, Question, Spelling};
use serde_bytes::ByteBuf;

use super::protocol::{self, Contents, Loaded, Prepared, Reply, Request, Setup};
use super::watched::Watched;
use super::{Managed, STACK_BYTES, Stop, TRACE_MARK};
use crate::built::Form;
use crate::sandbox::Role;
use crate::{Allowance, Built, GraderFault, child, csharp, scratch};

/// For the worker's own start, before any of the submission runs.
const START: Allowance = Allowance { cpu: Duration::from_secs(60), wall: Duration::from_secs(60) };

/// A process that has a submission loaded. It is ended when this is dropped.
pub struct Worker<'a> {
    built: &'a Built,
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

impl<'a> Worker<'a> {
    /// Starts this program again as a worker; see [`serve_if_worker`](crate::serve_if_worker).
    pub fn start(built: &'a Built, limits: &Limits) -> Result<Self, StartError> {
        let fault = |error: String| StartError::Fault(GraderFault::cannot("start a worker")(error));
        let scratch = scratch::folder_in(built.folder.path()).map_err(StartError::Fault)?;
        let mut memory_bytes = (limits.memory_mib << 20) + STACK_BYTES as u64;
        let mut command = child::worker().map_err(|error| fault(error.to_string()))?;
        let (role, readable, managed) = match &built.form {
            Form::Managed(managed) => {
                let heap_limit = format!("{:x}", limits.memory_mib << 20);
                command.envs(Managed::SETTINGS).env("DOTNET_GCHeapHardLimit", heap_limit);
                memory_bytes += Managed::OVERHEAD_BYTES;
                (Role::ManagedWorker, managed.readable(built.folder.path()), Some(managed.clone()))
            }
            _ => (Role::Worker, vec![built.folder.path().join(Built::library_name())], None),
        };
        let confinement = built.sandbox.confinement(role, scratch.path(), &readable);
        let confinement = confinement.map_err(|error| fault(error.to_string()))?;
        let process = Watched::spawn(command, scratch, memory_bytes, managed.is_some());
        let mut worker = Self {
            built,
            process: process.map_err(|error| fault(error.to_string()))?,
            contents: Contents::default(),
            cases_answered: 0,
            is_as_new: false,
            is_in_a_case: false,
        };

        let reports_crashes = matches!(built.form, Form::Traceable(_));
        let setup = Setup { confinement, memory_bytes, managed, reports_crashes };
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
    pub fn absences(&self) -> BTreeMap<&'static str, String> {
        let is_in =
            |names: &[String], function: &Spelling| names.iter().any(|name| name == function.name);
        let explain = |function: &Spelling| match self.built.misfits.get(function.name) {
            Some(explanation) => explanation.clone(),
            None if is_in(&self.contents.misfits, function) => csharp::misfit(function),
            None => format!("There is no function `{}`.", function.local),
        };
        let absent = self
            .built
            .binding
            .functions
            .iter()
            .filter(|function| !is_in(&self.contents.functions, function));
        absent.map(|function| (function.name, explain(function))).collect()
    }

    pub fn author(&self) -> Option<&str> {
        self.contents.author.as_deref()
    }

    /// After an error, the worker is of no more use.
    pub fn ask(&mut self, question: &dyn Question, allowance: Allowance) -> Result<Answered, Stop> {
        let request = Request {
            kind: question.kind_in_worker().to_owned(),
            input: ByteBuf::from(question.encoded()),
        };
        self.is_in_a_case = true;
        match self.process.exchange(protocol::frame(&request), allowance)? {
            (Reply::Done { nanoseconds, answer, is_as_new }, used) => {
                (self.is_in_a_case, self.is_as_new) = (false, is_as_new);
                self.cases_answered += 1;
                let time_in_calls = Duration::from_nanos(nanoseconds);
                Ok(Answered { answer: answer.map(ByteBuf::into_vec), time_in_calls, used })
            }
            (Reply::Fault(message), _) => Err(Stop::Fault(GraderFault(message))),
        }
    }

    /// What the last case printed, if it is known that a fresh worker would have done just the same.
    pub fn output_if_as_new(&self) -> Option<String> {
        match self.built.form {
            _ if self.is_in_a_case => None,
            Form::Pure => Some(String::new()),
            Form::Managed(_) if self.is_as_new => {
                Some(self.process.output.text_of_case(self.cases_answered))
            }
            _ => None,
        }
    }

    /// After a crash, `file:line` in the student's code, if that can be told.
    pub fn place_of_crash(&self) -> Option<String> {
        let Form::Traceable(tracer) = &self.built.form else { return None };
        let output = self.process.output.text_so_far();
        let words = output.rsplit_once(TRACE_MARK)?.1.lines().next()?.split_whitespace();
        tracer.place(
            self.built,
            words.filter_map(|word| u64::from_str_radix(word, 16).ok()).collect(),
        )
    }

    /// Ends the process, and gives the start and end of what it printed: for C# in its last case,
    /// and otherwise in all.
    pub fn finish(mut self) -> String {
        self.process.end();
        if matches!(self.built.form, Form::Managed(_))
            && !self.is_in_a_case
            && self.cases_answered > 0
        {
            return self.process.output.text_of_case(self.cases_answered);
        }
        self.process.last_output()
    }
}
