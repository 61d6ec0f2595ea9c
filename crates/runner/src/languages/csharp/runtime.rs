//! Runs the .NET runtime inside a worker, once that is confined.

#![allow(unsafe_code)]

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::{CStr, CString, OsString, c_char, c_int, c_uint, c_void};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs, mem, process, ptr};

use pathgrade_harness::{Limits, data};
use pathgrade_sdk::abi::{self, Bytes};
use serde::{Deserialize, Serialize};

use crate::capture::{END_OF_CASE, HEAP_FULL};
use crate::language::{Launch, Runtime};
use crate::library::{LoadedLibrary, Loader, symbol};
use crate::os;
use crate::sandbox::Role;

/// The parts that the runtime opens as it goes, and that need the system's libraries in turn.
const NATIVE_PARTS: [&str; 3] = ["clrjit", "System.Native", "System.IO.Compression.Native"];

pub(super) const SUBMISSION: &str = "submission.dll";
pub(super) const SUPPORT: &str = "Pathgrade.dll";
pub(super) const LINKED_FOLDER: &str = "runtime";
/// The runtime's own memory, which the submission is not charged for.
const OVERHEAD_BYTES: u64 = 192 << 20;
const NO_DEBUGGER: (&str, &str) = ("DOTNET_EnableDiagnostics", "0");
/// For the compiler too. Each turns off something that needs a socket, a shared mapping, a
/// library that may be absent, or time.
pub(super) const SETTINGS: [(&str, &str); 6] = [
    NO_DEBUGGER,
    ("DOTNET_EnableWriteXorExecute", "0"),
    ("DOTNET_LTTNG", "0"),
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    ("DOTNET_gcConcurrent", "0"),
    ("DOTNET_TieredPGO", "0"),
];

/// Where a worker finds the runtime.
#[derive(Serialize, Deserialize)]
pub(super) struct Location {
    pub runtime: OsString,
    /// Whether it is also beside the submission, for a worker that is shut in there.
    pub is_linked_in: bool,
}

pub(super) struct DotNet {
    location: Location,
    coreclr: &'static libloading::Library,
    awaits_debugger: bool,
    /// Once it has started.
    glue: Option<Glue>,
}

/// The glue's entry points.
#[repr(C)]
struct Glue {
    open: unsafe extern "C" fn(*const Services) -> Bytes,
    call: abi::CallFn,
    end_case: unsafe extern "C" fn() -> c_int,
    await_debugger: unsafe extern "C" fn(),
}

#[repr(C)]
struct Services {
    print: unsafe extern "C" fn(Bytes),
    out_of_memory: extern "C" fn(),
}

type Texts = *const *const c_char;
type Initialize = unsafe extern "system" fn(
    *const c_char,
    *const c_char,
    c_int,
    Texts,
    Texts,
    *mut *mut c_void,
    *mut c_uint,
) -> c_int;
type CreateDelegate = unsafe extern "system" fn(
    *mut c_void,
    c_uint,
    *const c_char,
    *const c_char,
    *const c_char,
    *mut *mut c_void,
) -> c_int;

/// For the submission in `folder`.
pub(super) fn launch(location: Location, folder: &Path, limits: &Limits) -> Launch {
    let mut launch = launch_for_debugger(location, folder);
    let heap_limit = ("DOTNET_GCHeapHardLimit", format!("{:x}", limits.memory_mib << 20));
    launch.variables.extend([heap_limit, (NO_DEBUGGER.0, NO_DEBUGGER.1.to_owned())]);
    launch
}

pub(super) fn launch_for_debugger(location: Location, folder: &Path) -> Launch {
    let runtime = Runtime {
        role: Role::ManagedWorker,
        settings: data::encode(&location),
        readable: vec![location.runtime.into(), folder.join(SUPPORT), folder.join(SUBMISSION)],
        overhead_bytes: OVERHEAD_BYTES,
    };
    let settings = SETTINGS.into_iter().filter(|&setting| setting != NO_DEBUGGER);
    let variables = settings.map(|(name, value)| (name, value.to_owned())).collect();
    Launch { variables, runtime: Some(runtime), ..Launch::default() }
}

