//! The C ABI between the grader and a submission's library. Students never need it.
//!
//! It is the same for every assignment and language: three symbols, and MessagePack bytes.
//! `docs/reference/abi.md` in the pathgrade repository describes the bytes.

#![allow(unsafe_code)]

use std::ffi::c_void;

/// What `pathgrade_abi_version` returns.
pub const VERSION: u32 = 1;

/// The type of `pathgrade_abi_version`.
pub type VersionFn = unsafe extern "C" fn() -> u32;

/// The type of `pathgrade_functions`, which returns the names that the library answers to.
pub type FunctionsFn = unsafe extern "C" fn() -> Bytes;

/// The type of `pathgrade_call`. The arguments and `host` are valid until it returns.
pub type CallFn = unsafe extern "C" fn(name: Bytes, arguments: Bytes, host: *const Host) -> Bytes;

/// Borrowed bytes. Whoever returns them keeps them valid until it is next called.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Bytes {
    pub start: *const u8,
    pub length: usize,
}

impl Bytes {
    pub fn new(bytes: &[u8]) -> Self {
        Self { start: bytes.as_ptr(), length: bytes.len() }
    }

    /// # Safety
    /// Unless `start` is null, it must point to `length` bytes that stay unchanged for `'a`.
    pub unsafe fn as_slice<'a>(self) -> &'a [u8] {
        if self.start.is_null() {
            return &[];
        }
        // SAFETY: the caller's promise.
        unsafe { std::slice::from_raw_parts(self.start, self.length) }
    }
}

/// The grader's side of a call, through which a library asks about a graph or a terrain.
/// It may be used only on the thread that was called.
#[repr(C)]
#[derive(Debug)]
pub struct Host {
    /// Passed back as the callback's first argument.
    pub context: *mut c_void,
    pub callback:
        unsafe extern "C" fn(context: *mut c_void, name: Bytes, arguments: Bytes) -> Bytes,
}
