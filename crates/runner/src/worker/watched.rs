//! The process of a worker or a warm compiler, held to its limits while a reply is awaited.

use std::io::{self, BufReader, PipeReader, PipeWriter, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use pathgrade_harness::{data, files};
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use super::{MOST_SCRATCH_BYTES, MOST_SCRATCH_FILES, Stop, TRACE_MARK, protocol};
use crate::Allowance;
use crate::capture::{Capture, END_OF_CASE};
use crate::os::{self, Ending, Probe, Process};
use crate::sandbox::Role;
use crate::watch::Watch;

/// A worker that has not answered is looked at this many times within its limit on time, but at
/// intervals within these bounds. Looking takes processor time from the others.
const LOOKS: u32 = 500;
const SHORTEST_TICK: Duration = Duration::from_millis(4);
const LONGEST_TICK: Duration = Duration::from_millis(32);
const OUTPUT_BYTES_AT_EACH_END: usize = 1024;
/// Rust prints this as it runs out of memory, but no variable of the student's reaches a worker.
const BACKTRACE_ADVICE: &str =
    "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n";

/// It is ended when this is dropped.
pub(crate) struct Watched {
    child: Process,
    ending: Option<Ending>,
    probe: Probe,
    outbox: Sender<Vec<u8>>,
    inbox: Receiver<io::Result<Vec<u8>>>,
    pub output: Capture,
    pub memory_bytes: u64,
    /// Each worker has its own, so nothing of a hidden case can be left there for the next.
    scratch: TempDir,
}

impl Watched {
    pub(crate) fn spawn(
        mut command: Command,
        scratch: TempDir,
        memory_bytes: u64,
        role: Role,
    ) -> io::Result<Self> {
        command.current_dir(scratch.path()).env(os::TEMP_VARIABLE, ".");
        let (output, into_output) = io::pipe()?;
        let mark = (role != Role::Worker).then_some(END_OF_CASE);
        let output = Capture::start(output, OUTPUT_BYTES_AT_EACH_END, mark)?;
        let (child, to_child, from_child) = match role {
            Role::Compiler => Process::spawn_with_streams(command, into_output)?,
            _ => Process::spawn_with_channel(command, into_output)?,
        };

        let ((outbox, requests), (replies, inbox)) = (mpsc::channel(), mpsc::channel());
        let probe = Probe::new(&child, role == Role::Relay);
        let watched =
            Self { child, ending: None, probe, outbox, inbox, output, memory_bytes, scratch };
        thread::Builder::new().spawn(move || relay(&requests, to_child, from_child, &replies))?;
        Ok(watched)
    }

    pub(crate) fn exchange<T: DeserializeOwned>(
        &mut self,
        request: Vec<u8>,
        allowance: Allowance,
    ) -> Result<(T, Allowance), Stop> {
        let tick = (allowance.cpu / LOOKS).clamp(SHORTEST_TICK, LONGEST_TICK);
        let mut watch = Watch::start(&self.probe, allowance, self.memory_bytes, tick);
        let _ = self.outbox.send(request);
        loop {
            let received = self.inbox.recv_timeout(tick);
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
        while !self.output.closes_within(tick) {
            watch.look()?;
        }
        Err(Stop::of_ending(self.end(), &self.last_output()))
    }

    fn check_scratch_folder(&self) -> Result<(), Stop> {
        let files = files::entries(self.scratch.path());
        let sizes = files.map(|file| file.metadata().map_or(0, |file| file.len()));
        let sizes: Vec<u64> = sizes.take(MOST_SCRATCH_FILES + 1).collect();
        if sizes.len() > MOST_SCRATCH_FILES || sizes.iter().sum::<u64>() > MOST_SCRATCH_BYTES {
            return Err(Stop::full_scratch_folder());
        }
        Ok(())
    }

    pub(super) fn end(&mut self) -> Ending {
        let lost = |error: io::Error| Ending::Interrupted(error.to_string());
        self.ending.get_or_insert_with(|| self.child.kill().unwrap_or_else(lost)).clone()
    }

    /// Without the trace of a crash, and without advice that cannot be followed.
    pub(super) fn last_output(&self) -> String {
        let output = self.output.text().replace(BACKTRACE_ADVICE, "");
        let Some((before, trace)) = output.rsplit_once(TRACE_MARK) else { return output };
        format!("{before}{}", trace.split_once('\n').unwrap_or_default().1)
    }
}

impl Drop for Watched {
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
