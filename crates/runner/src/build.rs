//! Turns a submission of any form into a library in a folder of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use pathgrade_harness::{Assignment, Binding, Language, Protection, Suite};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::built::{Built, Form};
use crate::sandbox::Sandbox;
use crate::worker::Managed;
use crate::{Cache, GraderFault, Shelf, Source, Submission, Uncontained, c, csharp, os, rust};

/// Made when it is first needed, so that a class needs only the toolchains that it uses.
type Prepared<T> = OnceLock<Result<T, GraderFault>>;

/// Holds what is prepared once for all builds.
pub struct Builder {
    cache: Cache,
    sandbox: Prepared<Arc<Sandbox>>,
    rust: Prepared<rust::Toolchain>,
    c: Prepared<c::Toolchain>,
    cpp: Prepared<c::Toolchain>,
    csharp: Prepared<csharp::Toolchain>,
}

/// What a compiler made of a submission.
#[derive(Serialize, Deserialize)]
pub(crate) struct Compiled {
    pub library: ByteBuf,
    pub misfits: BTreeMap<String, String>,
}

#[derive(Debug)]
pub enum BuildError {
    /// The submission's fault, in the compiler's words.
    Rejected(String),
    /// C# that asks the stand-ins for more than they have.
    StandInMissing(String),
    Fault(GraderFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Detail {
    Lean,
    /// Lets a panic inside Rust's standard library be traced to the student's line. The library is
    /// eight times as large, and slower to build.
    LineTables,
}

impl From<GraderFault> for BuildError {
    fn from(fault: GraderFault) -> Self {
        Self::Fault(fault)
    }
}

impl Builder {
    pub fn from_environment() -> Self {
        Self::with_cache(Cache::usual_folder())
    }

    pub fn with_cache(folder: PathBuf) -> Self {
        Self {
            cache: Cache::open(folder),
            sandbox: OnceLock::new(),
            rust: OnceLock::new(),
            c: OnceLock::new(),
            cpp: OnceLock::new(),
            csharp: OnceLock::new(),
        }
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// Those that every build and worker gets. One that cannot have them all does not start.
    pub fn protections(&self) -> Result<&BTreeSet<Protection>, GraderFault> {
        Ok(&self.sandbox()?.protections)
    }

    /// Sees to it that submissions are contained, and cannot read the `private` files and folders.
    /// Returns those that it had to close to other users.
    pub fn guard(
        &self,
        private: &[&Path],
    ) -> Result<Result<Vec<PathBuf>, Uncontained>, GraderFault> {
        Ok(self.sandbox()?.guard(private))
    }

    /// The name and version of a language's compiler, or what to install.
    pub fn compiler(&self, language: Language) -> Result<&str, GraderFault> {
        Ok(match language {
            Language::Rust => &self.rust()?.version,
            Language::C | Language::Cpp => &self.c(language)?.version,
            Language::CSharp => &self.csharp()?.version,
        })
    }

    pub fn build(
        &self,
        submission: &Submission,
        assignment: &Assignment,
        suite: &Suite,
        detail: Detail,
    ) -> Result<Built, BuildError> {
        let binding =
            assignment.binding_or_refusal(submission.language()).map_err(BuildError::Rejected)?;
        let sandbox = self.sandbox()?.clone();
        let folder = sandbox.scratch_folder()?;
        let (mut form, mut misfits) = (Form::Plain, BTreeMap::new());
        // A worker loads a copy: Windows locks a loaded library, and the student may rebuild it.
        let mut library = folder.path().join(Built::library_name());
        let written = match submission {
            Submission::Source(source) => {
                let compiled = self.compile(source, assignment, &binding, suite, detail)?;
                misfits = compiled.misfits;
                match source.language {
                    Language::Rust if rust::is_pure(source) => form = Form::Pure,
                    Language::Rust => {}
                    Language::C | Language::Cpp => form = Form::Traceable(c::Tracer::new(source)),
                    Language::CSharp => {
                        let support = self.csharp()?.support(suite, &self.cache, &sandbox)?;
                        form = Form::Managed(self.csharp()?.install(
                            &support,
                            &binding,
                            folder.path(),
                        )?);
                        library.set_file_name(Managed::SUBMISSION);
                    }
                }
                fs::write(&library, compiled.library)
            }
            Submission::Library(path) => fs::copy(path, &library).map(drop),
        };
        let written = written.and_then(|()| os::set_mode(&library, 0o644));
        written.map_err(GraderFault::cannot("put the library in a scratch folder"))?;
        Ok(Built { folder, sandbox, form, misfits, binding })
    }

    fn compile(
        &self,
        source: &Source,
        assignment: &Assignment,
        binding: &Binding,
        suite: &Suite,
        detail: Detail,
    ) -> Result<Compiled, BuildError> {
        let (sandbox, limits) = (&**self.sandbox()?, &suite.limits);
        let tools = (self.compiler(source.language)?, &sandbox.protections, &suite.stand_ins);
        // A course may change its own assignment's signatures.
        let glue: Vec<&str> = binding.functions.iter().map(|it| &*it.adapter).collect();
        let key =
            (source, assignment.id, glue, tools, (limits.build, limits.build_memory_mib), detail);
        if let Some(compiled) = self.cache.get(Shelf::Builds, &key) {
            return Ok(compiled);
        }
        let compiled = match source.language {
            Language::Rust => {
                let (toolchain, optimisation) = (self.rust()?, assignment.optimisation);
                rust::Build { toolchain, sandbox, source, binding, optimisation, limits, detail }
                    .run()
            }
            Language::C | Language::Cpp => {
                c::Build { toolchain: self.c(source.language)?, sandbox, source, binding, limits }
                    .run()
            }
            Language::CSharp => {
                let toolchain = self.csharp()?;
                let support = &toolchain.support(suite, &self.cache, sandbox)?;
                csharp::Build { toolchain, support, sandbox, source, binding, suite }.run()
            }
        }?;
        // The large ones are seldom needed twice.
        if detail == Detail::Lean {
            self.cache.put(Shelf::Builds, &key, &compiled);
        }
        Ok(compiled)
    }

    fn sandbox(&self) -> Result<&Arc<Sandbox>, GraderFault> {
        once(&self.sandbox, || Sandbox::new().map(Arc::new))
    }

    fn rust(&self) -> Result<&rust::Toolchain, GraderFault> {
        once(&self.rust, || rust::Toolchain::prepare(self.cache.folder(), self.sandbox()?))
    }

    fn c(&self, language: Language) -> Result<&c::Toolchain, GraderFault> {
        let slot = if language == Language::C { &self.c } else { &self.cpp };
        once(slot, || c::Toolchain::prepare(language, &self.cache, self.sandbox()?))
    }

    fn csharp(&self) -> Result<&csharp::Toolchain, GraderFault> {
        once(&self.csharp, || csharp::Toolchain::prepare(self.sandbox()?))
    }
}

fn once<T>(
    slot: &Prepared<T>,
    prepare: impl FnOnce() -> Result<T, GraderFault>,
) -> Result<&T, GraderFault> {
    slot.get_or_init(prepare).as_ref().map_err(Clone::clone)
}
