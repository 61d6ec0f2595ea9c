//! Builds a student's C or C++ with GCC or Clang.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

use super::diagnostics::{Diagnostics, GLUE_FILE};
use super::glue;
use super::names::{self, Style};
use super::toolchain::{Compiler, GLUE_HEADER, SUPPORT_FILES};
use super::trace::LineFinder;
use crate::debugging::{Debuggee, Debugger, native};
use crate::fault::GraderFault;
use crate::language::{BuildError, Compiled, Job, Launch, LocalFunction, Source, Toolchain};
use crate::scratch::write_files;
use crate::tool::{self, Attempt};
use crate::{compiler, library};

/// Unoptimised, so that undefined behaviour does the plain thing, and a crash has a line.
const FLAGS: [&str; 5] = ["-shared", "-O0", "-g1", "-fstack-protector-strong", "-I."];
const LINUX_FLAGS: [&str; 2] = ["-fstack-clash-protection", "-Wl,--no-undefined"];

impl Toolchain for Compiler {
    fn version(&self) -> &str {
        &self.version
    }

    fn compile(&self, job: &Job<'_>) -> Result<Compiled, BuildError> {
        let Job { source, binding, .. } = *job;
        let style = Style::of(self.is_cpp, binding.handout_part);
        let glue = |functions: &[_]| glue::text(functions, &binding.interface, style);
        let (mut functions, mut misfits) = (source.mentioned(binding), BTreeMap::new());
        loop {
            let Attempt { product, output } = self.attempt(job, &glue(&functions))?;
            if let Some(library) = product {
                return Ok(Compiled { library: library.into(), misfits });
            }
            let errors = Diagnostics::parse(output);
            let (before, mut line) = (functions.len(), 0);
            functions.retain(|function| {
                line += 1;
                let error = errors.first_in_glue(line);
                if let Some(error) = error.filter(|error| !says_it_is_absent(error, function)) {
                    misfits.insert(function.name.clone(), binding.misfit(function, Some(error)));
                }
                error.is_none() && !errors.lack_a_body_for(&function.local)
            });
            if functions.len() < before {
                continue;
            }
            // An unclosed bracket swallows the lines that we added. Without them, the compiler
            // speaks of the student's text alone.
            let file = main_file(source);
            let alone = errors.point_at(GLUE_FILE).then(|| self.attempt(job, "")).transpose()?;
            let alone = alone.map(|attempt| Diagnostics::parse(attempt.output));
            let errors = alone.filter(|alone| alone.point_at(&file)).unwrap_or(errors);
            if !errors.point_at(&file) {
                // An empty file tells a broken linker from a fault in the student's code.
                let source = &Source::of_one_file(&binding.file, String::new());
                let empty = self.attempt(&Job { source, ..*job }, &glue(&[]))?;
                empty.product.ok_or_else(|| self.broken(&empty.output, job.sandbox))?;
            }
            return Err(BuildError::Rejected(errors.text()));
        }
    }

    fn install(&self, job: &Job<'_>, bytes: &[u8], folder: &Path) -> Result<Launch, GraderFault> {
        library::install(folder, &library::file_name(), bytes)?;
        let tracer = LineFinder::new(job.source, main_file(job.source));
        Ok(Launch { tracer: Some(Box::new(tracer)), ..Launch::default() })
    }

    fn debugger(&self, debuggee: &Debuggee<'_>) -> Result<Debugger, GraderFault> {
        let Debuggee { binding, functions, .. } = debuggee;
        let has_classes = Style::of(self.is_cpp, binding.handout_part) == Style::Cpp;
        let all = binding.interface.functions.iter().zip(&binding.functions);
        let called = all.filter(|(function, _)| functions.contains(&&*function.name));
        let full_names = called.map(|(function, LocalFunction { local, .. })| {
            match has_classes && function.is_member() {
                true => format!("{}::{local}", names::state(&binding.interface)),
                false => local.clone(),
            }
        });
        let gdb_commands = vec!["skip -rfunction ^(std|__gnu_cxx)::".to_owned()];
        let first_stops = full_names.collect();
        native::debugger(
            debuggee,
            native::Setup { first_stops, gdb_commands, ..Default::default() },
        )
    }
}

impl Compiler {
    fn attempt(&self, job: &Job<'_>, glue: &str) -> Result<Attempt, BuildError> {
        let (scratch, Source { files, main, .. }) = (job.sandbox.scratch_folder()?, job.source);
        let (folder, file, product) = (scratch.path(), main_file(job.source), library::file_name());
        write_files(folder, files.iter().filter(|(name, _)| *name != main))?;
        write_files(folder, [(&file, format!("{}\n{glue}", files[main]))])?;
        let headers = SUPPORT_FILES.iter().filter(|(name, _)| name == GLUE_HEADER);
        let style = Style::of(self.is_cpp, job.binding.handout_part);
        write_files(folder, headers.cloned().chain([style.header(&job.binding.interface)]))?;
        write_files(folder, &self.objects)?;

        let mut command = self.command(folder, job.sandbox)?;
        command.args(FLAGS).args(self.flags);
        if cfg!(target_os = "linux") {
            command.args(LINUX_FLAGS);
        }
        if let Some(sources) = job.detail.sources() {
            // The main file may have been given a plainer name.
            let names = [compiler::renaming(folder, sources), format!("{file}={main}").into()];
            let flag = |names| OsString::from_iter(["-fdebug-prefix-map=".into(), names]);
            command.arg("-g2").args(names.map(flag));
        }
        command.arg(file).arg("-xnone").args(self.objects.keys());
        // Windows has no libm, and a worker there might not find the compiler's own DLLs.
        command.args([if cfg!(windows) { "-static" } else { "-lm" }, "-o", &product]);
        let attempt = tool::build(command, &job.suite.limits, &product)?;
        job.detail.keep_side_files(folder)?;
        Ok(attempt)
    }
}

/// It stays in its folder, from which its headers are found.
fn main_file(source: &Source) -> String {
    match source.main.rsplit_once('/') {
        Some((folder, name)) => format!("./{folder}/{}", compiler::plain_name(name)),
        None => compiler::plain_name(&source.main),
    }
}

/// As when its name is only in a comment.
fn says_it_is_absent(error: &str, function: &LocalFunction) -> bool {
    let ways = [
        "undeclared",
        "not declared",
        "not been declared",
        "no member named",
        "implicit declaration",
    ];
    ways.iter().any(|words| error.contains(words))
        && error.replace("'::", "'").contains(&format!("'{}'", function.local))
}
