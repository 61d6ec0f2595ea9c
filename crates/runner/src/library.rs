//! The grader's side of the ABI. Only a worker runs this.

#![allow(unsafe_code)]

use std::any::Any;
use std::env::consts::DLL_EXTENSION;
use std::error::Error;
use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};
use std::path::{self, Path};
use std::time::{Duration, Instant};

use pathgrade_harness::text::{self, Writer};
use pathgrade_harness::{Host, Library, data};
use pathgrade_sdk::abi::{self, Bytes};

use crate::fault::GraderFault;
use crate::os;
use crate::scratch::write_files;

/// Opens a submission inside a worker.
pub(crate) trait Loader: Send {
    /// Runs once the worker is confined. None of the submission runs yet, so an error is the grader's.
    fn start(&mut self) -> Result<(), String> {
        Ok(())
    }

    /// The error is a plain message for the student.
    fn open(&self) -> Result<LoadedLibrary, String>;

    /// Returns whether it is known that the next case will find all as it would in a fresh worker.
    fn end_case(&self) -> bool {
        false
    }
}

/// Opens a dynamic library.
pub(crate) struct Native {
    pub is_debugged: bool,
}

impl Loader for Native {
    fn open(&self) -> Result<LoadedLibrary, String> {
        // The current folder is the scratch one, and the library lies beside that.
        let path = Path::new("..").join(file_name());
        // A debugger reads it by the same path, from another folder.
        let whole = self.is_debugged.then(|| dunce::canonicalize(&path).ok());
        LoadedLibrary::open(&whole.flatten().unwrap_or(path))
    }
}

/// Of a submission's dynamic library.
pub(crate) fn file_name() -> String {
    format!("submission.{DLL_EXTENSION}")
}

/// Writes a file for a worker to load, whichever user that is.
pub(crate) fn install(folder: &Path, name: &str, bytes: &[u8]) -> Result<(), GraderFault> {
    write_files(folder, [(name, bytes)])?;
    let fault = GraderFault::cannot("put the library in a scratch folder");
    os::set_mode(&folder.join(name), 0o644).map_err(fault)
}

pub(crate) struct LoadedLibrary {
    pub call: abi::CallFn,
    pub functions: Vec<String>,
    /// Those that only loading shows to have the wrong signature.
    pub misfits: Vec<String>,
    pub time_in_calls: Duration,
}

impl LoadedLibrary {
    pub(crate) fn new(call: abi::CallFn, functions: Vec<String>, misfits: Vec<String>) -> Self {
        Self { call, functions, misfits, time_in_calls: Duration::ZERO }
    }

    fn open(path: &Path) -> Result<Self, String> {
        // Windows would look for a relative path beside this program first.
        let whole = path::absolute(path).ok().filter(|_| cfg!(windows));
        let path = whole.as_deref().unwrap_or(path);
        // SAFETY: nothing can make a stranger's code safe to run, which is why it runs in a
        // process that holds nothing of worth and whose every reply is checked.
        let library = unsafe { libloading::Library::new(path) }.map_err(|error| {
            let why = error.source().unwrap_or(&error).to_string();
            let why = why.replace(&format!("{}: ", path.display()), "");
            format!("The file is not a dynamic library that this machine can load ({why}).")
        })?;
        // It is never closed, so its functions stay valid.
        let library = Box::leak(Box::new(library));

        // SAFETY: as above; each type is the one that the ABI gives that symbol.
        let version = unsafe { symbol::<abi::VersionFn>(library, "pathgrade_abi_version")?() };
        if version != abi::VERSION {
            return Err(format!(
                "The library is for ABI version {version}, and this pathgrade has version {}. \
                 Rebuild it, or hand in its source.",
                abi::VERSION
            ));
        }
        // SAFETY: as above, and the list is decoded before the library is called again.
        let (functions, call) = unsafe {
            let functions = symbol::<abi::FunctionsFn>(library, "pathgrade_functions")?;
            (data::decode(functions().as_slice()), symbol(library, "pathgrade_call")?)
        };
        let functions = functions
            .map_err(|why| format!("The library's list of functions cannot be read: {why}."))?;
        Ok(Self::new(call, functions, Vec::new()))
    }
}

/// # Safety
/// `T` must be the symbol's type.
pub(crate) unsafe fn symbol<T: Copy>(
    library: &'static libloading::Library,
    name: &str,
) -> Result<T, String> {
    // SAFETY: the caller's promise.
    let symbol = unsafe { library.get::<T>(name.as_bytes()) };
    symbol
        .map(|symbol| *symbol)
        .map_err(|_| format!("The library is not a pathgrade submission: it has no `{name}`."))
}

struct Callbacks<'a> {
    host: &'a mut dyn Host,
    reply: Vec<u8>,
    /// A panic of the host's, which must not unwind through the library.
    panic: Option<Box<dyn Any + Send>>,
}

impl Library for LoadedLibrary {
    fn exchange(&mut self, function: &str, arguments: &[u8], host: &mut dyn Host) -> &[u8] {
        let mut callbacks = Callbacks { host, reply: Vec::new(), panic: None };
        let host = abi::Host { context: (&raw mut callbacks).cast(), callback };
        let (name, arguments) = (Bytes::new(function.as_bytes()), Bytes::new(arguments));
        let started = Instant::now();
        // SAFETY: all that is passed outlives the call. The reply is valid until the next one,
        // which the borrow of `self` holds off.
        let reply = unsafe { (self.call)(name, arguments, &host).as_slice() };
        self.time_in_calls += started.elapsed();
        if let Some(panic) = callbacks.panic {
            panic::resume_unwind(panic);
        }
        reply
    }
}

unsafe extern "C" fn callback(context: *mut c_void, name: Bytes, arguments: Bytes) -> Bytes {
    // SAFETY: the ABI has the library pass back our context, with valid bytes, during its call.
    let (callbacks, name, arguments) =
        unsafe { (&mut *context.cast::<Callbacks<'_>>(), name.as_slice(), arguments.as_slice()) };
    let serve = || callbacks.host.serve(&text::decode(name, Writer::Program).text, arguments);
    let served = panic::catch_unwind(AssertUnwindSafe(serve)).unwrap_or_else(|panic| {
        callbacks.panic = Some(panic);
        Err("the grader failed".to_owned())
    });
    // A map of one field, whose value is already encoded.
    let (key, value): (&[u8], _) = match served {
        Ok(answer) => (b"\x81\xa2ok", answer),
        Err(message) => (b"\x81\xa5error", data::encode(&message)),
    };
    callbacks.reply.clear();
    callbacks.reply.extend_from_slice(key);
    callbacks.reply.extend_from_slice(&value);
    Bytes::new(&callbacks.reply)
}
