//! Keeps the compiler running between builds. Starting it is nineteen twentieths of a cold build.
//!
//! Each process is confined as csc is, and is sent one build at a time. A request is csc's arguments,
//! a count of files, and then each file's name and bytes. All but the count have their lengths first.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError, mpsc};
use std::{env, thread};

use pathgrade_harness::Limits;
use serde_bytes::ByteBuf;

use super::csc::{self, Assembly};
use super::sdk::Sdk;
use super::stand_ins::SUPPORT_FILES;
use crate::cache::CacheSection;
use crate::language::Job;
use crate::sandbox::Role;
use crate::scratch::write_files;
use crate::tool::{self, Attempt};
use crate::worker::Watched;
use crate::{Allowance, compiler};

/// If this is set, csc is started for each build.
const TURNED_OFF: &str = "PATHGRADE_COLD_COMPILER";
const SOURCE: &str = "compiler/Compiler.cs";
const PROGRAM: &str = "Compiler.dll";
const LIBRARIES: [&str; 2] = ["Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll"];
/// A build gets this part of its limit here. So csc decides whatever comes near the limit.
const SHARE_OF_THE_LIMIT: u32 = 4;
/// After this many and no success, it is taken not to work on this machine.
const MOST_FAILURES: usize = 5;

#[derive(Default)]
pub(super) struct WarmCompilers {
    /// `None` if it does not build with this SDK.
    program: OnceLock<Option<ByteBuf>>,
    /// There are never more than there have been builds at one time.
    idle: Mutex<Vec<WarmCompiler>>,
    has_worked: AtomicBool,
    failures: AtomicUsize,
}

struct WarmCompiler {
    process: Watched,
    folder: PathBuf,
    /// The thread that started the process lives until this is dropped.
    _keeps_parent: mpsc::Sender<()>,
}

impl WarmCompilers {
    /// `None` if the compiler crashed, passed a limit or failed in no known way. It is then ended,
    /// and only csc can tell whose fault that was.
    pub(super) fn build(
        &self,
        sdk: &Sdk,
        assembly: &Assembly<'_>,
        limits: &Limits,
        job: &Job<'_>,
    ) -> Option<Attempt> {
        let is_off = env::var_os(TURNED_OFF).is_some_and(|it| !it.is_empty());
        let is_broken = !self.has_worked.load(Ordering::Relaxed)
            && self.failures.load(Ordering::Relaxed) >= MOST_FAILURES;
        if is_off || is_broken {
            return None;
        }
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let used = idle().pop();
        let mut compiler = used.or_else(|| self.start(sdk, job))?;
        let attempt = compiler.build(sdk, assembly, limits);
        if attempt.is_some() {
            self.has_worked.store(true, Ordering::Relaxed);
            idle().push(compiler);
        } else {
            self.failures.fetch_add(1, Ordering::Relaxed);
        }
        attempt
    }

    fn start(&self, sdk: &Sdk, job: &Job<'_>) -> Option<WarmCompiler> {
        let program = self.program.get_or_init(|| build_program(sdk, job)).as_ref()?;
        let scratch = job.sandbox.scratch_folder().ok()?;
        let folder = scratch.path().to_owned();
        write_files(&folder, [(PROGRAM, program)]).ok()?;
        let mut command = csc::dotnet_exec(sdk, &folder, job.sandbox).ok()?;
        // .NET would otherwise compile the compiler again, which costs more than it saves a class.
        command.env("DOTNET_TC_CallCounting", "0");
        command.arg("--runtimeconfig").arg(sdk.csc.with_extension("runtimeconfig.json"));
        command.arg(PROGRAM).arg(sdk.csc.parent()?);
        // Linux ends a confined process with the thread that started it, and this one may end first.
        let ((started, process), (_keeps_parent, dropped)) = (mpsc::channel(), mpsc::channel());
        let be_parent = move || {
            _ = started.send(Watched::spawn(command, scratch, 0, Role::Compiler));
            _ = dropped.recv();
        };
        thread::Builder::new().spawn(be_parent).ok()?;
        Some(WarmCompiler { process: process.recv().ok()?.ok()?, folder, _keeps_parent })
    }
}

impl WarmCompiler {
    fn build(&mut self, sdk: &Sdk, assembly: &Assembly<'_>, limits: &Limits) -> Option<Attempt> {
        let number = |count: usize| (count as u32).to_le_bytes();
        let sized = |bytes: &[u8]| [&number(bytes.len()), bytes].concat();
        let mut request = sized(assembly.arguments(sdk, &self.folder).as_bytes());
        request.extend(number(assembly.files.len()));
        for (name, bytes) in &assembly.files {
            request.extend([sized(name.as_bytes()), sized(bytes)].concat());
        }
        let Allowance { cpu, wall } = tool::allowance(limits);
        let allowance =
            Allowance { cpu: cpu / SHARE_OF_THE_LIMIT, wall: wall / SHARE_OF_THE_LIMIT };
        self.process.memory_bytes = limits.build_memory_mib << 20;
        let ((product, output), _) =
            self.process.exchange::<(Option<ByteBuf>, String)>(request, allowance).ok()?;
        let is_explained = product.is_some() || output.contains("): error ");
        is_explained.then(|| Attempt { product: product.map(ByteBuf::into_vec), output })
    }
}

/// Once for a machine.
fn build_program(sdk: &Sdk, job: &Job<'_>) -> Option<ByteBuf> {
    let (name, text) = SUPPORT_FILES.iter().find(|(name, _)| name == SOURCE)?;
    let assembly = Assembly {
        files: vec![(name.clone(), text.as_bytes())],
        references: &LIBRARIES.map(|name| sdk.csc.with_file_name(name)),
        flags: "-target:exe -optimize+",
        name: PROGRAM,
    };
    let build = || {
        let attempt = csc::build(sdk, &assembly, &compiler::generous_limits(), job.sandbox);
        attempt.ok().and_then(|it| it.product).map(ByteBuf::from).ok_or(())
    };
    job.cache.get_or_make(CacheSection::Builds, &(&sdk.version, text), build).ok()
}
