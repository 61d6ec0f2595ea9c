//! The grader's hold on a worker.

use std::collections::BTreeMap;
use std::io::{self, BufReader, PipeReader, PipeWriter, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fs, thread};

use pathgrade_harness::{CallFailure, Limits, Question, Spelling, data};
use serde::de::DeserializeOwned;
use serde_bytes::ByteBuf;
use tempfile::TempDir;

use super::protocol::{self, Contents, Loaded, Prepared, Reply, Request, Setup};
use super::{MOST_SCRATCH_BYTES, MOST_SCRATCH_FILES, Managed, STACK_BYTES, Stop, TRACE_MARK};
use crate::build::Form;
use crate::capture::Capture;
use crate::os::{self, Ending, Probe, Process};
use crate::sandbox::Role;
use crate::watch::Watch;
use crate::{Allowance, Built, GraderFault, child, csharp, scratch};

/// How often a worker that has not answered is looked at.
const TICK: Duration = Duration::from_millis(4);
const OUTPUT_BYTES_AT_EACH_END: usize = 1024;
/// For the worker's own start, before any of the submission runs.
const START: Allowance = Allowance { cpu: Duration::from_secs(60), wall: Duration::from_secs(60) };

/// A process that has a submission loaded. It is ended when this is dropped.
pub struct Worker<'a> {
    built: &'a Built,
    child: Process,
    ending: Option<Ending>,
    probe: Probe,
    outbox: Sender<Vec<u8>>,
    inbox: Receiver<io::Result<Vec<u8>>>,
    output: Capture,
    contents: Contents,
    memory_bytes: u64,
    cases_answered: usize,
    is_as_new: bool,
    is_in_a_case: bool,
    /// Each worker has its own, so nothing of a hidden case can be left there for the next.
    scratch: TempDir,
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
        let mut worker = Self::spawn(command, built, scratch, memory_bytes)
            .map_err(|error| fault(error.to_string()))?;

        let reports_crashes = matches!(built.form, Form::Traceable(_));
        let setup = Setup { confinement, memory_bytes, managed, reports_crashes };
        match worker.exchange::<Prepared>(protocol::frame(&setup), START) {
            Ok((prepared, _)) => prepared.map_err(fault)?,
            Err(_) => return Err(fault(worker.finish())),
        }
        let allowance = Allowance { cpu: limits.cpu, wall: limits.wall };
        let problem = match worker.exchange::<Loaded>(Vec::new(), allowance) {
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
        match self.exchange(protocol::frame(&request), allowance)? {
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
                Some(self.output.text_of_case(self.cases_answered))
            }
            _ => None,
        }
    }

    /// After a crash, `file:line` in the student's code, if that can be told.
    pub fn place_of_crash(&self) -> Option<String> {
        let Form::Traceable(tracer) = &self.built.form else { return None };
        let output = self.output.text_so_far();
        let words = output.rsplit_once(TRACE_MARK)?.1.lines().next()?.split_whitespace();
        tracer.place(
            self.built,
            words.filter_map(|word| u64::from_str_radix(word, 16).ok()).collect(),
        )
    }

    /// Ends the process, and gives the start and end of what it printed: for C# in its last case,
    /// and otherwise in all.
    pub fn finish(mut self) -> String {
        self.end();
        if matches!(self.built.form, Form::Managed(_))
            && !self.is_in_a_case
            && self.cases_answered > 0
        {
            return self.output.text_of_case(self.cases_answered);
        }
        self.last_output()
    }

    fn last_output(&self) -> String {
        let output = self.output.text();
        let Some((before, trace)) = output.rsplit_once(TRACE_MARK) else { return output };
        format!("{before}{}", trace.split_once('\n').unwrap_or_default().1)
    }

    fn spawn(
        mut command: Command,
        built: &'a Built,
        scratch: TempDir,
        memory_bytes: u64,
    ) -> io::Result<Self> {
        command.current_dir(scratch.path()).env(os::TEMP_VARIABLE, ".");
        let (output, into_output) = io::pipe()?;
        let is_marked = matches!(built.form, Form::Managed(_));
        let output = Capture::start_by_case(output, OUTPUT_BYTES_AT_EACH_END, is_marked)?;
        let (child, to_child, from_child) = Process::spawn_with_channel(command, into_output)?;

        let ((outbox, requests), (replies, inbox)) = (mpsc::channel(), mpsc::channel());
        let probe = Probe::new(&child);
        let worker = Self {
            built,
            child,
            ending: None,
            probe,
            outbox,
            inbox,
            output,
            contents: Contents::default(),
            memory_bytes,
            cases_answered: 0,
            is_as_new: false,
            is_in_a_case: false,
            scratch,
        };
        thread::Builder::new().spawn(move || relay(&requests, to_child, from_child, &replies))?;
        Ok(worker)
    }

    fn exchange<T: DeserializeOwned>(
        &mut self,
        request: Vec<u8>,
        allowance: Allowance,
    ) -> Result<(T, Allowance), Stop> {
        let mut watch = Watch::start(&self.probe, allowance, self.memory_bytes, TICK);
        let _ = self.outbox.send(request);
        loop {
            let received = self.inbox.recv_timeout(TICK);
            self.check_scratch_folder()?;
            match received {
                Ok(Ok(reply)) => {
                    return Ok((data::decode(&reply).map_err(|_| Stop::garbled())?, watch.used()));
                }
                Ok(Err(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    return Err(Stop::garbled());
                }
                Err(RecvTimeoutError::Timeout) => watch.look()?,
                Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        // The channel has closed. The output closes too as the process ends, unless the
        // submission closed the channel itself and lives on.
        while !self.output.closes_within(TICK) {
            watch.look()?;
        }
        Err(Stop::of_ending(self.end(), &self.last_output()))
    }

    fn check_scratch_folder(&self) -> Result<(), Stop> {
        let files = fs::read_dir(self.scratch.path()).into_iter().flatten().flatten();
        let sizes = files.map(|file| file.metadata().map_or(0, |file| file.len()));
        let sizes: Vec<u64> = sizes.take(MOST_SCRATCH_FILES + 1).collect();
        if sizes.len() > MOST_SCRATCH_FILES || sizes.iter().sum::<u64>() > MOST_SCRATCH_BYTES {
            return Err(Stop::full_scratch_folder());
        }
        Ok(())
    }

    fn end(&mut self) -> Ending {
        let lost = |error: io::Error| Ending::Interrupted(error.to_string());
        self.ending.get_or_insert_with(|| self.child.kill().unwrap_or_else(lost)).clone()
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.end();
    }
}

/// Does the writing and reading, either of which a stuck worker could block for ever.
fn relay(
    requests: &Receiver<Vec<u8>>,
    mut to_child: PipeWriter,
    from_child: PipeReader,
    replies: &Sender<io::Result<Vec<u8>>>,
) {
    let mut from_child = BufReader::new(from_child);
    for request in requests {
        let sent = to_child.write_all(&request);
        let _ = replies.send(sent.and_then(|()| protocol::receive(&mut from_child)));
    }
}
