//! A worker's life: take the channel, confine itself, load the library, answer requests.

use std::fs::File;
use std::io::{self, BufReader};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::{mem, thread};

use pathgrade_harness::{AnyKind, Call, CallFailure, FailureCause, Library, PlainCall, data};

use super::STACK_BYTES;
use super::protocol::{
    self, Contents, Fault, Loaded, MAX_ANSWER_BYTES, Prepared, Reply, Request, Setup,
};
use crate::language::AUTHOR;
use crate::library::{LoadedLibrary, Loader};
use crate::os;

const LONGEST_MESSAGE: usize = 2000;

pub(crate) fn serve(kinds: fn() -> Vec<Arc<dyn AnyKind>>) -> io::Result<()> {
    let (requests, mut replies) = os::take_channel()?;
    let mut requests = BufReader::new(requests);
    let setup: Setup =
        data::decode(&protocol::receive(&mut requests)?).map_err(io::Error::other)?;
    let prepare = || {
        // First, so that a process which the loader starts has the limit too.
        os::limit_memory(setup.memory_bytes).map_err(|error| error.to_string())?;
        let definition = setup.language.definition();
        let loader = definition.loader(&setup.settings, Some(&setup.confinement))?;
        setup.confinement.enter().map(|()| loader).map_err(|error| error.to_string())
    };
    let loader = match prepare() {
        Ok(loader) => loader,
        Err(why) => return protocol::send(&mut replies, &Prepared::Err(why)),
    };

    let (forward, inbox) = mpsc::channel();
    thread::Builder::new().name("submission".into()).stack_size(STACK_BYTES).spawn(move || {
        let _ = answer_requests(&setup, loader, &kinds(), &inbox, &mut replies);
        os::leave()
    })?;
    // This thread stays free to see the grader go, so a worker in an endless loop ends with it.
    while let Ok(request) = protocol::receive(&mut requests) {
        let _ = forward.send(request);
    }
    Ok(())
}

fn answer_requests(
    setup: &Setup,
    mut loader: Box<dyn Loader>,
    kinds: &[Arc<dyn AnyKind>],
    inbox: &Receiver<Vec<u8>>,
    replies: &mut File,
) -> io::Result<()> {
    if let Err(why) = loader.start() {
        return protocol::send(replies, &Prepared::Err(why));
    }
    protocol::send(replies, &Prepared::Ok(()))?;
    let mut library = match loader.open() {
        Ok(library) => library,
        Err(message) => return protocol::send(replies, &Loaded::Err(message)),
    };
    if setup.reports_crashes {
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        super::crash::report_crashes(library.call as *const _);
    }
    let (functions, misfits) = (library.functions.clone(), library.misfits.clone());
    let has_author = functions.iter().any(|name| name == AUTHOR);
    let author = has_author.then(|| (&mut library as &mut dyn Library).call(AUTHOR, [(); 0]).ok());
    protocol::send(
        replies,
        &Loaded::Ok(Contents { functions, misfits, author: author.flatten() }),
    )?;

    for request in inbox {
        let answer = || answer(&request, kinds, &mut library, || loader.end_case());
        let reply = panic::catch_unwind(AssertUnwindSafe(answer)).unwrap_or(Err(Fault::Panicked));
        protocol::send(replies, &reply.unwrap_or_else(Reply::Fault))?;
    }
    Ok(())
}

/// `end_case` tells whether the worker is as new.
pub(super) fn answer(
    request: &[u8],
    kinds: &[Arc<dyn AnyKind>],
    library: &mut LoadedLibrary,
    end_case: impl FnOnce() -> bool,
) -> Result<Reply, Fault> {
    let Request { kind, input } = data::decode(request).or(Err(Fault::UnreadableCase))?;
    library.time_in_calls = Default::default();
    let answer = match kinds.iter().find(|known| known.id() == kind) {
        Some(known) => known.ask(&input, library),
        None => data::decode(&input)
            .ok()
            .map(|calls: Vec<_>| PlainCall::make_all(&calls, library).map(|it| data::encode(&it))),
    };
    let answer = match answer.ok_or(Fault::UnreadableCase)? {
        Ok(answer) if answer.len() > MAX_ANSWER_BYTES => Err(CallFailure {
            cause: FailureCause::Malformed,
            message: format!("it is larger than the limit of {} MiB", MAX_ANSWER_BYTES >> 20),
            place: None,
            frames: Vec::new(),
            call: Call::of(&kind).into(),
            moment: None,
        }),
        Ok(answer) => Ok(answer.into()),
        Err(mut failure) => {
            failure.message =
                mem::take(&mut failure.message).chars().take(LONGEST_MESSAGE).collect();
            Err(failure)
        }
    };
    let is_as_new = end_case();
    Ok(Reply::Done { nanoseconds: library.time_in_calls.as_nanos() as u64, answer, is_as_new })
}
