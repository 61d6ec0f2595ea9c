//! A worker's life: take the channel, confine itself, load the library, answer requests.

use std::fs::File;
use std::io::{self, BufReader};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::{mem, thread};

use pathgrade_harness::{CallFailure, FailureCause, Library, PlainCall, Registry, data};

use super::STACK_BYTES;
use super::load::LoadedLibrary;
use super::managed::{Managed, Runtime};
use super::protocol::{self, Contents, Loaded, MAX_ANSWER_BYTES, Prepared, Reply, Request, Setup};
use crate::{Built, os};

const LONGEST_MESSAGE: usize = 2000;

pub(crate) fn serve(registry: fn() -> Registry) -> io::Result<()> {
    let (requests, mut replies) = os::take_channel()?;
    let mut requests = BufReader::new(requests);
    let setup: Setup =
        data::decode(&protocol::receive(&mut requests)?).map_err(io::Error::other)?;
    let prepare = || {
        let coreclr = setup.managed.as_ref().map(Managed::load_runtime).transpose()?;
        let confined =
            os::limit_memory(setup.memory_bytes).and_then(|()| setup.confinement.enter());
        confined.map(|()| coreclr).map_err(|error| error.to_string())
    };
    let coreclr = match prepare() {
        Ok(coreclr) => coreclr,
        Err(why) => return protocol::send(&mut replies, &Prepared::Err(why)),
    };

    let (forward, inbox) = mpsc::channel();
    thread::Builder::new().name("submission".into()).stack_size(STACK_BYTES).spawn(move || {
        let _ = answer_requests(&setup, coreclr, &registry(), &inbox, &mut replies);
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
    coreclr: Option<&'static libloading::Library>,
    registry: &Registry,
    inbox: &Receiver<Vec<u8>>,
    replies: &mut File,
) -> io::Result<()> {
    let managed = setup.managed.as_ref();
    let runtime =
        match managed.zip(coreclr).map(|(managed, coreclr)| managed.start(coreclr)).transpose() {
            Ok(runtime) => runtime,
            Err(why) => return protocol::send(replies, &Prepared::Err(why)),
        };
    protocol::send(replies, &Prepared::Ok(()))?;
    let opened = match runtime.as_ref().zip(managed) {
        Some((runtime, managed)) => runtime.open(managed),
        // The current folder is the scratch one, and the library lies beside that.
        None => LoadedLibrary::open(&Path::new("..").join(Built::library_name()))
            .map(|library| (library, Vec::new())),
    };
    let (mut library, misfits) = match opened {
        Ok(opened) => opened,
        Err(message) => return protocol::send(replies, &Loaded::Err(message)),
    };
    if setup.reports_crashes {
        library.report_crashes();
    }
    let functions = library.functions.clone();
    let has_author = functions.iter().any(|name| name == "AUTHOR");
    let author =
        has_author.then(|| (&mut library as &mut dyn Library).call("AUTHOR", [(); 0]).ok());
    protocol::send(
        replies,
        &Loaded::Ok(Contents { functions, misfits, author: author.flatten() }),
    )?;

    for request in inbox {
        let answer = || answer(&request, registry, &mut library, runtime.as_ref());
        let reply = panic::catch_unwind(AssertUnwindSafe(answer))
            .unwrap_or_else(|_| Err("the grader panicked while serving the case".to_owned()));
        protocol::send(replies, &reply.unwrap_or_else(Reply::Fault))?;
    }
    Ok(())
}

fn answer(
    request: &[u8],
    registry: &Registry,
    library: &mut LoadedLibrary,
    runtime: Option<&Runtime>,
) -> Result<Reply, String> {
    let Request { kind, input } = data::decode(request)?;
    library.time_in_calls = Default::default();
    let answer = match &*kind {
        PlainCall::KIND => PlainCall::ask(&input, library),
        kind => registry.kind(kind)?.ask(&input, library),
    };
    let answer = match answer.ok_or("the worker cannot read the case")? {
        Ok(answer) if answer.len() > MAX_ANSWER_BYTES => Err(CallFailure {
            cause: FailureCause::Malformed,
            message: format!("it is larger than the limit of {} MiB", MAX_ANSWER_BYTES >> 20),
            place: None,
            call: kind,
            moment: None,
        }),
        Ok(answer) => Ok(answer.into()),
        Err(mut failure) => {
            failure.message =
                mem::take(&mut failure.message).chars().take(LONGEST_MESSAGE).collect();
            Err(failure)
        }
    };
    let is_as_new = runtime.is_some_and(Runtime::end_case);
    Ok(Reply::Done { nanoseconds: library.time_in_calls.as_nanos() as u64, answer, is_as_new })
}
