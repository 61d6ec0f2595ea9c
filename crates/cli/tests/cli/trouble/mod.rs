//! What goes wrong outside a student's code.

#[cfg(target_os = "linux")]
mod full_disk;
mod grader_faults;
mod oversize;
