//! Turns the addresses that a crashed worker left into the student's lines.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::toolchain::HEADERS;
use crate::language::{Source, Tracer};
use crate::sandbox::Sandbox;
use crate::{compiler, library, scratch, tool};

type Frames = Vec<(String, String)>;

pub(super) struct LineFinder {
    /// The student's files, as the compiler knew them.
    files: Vec<String>,
    /// One fault usually crashes many cases.
    known: Mutex<HashMap<Vec<u64>, Frames>>,
}

impl LineFinder {
    /// `main` is what the compiler was told for the main file.
    pub(super) fn new(source: &Source, main: String) -> Self {
        let names = source.files.keys().chain([&main]).filter_map(|path| path.rsplit('/').next());
        let files = names.filter(|name| !HEADERS.contains(name)).map(str::to_owned);
        Self { files: files.collect(), known: Mutex::default() }
    }

    /// The library is a stranger's, so what reads it is confined.
    fn look_up(&self, folder: &Path, sandbox: &Sandbox, offsets: &[u64]) -> Option<Frames> {
        let program = compiler::find_program("addr2line").filter(|_| !offsets.is_empty())?;
        let library = folder.join(library::file_name());
        let mut readable = compiler::tool_folders([program.clone()]);
        readable.push(library.clone());
        let scratch = scratch::folder_in(folder).ok()?;
        let mut command = compiler::confined(&program, scratch.path(), &readable, sandbox).ok()?;
        command.args(["--basenames", "--functions", "--demangle", "--exe"]).arg(library);
        command.args(offsets.iter().map(|offset| format!("{offset:#x}")));
        let (_, output) = tool::run(command, &Default::default()).ok()?;
        let frame = |(function, line): (&str, &str)| {
            let (file, rest) = line.rsplit_once(':')?;
            let number: u32 = rest.split(' ').next()?.parse().ok().filter(|&number| number > 0)?;
            self.files.iter().any(|own| own == file).then(|| {
                // C++ adds the parameters' types.
                (format!("{file}:{number}"), function.split('(').next().unwrap_or_default().into())
            })
        };
        // Each address gets two lines.
        Some(output.lines().zip(output.lines().skip(1)).filter_map(frame).collect())
    }
}

impl Tracer for LineFinder {
    /// Empty without `addr2line`.
    fn frames(&self, folder: &Path, sandbox: &Sandbox, offsets: Vec<u64>) -> Frames {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let look_up =
            |offsets: &Vec<u64>| self.look_up(folder, sandbox, offsets).unwrap_or_default();
        known.entry(offsets).or_insert_with_key(look_up).clone()
    }
}
