//! Results go to stdout, and everything else to stderr.

use std::fmt::Display;
use std::io::{self, Write};

use pathgrade_harness::files;
use pathgrade_report::printable;
use pathgrade_runner::GraderFault;

pub(crate) fn result(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<(), GraderFault> {
    stream(|out| out.write_all(text.as_ref()))
}

/// A result that `write` gives piece by piece.
pub(crate) fn stream(
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), GraderFault> {
    match files::stream(io::stdout().lock(), write) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(GraderFault::cannot("print the result")),
    }
}

pub(crate) fn note(line: impl Display) {
    let _ = writeln!(io::stderr().lock(), "{}", printable(&line.to_string()));
}

pub(crate) fn warn(line: impl Display) {
    note(format!("warning: {line}"));
}
