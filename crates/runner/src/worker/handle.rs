//! The grader's hold on a worker.

use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, thread};

use pathgrade_harness::{CallFailure, Limits, Question, data};
use serde::de::DeserializeOwned;
use serde_bytes::ByteBuf;

use super::protocol::{self, Contents, Loaded, Prepared, Reply, Request, Setup};
use super::{ARGUMENT, Stop};
use crate::capture::Capture;
use crate::os::{self, Ending, Probe};
use crate::watch::{TICK, Watch};
use crate::{Allowance, Built, GraderFault, Limit};

const OUTPUT_BYTES_AT_EACH_END: usize = 1024;
/// For the worker's own start, before any of the submission runs.
const START: Allowance = Allowance { cpu: Duration::from_secs(60), wall: Duration::from_secs(60) };

/// A process that has a submission loaded. It is ended when this is dropped.
pub struct Worker {
    child: Child,
    ending: Option<Ending>,
    probe: Probe,
    outbox: Sender<Vec<u8>>,
    inbox: Receiver<io::Result<Vec<u8>>>,
    output: Capture,
    contents: Contents,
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

impl Worker {
    /// Starts this program again as a worker; see [`serve_if_worker`](crate::serve_if_worker).
    pub fn start(built: &Built, limits: &Limits) -> Result<Self, StartError> {
        let fault = |error: String| StartError::Fault(GraderFault::cannot("start a worker")(error));
        let library = built.library();
        let mut worker = Self::spawn(library.parent().unwrap_or(&library))
            .map_err(|error| fault(error.to_string()))?;

        let setup = Setup { library: library.into(), memory_mib: limits.memory_mib };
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
            Err(Stop::Exceeded(Limit::Memory)) => "It ran out of memory.".to_owned(),
            Err(Stop::Exceeded(_)) => "It ran out of time.".to_owned(),
            Err(Stop::Crashed(how)) => how,
        };
        Err(StartError::Unusable(format!(
            "The library failed while it was being loaded. {problem}"
        )))
    }

    pub fn functions(&self) -> &[String] {
        &self.contents.functions
    }

    pub fn author(&self) -> Option<&str> {
        self.contents.author.as_deref()
    }

    /// After an error, the worker is of no more use.
    pub fn ask(&mut self, question: &dyn Question, allowance: Allowance) -> Result<Answered, Stop> {
        let request =
            Request { kind: question.kind().to_owned(), input: ByteBuf::from(question.encoded()) };
        match self.exchange(protocol::frame(&request), allowance)? {
            (Reply::Done { nanoseconds, answer }, used) => Ok(Answered {
                answer: answer.map(ByteBuf::into_vec),
                time_in_calls: Duration::from_nanos(nanoseconds),
                used,
            }),
            (Reply::Fault(message), _) => Err(Stop::Fault(GraderFault(message))),
        }
    }

    /// Ends the process, and gives the start and end of all that it printed.
    pub fn finish(mut self) -> String {
        self.end();
        self.output.text()
    }

    fn spawn(folder: &Path) -> io::Result<Self> {
        let mut command = Command::new(this_program()?);
        os::isolate(&mut command).arg(ARGUMENT).current_dir(folder);
        let (output, into_output) = io::pipe()?;
        let output = Capture::start(output, OUTPUT_BYTES_AT_EACH_END)?;
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(into_output).spawn()?;

        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((outbox, requests), (replies, inbox)) = (mpsc::channel(), mpsc::channel());
        let probe = Probe::new(child.id());
        let worker = Self {
            child,
            ending: None,
            probe,
            outbox,
            inbox,
            output,
            contents: Contents::default(),
        };
        let (stdin, stdout) = pipes.expect("both were piped");
        thread::Builder::new().spawn(move || relay(&requests, stdin, stdout, &replies))?;
        Ok(worker)
    }

    fn exchange<T: DeserializeOwned>(
        &mut self,
        request: Vec<u8>,
        allowance: Allowance,
    ) -> Result<(T, Allowance), Stop> {
        let mut watch = Watch::start(&self.probe, allowance);
        let _ = self.outbox.send(request);
        loop {
            match self.inbox.recv_timeout(TICK) {
                Ok(Ok(reply)) => {
                    return Ok((data::decode(&reply).map_err(|_| Stop::garbled())?, watch.used()));
                }
                Ok(Err(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    return Err(Stop::garbled());
                }
                Err(RecvTimeoutError::Timeout) => watch.look().map_err(Stop::Exceeded)?,
                Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        // The channel has closed. The output closes too as the process ends, unless the
        // submission closed the channel itself and lives on.
        while !self.output.closes_within(TICK) {
            watch.look().map_err(Stop::Exceeded)?;
        }
        Err(Stop::of_ending(self.end(), &self.output.text()))
    }

    fn end(&mut self) -> Ending {
        let lost = |error: io::Error| Ending::Interrupted(error.to_string());
        self.ending.get_or_insert_with(|| os::kill(&mut self.child).unwrap_or_else(lost)).clone()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.end();
    }
}

/// Does the writing and reading, either of which a stuck worker could block for ever.
fn relay(
    requests: &Receiver<Vec<u8>>,
    mut stdin: ChildStdin,
    stdout: ChildStdout,
    replies: &Sender<io::Result<Vec<u8>>>,
) {
    let mut stdout = BufReader::new(stdout);
    for request in requests {
        let _ =
            replies.send(stdin.write_all(&request).and_then(|()| protocol::receive(&mut stdout)));
    }
}

fn this_program() -> io::Result<PathBuf> {
    // This name stays good if the program is upgraded during a run.
    let running = Path::new("/proc/self/exe");
    if cfg!(target_os = "linux") && running.exists() {
        Ok(running.into())
    } else {
        env::current_exe()
    }
}
