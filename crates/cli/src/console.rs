//! Results go to stdout, and everything else to stderr.

use std::fmt::Display;
use std::io::{self, Write};

use pathgrade_report::printable;
use pathgrade_runner::GraderFault;

pub(crate) fn result(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<(), GraderFault> {
    match io::stdout().write_all(text.as_ref()).and_then(|()| io::stdout().flush()) {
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
