//! Passes the ABI's calls from a worker to its interpreter, and the callbacks back.
//!
//! A message is a length, a name, a zero and then the ABI's bytes. One without a name is a reply, or
//! asks for the next step: to load the work, and after that to end a case.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{OsStr, OsString};
use std::io::{self, BufReader, Read, Write};
use std::process::{self, Child};

use pathgrade_harness::data;
use pathgrade_sdk::abi::{self, Bytes};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::command_line::{FLAGS, program};
use crate::capture::{END_OF_CASE, HEAP_FULL};
use crate::child;
use crate::library::{LoadedLibrary, Loader};
use crate::sandbox::Confinement;
use crate::worker::receive;

/// The interpreter's exit code after a `MemoryError`.
pub(super) const OUT_OF_MEMORY: i32 = 86;

#[derive(Serialize, Deserialize)]
pub(super) struct Settings {
    pub program: OsString,
    /// For the glue.
    pub setup: ByteBuf,
}

pub(super) struct Relay {
    /// Until it has started.
    channel: Option<Channel>,
    setup: ByteBuf,
}

struct Channel {
    /// `None` under a debugger, where the interpreter has started this process.
    interpreter: Option<Child>,
    requests: Box<dyn Write + Send>,
    replies: BufReader<Box<dyn Read + Send>>,
    /// The last one, which the worker borrows until it calls again.
    reply: Vec<u8>,
}

thread_local! {
    /// The ABI's function takes no context.
    static CHANNEL: RefCell<Option<Channel>> = const { RefCell::new(None) };
}

impl Relay {
    /// Call this before the worker is confined, which can then start no process.
    pub(super) fn new(settings: &[u8], confinement: Option<&Confinement>) -> Result<Self, String> {
        let Settings { program: python, setup } = data::decode(settings)?;
        let channel = match confinement {
            Some(confinement) => Channel::to_new_interpreter(&python, confinement)
                .map_err(|error| format!("Python does not start: {error}"))?,
            None => Channel::new(None, io::stdout(), io::stdin()),
        };
        Ok(Self { channel: Some(channel), setup })
    }
}

impl Loader for Relay {
    fn start(&mut self) -> Result<(), String> {
        let mut channel = self.channel.take().ok_or("Python has started already")?;
        // The grader shows what a worker printed only if that ends without a reply.
        if channel.send(b"", &self.setup).and_then(|()| receive(&mut channel.replies)).is_err() {
            channel.end_as_it_did();
        }
        CHANNEL.set(Some(channel));
        Ok(())
    }

    fn open(&self) -> Result<LoadedLibrary, String> {
        let loaded =
            with_channel(|it| data::decode::<Result<_, String>>(it.exchange(b"", b"", None)));
        let (functions, misfits) =
            loaded?.map_err(|why| format!("Importing your file raised {why}"))?;
        Ok(LoadedLibrary::new(call, functions, misfits))
    }

    fn end_case(&self) -> bool {
        let is_as_new = with_channel(|it| data::decode(it.exchange(b"", b"", None)));
        let _ = io::stderr().write_all(&[END_OF_CASE]);
        is_as_new.unwrap_or(false)
    }
}

fn with_channel<T>(act: impl FnOnce(&mut Channel) -> T) -> T {
    CHANNEL.with_borrow_mut(|channel| act(channel.as_mut().expect("a loader is started first")))
}

unsafe extern "C" fn call(name: Bytes, arguments: Bytes, host: *const abi::Host) -> Bytes {
    // SAFETY: the ABI has all three valid until this returns.
    let (name, arguments, host) = unsafe { (name.as_slice(), arguments.as_slice(), &*host) };
    with_channel(|channel| Bytes::new(channel.exchange(name, arguments, Some(host))))
}

impl Channel {
    fn new(
        interpreter: Option<Child>,
        requests: impl Write + Send + 'static,
        replies: impl Read + Send + 'static,
    ) -> Self {
        let replies = BufReader::new(Box::new(replies) as _);
        Self { interpreter, requests: Box::new(requests), replies, reply: Vec::new() }
    }

    fn to_new_interpreter(python: &OsStr, confinement: &Confinement) -> io::Result<Self> {
        let ((its_requests, requests), (replies, its_replies)) = (io::pipe()?, io::pipe()?);
        let mut command = child::interpreter(python, confinement)?;
        command.args(FLAGS).arg(program("_pathgrade_serve"));
        let interpreter = command.stdin(its_requests).stdout(its_replies).spawn()?;
        Ok(Self::new(Some(interpreter), requests, replies))
    }

    fn send(&mut self, name: &[u8], body: &[u8]) -> io::Result<()> {
        let length = (name.len() + 1 + body.len()) as u32;
        self.requests.write_all(&[&length.to_le_bytes(), name, &[0], body].concat())?;
        self.requests.flush()
    }

    /// The reply, once the `host` has served each callback before it.
    fn exchange(&mut self, name: &[u8], body: &[u8], host: Option<&abi::Host>) -> &[u8] {
        let mut sent = self.send(name, body);
        loop {
            self.reply = match sent.and_then(|()| receive(&mut self.replies)) {
                Ok(message) => message,
                Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                    abort("Python was terminated, since its answer is far too large.")
                }
                Err(_) => self.end_as_it_did(),
            };
            let (end, host) = match (self.reply.iter().position(|&byte| byte == 0), host) {
                (Some(0), _) => return &self.reply[1..],
                (Some(end), Some(host)) => (end, host),
                _ => abort("Python was terminated, since it wrote over the grader's channel."),
            };
            let [name, question] = [&self.reply[..end], &self.reply[end + 1..]].map(Bytes::new);
            // SAFETY: both outlive the call, and the answer is sent before the host is called again.
            let answer = unsafe { (host.callback)(host.context, name, question).as_slice() };
            sent = self.send(b"", answer);
        }
    }

    /// So that the grader sees a submission's end as it would in any language.
    fn end_as_it_did(&mut self) -> ! {
        let Some(interpreter) = &mut self.interpreter else { process::exit(1) };
        match interpreter.wait().map(|status| (status.code(), status)) {
            Ok((Some(OUT_OF_MEMORY), _)) => abort(HEAP_FULL),
            Ok((Some(code), _)) => process::exit(code),
            Ok((None, status)) => abort(&format!(
                "Python terminated with {status}, as it may in a very deep recursion."
            )),
            Err(error) => abort(&format!("Python terminated: {error}.")),
        }
    }
}

fn abort(last_words: &str) -> ! {
    let _ = writeln!(io::stderr(), "\n{last_words}");
    process::abort()
}