impl DotNet {
    /// Call this before the worker is confined. It starts no thread, which would stay unconfined.
    pub(super) fn load(settings: &[u8], awaits_debugger: bool) -> Result<Self, String> {
        let location: Location = data::decode(settings)?;
        let open = |name: &str| {
            let path = Path::new(&location.runtime).join(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"));
            // SAFETY: these are parts of .NET.
            unsafe { libloading::Library::new(path) }.map(|library| &*Box::leak(Box::new(library)))
        };
        // Which of them are files of their own differs between systems.
        let _ = NATIVE_PARTS.map(open);
        let coreclr = open("coreclr").map_err(|error| format!(".NET does not load: {error}"))?;
        Ok(Self { location, coreclr, awaits_debugger, glue: None })
    }

    fn start_glue(&self) -> Result<Glue, String> {
        // .NET turns a fault into a `NullReferenceException` in a handler, which needs much room.
        os::give_up_signal_stack();
        let properties =
            self.properties().map_err(|error| format!(".NET cannot be read: {error}"))?;
        let keys = properties.each_ref().map(|(key, _)| key.as_ptr());
        let values = properties.each_ref().map(|(_, value)| value.as_ptr());
        let check = |status| {
            if status < 0 {
                Err(format!(".NET does not start (error {status:#x})"))
            } else {
                Ok(())
            }
        };
        let (mut host, mut domain, name) = (ptr::null_mut(), 0, c"Pathgrade".as_ptr());
        // SAFETY: the types are those of coreclrhost.h and of the glue's `Entry`, and every text
        // outlives its call.
        unsafe {
            let initialize: Initialize = symbol(self.coreclr, "coreclr_initialize")?;
            let create: CreateDelegate = symbol(self.coreclr, "coreclr_create_delegate")?;
            check(initialize(
                name,
                name,
                keys.len() as c_int,
                keys.as_ptr(),
                values.as_ptr(),
                &mut host,
                &mut domain,
            ))?;
            let entry = |method: &CStr| {
                let mut address = ptr::null_mut();
                check(create(
                    host,
                    domain,
                    name,
                    c"Pathgrade.Entry".as_ptr(),
                    method.as_ptr(),
                    &mut address,
                ))
                .map(|()| address)
            };
            Ok(mem::transmute::<[*mut c_void; 4], Glue>([
                entry(c"Open")?,
                entry(c"Call")?,
                entry(c"EndCase")?,
                entry(c"AwaitDebugger")?,
            ]))
        }
    }

    fn properties(&self) -> io::Result<[(&'static CStr, CString); 3]> {
        // The current folder is the scratch one, and the submission lies beside that.
        let scratch = env::current_dir()?;
        let folder = scratch.parent().unwrap_or(&scratch);
        let runtime = if self.location.is_linked_in {
            folder.join(LINKED_FOLDER)
        } else {
            self.location.runtime.clone().into()
        };
        let mut assemblies: Vec<PathBuf> =
            fs::read_dir(&runtime)?.flatten().map(|entry| entry.path()).collect();
        assemblies.retain(|path| path.extension() == Some("dll".as_ref()));
        assemblies.extend([SUPPORT, SUBMISSION].map(|name| folder.join(name)));
        let list = |paths| {
            io::Result::Ok(CString::new(
                env::join_paths(paths).map_err(io::Error::other)?.into_encoded_bytes(),
            )?)
        };
        Ok([
            (c"TRUSTED_PLATFORM_ASSEMBLIES", list(assemblies)?),
            (c"NATIVE_DLL_SEARCH_DIRECTORIES", list(vec![runtime.join("")])?),
            (c"System.Globalization.PredefinedCulturesOnly", c"false".into()),
        ])
    }
}

impl Loader for DotNet {
    fn start(&mut self) -> Result<(), String> {
        let glue = self.start_glue()?;
        if self.awaits_debugger {
            eprintln!("Process {}, named `worker`, is waiting for .NET's debugger.", process::id());
            // SAFETY: it takes nothing.
            unsafe { (glue.await_debugger)() };
        }
        self.glue = Some(glue);
        Ok(())
    }

    fn open(&self) -> Result<LoadedLibrary, String> {
        let glue = self.glue.as_ref().ok_or(".NET has not started")?;
        // SAFETY: the argument outlives the call, and the reply is decoded before the next.
        let reply = unsafe { (glue.open)(&Services { print, out_of_memory }).as_slice() };
        let (functions, misfits) = data::decode::<Result<_, String>>(reply)?
            .map_err(|why| format!("The assembly cannot be loaded: {why}"))?;
        Ok(LoadedLibrary::new(glue.call, functions, misfits))
    }

    fn end_case(&self) -> bool {
        // SAFETY: it takes nothing.
        let is_as_new = self.glue.as_ref().is_some_and(|glue| unsafe { (glue.end_case)() } != 0);
        let _ = io::stderr().write_all(&[END_OF_CASE]);
        is_as_new
    }
}

unsafe extern "C" fn print(text: Bytes) {
    // SAFETY: the glue holds the bytes still for the call.
    let _ = io::stderr().write_all(unsafe { text.as_slice() });
}

extern "C" fn out_of_memory() {
    let _ = writeln!(io::stderr(), "\n{HEAP_FULL}");
    process::abort()
}
