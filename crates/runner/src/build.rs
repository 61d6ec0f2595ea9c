//! Turns a submission of any form into a library in a folder of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use pathgrade_harness::{Assignment, Case, Protection, Suite};

use crate::built::Built;
use crate::cache::{Cache, CacheSection};
use crate::debugging::{DebugFolder, Debuggee, Debugger};
use crate::fault::GraderFault;
use crate::language::{
    Binding, BuildError, Compiled, Detail, Job, Language, Launch, Source, Toolchain,
};
use crate::library;
use crate::memo::Memo;
use crate::sandbox::{GuardError, Sandbox};
use crate::submission::Submission;

/// Holds what is prepared once for all builds. A class needs only the toolchains that it uses.
pub struct Builder {
    cache: Cache,
    sandbox: OnceLock<Result<Arc<Sandbox>, GraderFault>>,
    toolchains: Memo<Box<dyn Toolchain>>,
}

impl Builder {
    /// All who hold one at a time share it, so the sandbox and the toolchains are prepared once.
    pub fn from_environment() -> Arc<Self> {
        // Not a strong hold, or its scratch folders would never be deleted.
        static IN_USE: Mutex<Weak<Builder>> = Mutex::new(Weak::new());
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let builder =
            in_use.upgrade().unwrap_or_else(|| Arc::new(Self::with_cache(Cache::usual_folder())));
        *in_use = Arc::downgrade(&builder);
        builder
    }

    pub fn with_cache(folder: PathBuf) -> Self {
        Self { cache: Cache::open(folder), sandbox: OnceLock::new(), toolchains: Memo::default() }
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
    pub fn guard(&self, private: &[&Path]) -> Result<Vec<PathBuf>, GuardError> {
        self.sandbox()?.guard(private)
    }

    /// The name and version of a language's compiler, or what to install.
    pub fn compiler(&self, language: Language) -> Result<String, GraderFault> {
        Ok(self.toolchain(language)?.version().to_owned())
    }

    pub fn build(
        &self,
        submission: &Submission,
        assignment: &Assignment,
        suite: &Suite,
        detail: Detail<'_>,
    ) -> Result<Arc<Built>, BuildError> {
        let binding = submission.language().bind(assignment).map_err(BuildError::Rejected)?;
        let sandbox = self.sandbox()?.clone();
        let folder = sandbox.scratch_folder()?;
        let (launch, misfits) = match submission {
            Submission::Source(source) => {
                self.build_into(folder.path(), (source, &binding), assignment, suite, detail)?
            }
            // A worker loads a copy: Windows locks a loaded library, and the student may rebuild it.
            Submission::Library(path) => {
                let bytes = fs::read(path).map_err(GraderFault::cannot("copy the library"))?;
                library::install(folder.path(), &library::file_name(), &bytes)?;
                (Launch::default(), BTreeMap::new())
            }
        };
        Ok(Arc::new(Built { folder, sandbox, launch, misfits, binding }))
    }

    /// Fills `folder` with all that a debugger needs to run `case`. `main_file` is where the
    /// student keeps the source's main file.
    pub fn prepare_for_debugger(
        &self,
        (source, main_file): (&Source, &Path),
        assignment: &Assignment,
        suite: &Suite,
        case: &Case,
        folder: &DebugFolder,
    ) -> Result<(), BuildError> {
        let mut sources = Path::new(".").join(main_file);
        source.main.split('/').for_each(|_| _ = sources.pop());
        let action = format!("find {}", sources.display());
        let sources = &dunce::canonicalize(sources).map_err(GraderFault::cannot(action))?;
        let detail = Detail::ForDebugger { sources, folder };
        let binding = &source.language.bind(assignment).map_err(BuildError::Rejected)?;
        let (launch, _) =
            self.build_into(folder.path(), (source, binding), assignment, suite, detail)?;
        Ok(folder.prepare(source.language, launch, case)?)
    }

    /// The one for the `case` that is prepared in `folder`, or what to install.
    pub fn debugger(
        &self,
        source: &Source,
        assignment: &Assignment,
        case: &Case,
        folder: &DebugFolder,
    ) -> Result<Debugger, GraderFault> {
        let binding = &source.language.bind(assignment).map_err(GraderFault)?;
        let functions = case.key.question().functions();
        self.toolchain(source.language)?.debugger(&Debuggee { source, binding, functions, folder })
    }

    /// Also gives the functions whose signatures do not fit.
    fn build_into(
        &self,
        folder: &Path,
        (source, binding): (&Source, &Binding),
        assignment: &Assignment,
        suite: &Suite,
        detail: Detail<'_>,
    ) -> Result<(Launch, BTreeMap<String, String>), BuildError> {
        let (sandbox, cache, optimisation) =
            (self.sandbox()?, &self.cache, assignment.optimisation);
        let job = &Job { source, binding, suite, optimisation, detail, sandbox, cache };
        let toolchain = self.toolchain(source.language)?;
        let Compiled { library, misfits } = compile(&**toolchain, job)?;
        Ok((toolchain.install(job, &library, folder)?, misfits))
    }

    fn sandbox(&self) -> Result<&Arc<Sandbox>, GraderFault> {
        self.sandbox.get_or_init(|| Sandbox::new().map(Arc::new)).as_ref().map_err(Clone::clone)
    }

    fn toolchain(&self, language: Language) -> Result<Arc<Box<dyn Toolchain>>, GraderFault> {
        let prepare = || language.definition().toolchain(&self.cache, self.sandbox()?);
        self.toolchains.get_or_make(language.key(), prepare)
    }
}

fn compile(toolchain: &dyn Toolchain, job: &Job<'_>) -> Result<Compiled, BuildError> {
    let Job { source, binding, suite, detail, sandbox, cache, .. } = *job;
    // The others are large, and seldom needed twice.
    if detail != Detail::Lean {
        return toolchain.compile(job);
    }
    let tools = (toolchain.version(), &sandbox.protections, &suite.stand_ins);
    let limits = (suite.limits.build, suite.limits.build_memory_mib);
    // A course may change its own assignment's signatures.
    let key = (source, format!("{binding:?}"), tools, limits);
    cache.get_or_make(CacheSection::Builds, &key, || toolchain.compile(job))
}
