//! How the interpreter is started, for a build, a worker or a debugger.

/// No `site`, no files of byte code, no buffers that a time-out would lose, and UTF-8 whatever the locale.
pub(super) const FLAGS: [&str; 5] = ["-S", "-B", "-u", "-Xutf8", "-c"];
/// The first keeps the order of a set the same from run to run. numpy would start a thread for each core.
pub(super) const SETTINGS: [(&str, &str); 3] =
    [("PYTHONHASHSEED", "0"), ("OPENBLAS_NUM_THREADS", "1"), ("OMP_NUM_THREADS", "1")];

/// Runs a module of the glue. The current folder is no place to import from, since it is the student's.
pub(super) fn program(module: &str) -> String {
    format!("import sys; del sys.path[0]; import {module}; {module}.main()")
}
