//! Has a worker that crashes in C or C++ first print where in the library it was.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::io::{self, Cursor, Write};
use std::sync::OnceLock;
use std::{mem, ptr};

use super::TRACE_MARK;
use crate::capture::HEAP_FULL;

const SIGNALS: [c_int; 6] =
    [libc::SIGSEGV, libc::SIGBUS, libc::SIGFPE, libc::SIGILL, libc::SIGTRAP, libc::SIGABRT];
const MOST_FRAMES: usize = 40;
/// The handler needs a stack of its own when the thread's has overflowed.
const STACK_BYTES: usize = 256 << 10;

struct Armed {
    library_start: usize,
    earlier: [libc::sigaction; SIGNALS.len()],
}

static ARMED: OnceLock<Armed> = OnceLock::new();

/// `inside` is any address in the library. Call it on the thread that calls the library.
pub(super) fn report_crashes(inside: *const c_void) {
    let Some(library_start) = start_of_library_at(inside) else { return };
    let stack = libc::stack_t {
        ss_sp: vec![0_u8; STACK_BYTES].leak().as_mut_ptr().cast(),
        ss_flags: 0,
        ss_size: STACK_BYTES,
    };
    // SAFETY: all zeros is a valid action, the stack is never freed, and each pointer is valid.
    let earlier = unsafe {
        // The first call loads the unwinder, which a handler must not do.
        libc::backtrace([ptr::null_mut()].as_mut_ptr(), 1);
        libc::sigaltstack(&stack, ptr::null_mut());
        let mut action: libc::sigaction = mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (on_crash as *const () as usize, libc::SA_ONSTACK);
        SIGNALS.map(|signal| {
            let mut earlier = mem::zeroed();
            libc::sigaction(signal, &action, &mut earlier);
            earlier
        })
    };
    let _ = ARMED.set(Armed { library_start, earlier });
}

/// On its return the fault happens again, and ends the process as it would have.
extern "C" fn on_crash(_: c_int) {
    // Code that does not check `malloc` crashes just after it fails.
    let is_heap_full = io::Error::last_os_error().kind() == io::ErrorKind::OutOfMemory;
    let Some(armed) = ARMED.get() else { return };
    let mut frames = [ptr::null_mut(); MOST_FRAMES];
    // SAFETY: the actions are the kernel's own, and `frames` has the room that is stated.
    let count = unsafe {
        for (signal, earlier) in SIGNALS.into_iter().zip(&armed.earlier) {
            libc::sigaction(signal, earlier, ptr::null_mut());
        }
        libc::backtrace(frames.as_mut_ptr(), MOST_FRAMES as c_int)
    };
    // Nothing is allocated, since the heap may be what broke.
    let mut line = Cursor::new([0_u8; 512]);
    if is_heap_full {
        let _ = writeln!(line, "\n{HEAP_FULL}");
    }
    let _ = write!(line, "{TRACE_MARK}");
    for &frame in frames.iter().take(count as usize) {
        if start_of_library_at(frame) == Some(armed.library_start) {
            // A return address is just past its call.
            let _ = write!(line, " {:x}", (frame as usize - armed.library_start).saturating_sub(1));
        }
    }
    let _ = writeln!(line);
    let _ = rustix::io::write(rustix::stdio::stderr(), &line.get_ref()[..line.position() as usize]);
}

fn start_of_library_at(address: *const c_void) -> Option<usize> {
    // SAFETY: all zeros is a valid `Dl_info`, and the address is only looked up.
    unsafe {
        let mut found: libc::Dl_info = mem::zeroed();
        (libc::dladdr(address, &mut found) != 0).then_some(found.dli_fbase as usize)
    }
}
