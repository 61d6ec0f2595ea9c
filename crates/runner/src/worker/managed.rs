//! Runs the .NET runtime inside a worker, once that is confined.

#![allow(unsafe_code)]

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::{CStr, CString, OsString, c_char, c_int, c_uint, c_void};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs, mem, process, ptr};

use pathgrade_harness::{Binding, Language, data};
use pathgrade_sdk::abi::{self, Bytes};
use serde::{Deserialize, Serialize};

use super::HEAP_FULL;
use super::load::{LoadedLibrary, symbol};
use crate::capture::END_OF_CASE;
use crate::os;

/// The parts that the runtime opens as it goes, and that need the system's libraries in turn.
const NATIVE_PARTS: [&str; 3] = ["clrjit", "System.Native", "System.IO.Compression.Native"];

/// How to run a C# submission.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Managed {
    runtime: OsString,
    /// Whether the worker finds the runtime beside the submission, once it is shut in.
    is_linked_in: bool,
    /// For each function, its name in the ABI, its `Class.Method` and its adapter.
    functions: Vec<[String; 3]>,
}

/// A runtime that has started, with the glue's entry points.
#[repr(C)]
pub(super) struct Runtime {
    open: unsafe extern "C" fn(Bytes, *const Services) -> Bytes,
    call: abi::CallFn,
    end_case: unsafe extern "C" fn() -> c_int,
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

impl Managed {
    pub(crate) const SUBMISSION: &str = "submission.dll";
    pub(crate) const SUPPORT: &str = "Pathgrade.dll";
    pub(crate) const RUNTIME: &str = "runtime";
    /// The runtime's own memory, which the submission is not charged for.
    pub(super) const OVERHEAD_BYTES: u64 = 192 << 20;
    /// For the compiler too. Each turns off something that needs a socket, a shared mapping, a
    /// library that may be absent, or time.
    pub(crate) const SETTINGS: [(&str, &str); 6] = [
        ("DOTNET_EnableDiagnostics", "0"),
        ("DOTNET_EnableWriteXorExecute", "0"),
        ("DOTNET_LTTNG", "0"),
        ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
        ("DOTNET_gcConcurrent", "0"),
        ("DOTNET_TieredPGO", "0"),
    ];

    pub(crate) fn new(runtime: &Path, binding: &Binding, is_linked_in: bool) -> Self {
        let author = Language::CSharp.author();
        let functions = binding.functions.iter().chain([&author]).map(|function| {
            [
                function.name.to_owned(),
                format!("{}.{}", binding.stem(), function.local),
                function.adapter.clone(),
            ]
        });
        Self { runtime: runtime.into(), is_linked_in, functions: functions.collect() }
    }

    pub(super) fn readable(&self, folder: &Path) -> Vec<PathBuf> {
        vec![self.runtime.clone().into(), folder.join(Self::SUPPORT), folder.join(Self::SUBMISSION)]
    }

    /// Call this before the worker is confined. It starts no thread, which would stay unconfined.
    pub(super) fn load_runtime(&self) -> Result<&'static libloading::Library, String> {
        let open = |name: &str| {
            let path = Path::new(&self.runtime).join(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"));
            // SAFETY: these are parts of .NET.
            unsafe { libloading::Library::new(path) }.map(|library| &*Box::leak(Box::new(library)))
        };
        // Which of them are files of their own differs between systems.
        let _ = NATIVE_PARTS.map(open);
        open("coreclr").map_err(|error| format!(".NET does not load: {error}"))
    }

    /// None of the submission runs yet, so an error is the grader's.
    pub(super) fn start(&self, coreclr: &'static libloading::Library) -> Result<Runtime, String> {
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
            let initialize: Initialize = symbol(coreclr, "coreclr_initialize")?;
            let create: CreateDelegate = symbol(coreclr, "coreclr_create_delegate")?;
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
            Ok(mem::transmute::<[*mut c_void; 3], Runtime>([
                entry(c"Open")?,
                entry(c"Call")?,
                entry(c"EndCase")?,
            ]))
        }
    }

    fn properties(&self) -> io::Result<[(&'static CStr, CString); 3]> {
        // The current folder is the scratch one, and the submission lies beside that.
        let scratch = env::current_dir()?;
        let folder = scratch.parent().unwrap_or(&scratch);
        let runtime = if self.is_linked_in {
            folder.join(Self::RUNTIME)
        } else {
            self.runtime.clone().into()
        };
        let mut assemblies: Vec<PathBuf> =
            fs::read_dir(&runtime)?.flatten().map(|entry| entry.path()).collect();
        assemblies.retain(|path| path.extension() == Some("dll".as_ref()));
        assemblies.extend([Self::SUPPORT, Self::SUBMISSION].map(|name| folder.join(name)));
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

impl Runtime {
    /// Also gives the functions that are there and do not fit. The error is for the student.
    pub(super) fn open(&self, managed: &Managed) -> Result<(LoadedLibrary, Vec<String>), String> {
        let wanted = data::encode(&managed.functions);
        // SAFETY: the arguments outlive the call, and the reply is decoded before the next.
        let reply = unsafe {
            (self.open)(Bytes::new(&wanted), &Services { print, out_of_memory }).as_slice()
        };
        let (functions, misfits) = data::decode::<Result<_, String>>(reply)?
            .map_err(|why| format!("The assembly cannot be loaded: {why}"))?;
        Ok((LoadedLibrary::new(self.call, functions), misfits))
    }

    /// Returns whether the next case will find all as it would in a fresh worker.
    pub(super) fn end_case(&self) -> bool {
        // SAFETY: it takes nothing.
        let is_as_new = unsafe { (self.end_case)() } != 0;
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
