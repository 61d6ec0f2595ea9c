//! A Job Object: processes that are counted, limited and ended together.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOB_OBJECT_LIMIT_PROCESS_MEMORY, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};

use super::check;

/// Far more than a compiler runs at once.
const MOST_PROCESSES: usize = 32;

pub(super) struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the list.
#[repr(C)]
#[derive(Default)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

impl Job {
    /// Its processes end when the grader does, however that is, and a crash opens no dialog.
    pub(super) fn for_a_child() -> io::Result<Self> {
        Self::new(
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
            0,
        )
    }

    pub(super) fn with_memory_limit(bytes: u64) -> io::Result<Self> {
        Self::new(JOB_OBJECT_LIMIT_PROCESS_MEMORY, bytes.try_into().unwrap_or(usize::MAX))
    }

    fn new(flags: JOB_OBJECT_LIMIT, memory_bytes: usize) -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the handle is new, so no one else owns it.
        let handle =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = Self(handle.try_into().map_err(io::Error::other)?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        (limits.BasicLimitInformation.LimitFlags, limits.ProcessMemoryLimit) =
            (flags, memory_bytes);
        let (class, bytes) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: `limits` is of that class and size.
        check(unsafe {
            SetInformationJobObject(job.0.as_raw_handle(), class, (&raw const limits).cast(), bytes)
        })?;
        Ok(job)
    }

    /// What the process starts from now on is in the job too.
    pub(super) fn add(&self, process: RawHandle) -> io::Result<()> {
        // SAFETY: no memory is involved, and a bad handle is only an error.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process) })
    }

    pub(super) fn end_all(&self) {
        // SAFETY: no memory is involved.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// Of all that have ever been in it.
    pub(super) fn cpu_time(&self) -> Option<Duration> {
        // SAFETY: the type is that class's.
        let used: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            unsafe { self.query(JobObjectBasicAccountingInformation) }?;
        let ticks = u64::try_from(used.TotalUserTime + used.TotalKernelTime).ok()?;
        Some(Duration::from_nanos(ticks.saturating_mul(100)))
    }

    pub(super) fn process_ids(&self) -> impl Iterator<Item = u32> {
        // SAFETY: the type is that class's.
        let members: Members =
            unsafe { self.query(JobObjectBasicProcessIdList) }.unwrap_or_default();
        members.ids.into_iter().take(members.listed as usize).map(|id| id as u32)
    }

    /// # Safety
    /// `T` must be what the system writes for `class`.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> Option<T> {
        let (job, mut found, bytes) = (self.0.as_raw_handle(), T::default(), size_of::<T>() as u32);
        // SAFETY: the caller's promise, and `found` has the room that is stated.
        let told = unsafe {
            QueryInformationJobObject(job, class, (&raw mut found).cast(), bytes, ptr::null_mut())
        };
        check(told).ok().map(|()| found)
    }
}
