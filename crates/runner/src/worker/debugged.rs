//! A worker that a debugger starts. It is not confined and has no limits.
//!
//! The terminal is the debugger's, so the case and the reply are files beside the worker's program.

#![allow(unsafe_code)]

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io, thread};

use pathgrade_harness::{AnyKind, Question, data};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::protocol::{Reply, Request};
use super::{Answered, STACK_BYTES, serve};
use crate::language::{Language, Launch};
use crate::scratch::write_files;
use crate::{Allowance, GraderFault};

const CASE: &str = "case";
const REPLY: &str = "reply";
const SCRATCH: &str = "scratch";

#[derive(Serialize, Deserialize)]
struct PreparedCase {
    language: Language,
    variables: Vec<(String, String)>,
    /// For the language's loader.
    settings: ByteBuf,
    request: ByteBuf,
}

pub(crate) fn prepare_case(
    folder: &Path,
    language: Language,
    launch: Launch,
    question: &dyn Question,
) -> Result<(), GraderFault> {
    let (kind, input) = (question.kind_in_worker().to_owned(), ByteBuf::from(question.encoded()));
    let case = PreparedCase {
        language,
        variables: launch.variables.into_iter().map(|(name, value)| (name.into(), value)).collect(),
        settings: launch.runtime.map(|runtime| runtime.settings).unwrap_or_default().into(),
        request: data::encode(&Request { kind, input }).into(),
    };
    write_files(folder, [(CASE, data::encode(&case))])
}

/// `None` unless the last run of the case came to its end.
pub(crate) fn prepared_answer(folder: &Path) -> Result<Option<Answered>, GraderFault> {
    let reply = fs::read(folder.join(REPLY)).ok().and_then(|bytes| data::decode(&bytes).ok());
    let unmeasured = Allowance { cpu: Duration::ZERO, wall: Duration::ZERO };
    reply.map(|reply| Answered::of(reply, unmeasured)).transpose()
}

pub(crate) fn serve_prepared_case(kinds: fn() -> Vec<Arc<dyn AnyKind>>) -> io::Result<()> {
    let folder = env::current_exe()?.with_file_name("");
    let case: PreparedCase =
        data::decode(&fs::read(folder.join(CASE))?).map_err(io::Error::other)?;
    // A debugger may run the case again.
    let _ = fs::remove_file(folder.join(REPLY));
    fs::create_dir_all(folder.join(SCRATCH))?;
    env::set_current_dir(folder.join(SCRATCH))?;
    for (name, value) in &case.variables {
        // SAFETY: no other thread has been started.
        unsafe { env::set_var(name, value) };
    }
    let run = move || {
        let mut loader = case.language.definition().loader(&case.settings, None)?;
        loader.start()?;
        let reply = serve::answer(&case.request, &kinds(), &mut loader.open()?, || false);
        let reply = data::encode(&reply.unwrap_or_else(Reply::Fault));
        fs::write(folder.join(REPLY), reply).map_err(|error| error.to_string())
    };
    let thread = thread::Builder::new().name("submission".into()).stack_size(STACK_BYTES);
    let ran = thread.spawn(run)?.join().unwrap_or_else(|_| Err("the grader panicked".to_owned()));
    ran.map_err(io::Error::other)
}
