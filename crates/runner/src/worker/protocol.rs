//! The messages between the grader and a worker, each a length and then that many bytes.
//!
//! The grader sends [`Setup`] and then any number of [`Request`]s. The worker sends [`Prepared`],
//! [`Loaded`] and a [`Reply`] to each request. All after `Prepared` is untrusted.

use std::io::{self, Read, Write};

use pathgrade_harness::{CallFailure, data};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::language::Language;
use crate::sandbox::Confinement;

pub(super) const MAX_ANSWER_BYTES: usize = 32 << 20;
const MAX_MESSAGE_BYTES: usize = MAX_ANSWER_BYTES + 1024;

#[derive(Serialize, Deserialize)]
pub(super) struct Setup {
    pub confinement: Confinement,
    pub memory_bytes: u64,
    pub language: Language,
    /// For the language's loader.
    pub settings: ByteBuf,
    pub reports_crashes: bool,
}

/// Sent before the library is opened.
pub(super) type Prepared = Result<(), String>;

pub(super) type Loaded = Result<Contents, String>;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Contents {
    pub functions: Vec<String>,
    /// Those that only loading shows to have the wrong signature.
    pub misfits: Vec<String>,
    pub author: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub kind: String,
    pub input: ByteBuf,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    Done {
        nanoseconds: u64,
        answer: Result<ByteBuf, CallFailure>,
        /// Whether it is known that no case has left state behind.
        is_as_new: bool,
    },
    Fault(Fault),
}

/// How the grader's own code failed in the worker. Native code can forge any reply, so this one
/// has no text of its own: all that a forger gains is to get no mark.
#[derive(Serialize, Deserialize, Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("it cannot read the case")]
    UnreadableCase,
    #[error("the grader panicked while serving the case")]
    Panicked,
}

pub(super) fn frame(message: &impl Serialize) -> Vec<u8> {
    let body = data::encode(message);
    [&u32::try_from(body.len()).unwrap_or(u32::MAX).to_le_bytes()[..], &body].concat()
}

pub(super) fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    pipe.write_all(&frame(message))
}

pub(crate) fn receive(pipe: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    pipe.read_exact(&mut length)?;
    let length = u32::from_le_bytes(length) as usize;
    if length > MAX_MESSAGE_BYTES {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut body = vec![0; length];
    pipe.read_exact(&mut body)?;
    Ok(body)
}
