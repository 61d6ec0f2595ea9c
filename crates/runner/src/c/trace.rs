//! Turns the addresses that a crashed worker left into the student's line.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::tool::{self, Run};
use crate::{Built, Source, compiler, scratch};

pub(crate) struct Tracer {
    /// The student's files, as the compiler knew them.
    files: Vec<String>,
    /// One fault usually crashes many cases.
    known: Mutex<HashMap<Vec<u64>, Option<String>>>,
}

impl Tracer {
    pub(crate) fn new(source: &Source) -> Self {
        let names = source.files.keys().filter_map(|path| path.rsplit('/').next());
        let files = names.filter(|name| !super::HEADERS.contains(name)).map(str::to_owned);
        Self { files: files.chain([super::main_file(source)]).collect(), known: Mutex::default() }
    }

    /// `offsets` are in the library, innermost call first. `None` without `addr2line`.
    pub(crate) fn place(&self, built: &Built, offsets: Vec<u64>) -> Option<String> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(offsets).or_insert_with_key(|offsets| self.look_up(built, offsets)).clone()
    }

    /// The library is a stranger's, so what reads it is confined.
    fn look_up(&self, built: &Built, offsets: &[u64]) -> Option<String> {
        let program = compiler::find_program("addr2line").filter(|_| !offsets.is_empty())?;
        let library = built.folder.path().join(Built::library_name());
        let mut readable = compiler::tool_folders([program.clone()]);
        readable.push(library.clone());
        let scratch = scratch::folder_in(built.folder.path()).ok()?;
        let mut command =
            compiler::confined(&program, scratch.path(), &readable, &built.sandbox).ok()?;
        command.args(["--basenames", "--exe"]).arg(library);
        command.args(offsets.iter().map(|offset| format!("{offset:#x}")));
        let Ok(Run::Ended { output, .. }) = tool::run(command, &Default::default()) else {
            return None;
        };
        output.lines().find_map(|line| {
            let (file, rest) = line.rsplit_once(':')?;
            let number: u32 = rest.split(' ').next()?.parse().ok().filter(|&number| number > 0)?;
            self.files.iter().any(|own| own == file).then(|| format!("{file}:{number}"))
        })
    }
}
