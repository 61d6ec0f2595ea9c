//! seccomp: which system calls a child can make.

use std::collections::BTreeMap;
use std::{env, io, process};

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use crate::sandbox::Role;

/// "Not implemented" is what makes the C library fall back from a call that cannot be filtered,
/// such as `clone3`, to one that can.
const REFUSE: SeccompAction = SeccompAction::Errno(ENOSYS as u32);

/// A compiler runs none of a submission's code, so it only loses these.
const NOT_FOR_A_COMPILER: [c_long; 4] =
    [SYS_socket, SYS_io_uring_setup, SYS_ptrace, SYS_process_vm_readv];

/// Memory, threads, clocks, and descriptors that are already open.
#[rustfmt::skip]
const FOR_A_WORKER: &[c_long] = &[
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_membarrier,
    SYS_futex, SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity, SYS_getcpu,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_fsync, SYS_fdatasync, SYS_ppoll, SYS_pipe2, SYS_getdents64,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_readlinkat, SYS_getcwd,
    SYS_getpid, SYS_gettid, SYS_getrandom, SYS_getrusage, SYS_uname, SYS_exit, SYS_exit_group,
];

/// Questions about the machine and about itself.
#[rustfmt::skip]
const FOR_DOTNET: &[c_long] = &[
    SYS_sysinfo, SYS_getuid, SYS_geteuid, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_min, SYS_sched_get_priority_max,
];

/// .NET does not start if these fail, and they could slow the grader down. So they succeed, and do
/// nothing: of two filters, the stricter has its way.
const FEIGNED_FOR_DOTNET: [c_long; 2] = [SYS_sched_setscheduler, SYS_sched_setaffinity];

/// To start, and to move its channel aside. A program that it turns into is confined just as it is.
#[rustfmt::skip]
const FOR_AN_INTERPRETER: &[c_long] = &[
    SYS_execve, SYS_set_tid_address, SYS_dup, SYS_dup3, SYS_pselect6, SYS_times,
    SYS_sysinfo, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
];

/// Older forms of any worker's calls, of those that remove and rename files, and of an interpreter's.
#[cfg(target_arch = "x86_64")]
const OLDER: [&[c_long]; 3] = [
    &[SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_poll, SYS_time],
    &[SYS_unlink, SYS_rename],
    &[SYS_arch_prctl, SYS_dup2, SYS_select],
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: [&[c_long]; 3] = [&[], &[], &[]];

/// An argument's index, a mask, and what the masked bits must be.
type Test = (u8, c_int, c_int);
/// For each call, the ways that match, each a list of tests. A call with no way always matches.
type Rules = Vec<(c_long, Vec<Vec<Test>>)>;

pub(super) fn restrict(role: Role, may_write: bool) -> io::Result<()> {
    if role == Role::ManagedWorker {
        apply(compile(always(&FEIGNED_FOR_DOTNET), SeccompAction::Errno(0), SeccompAction::Allow))?;
    }
    apply(match role {
        Role::Compiler => compile(always(&NOT_FOR_A_COMPILER), REFUSE, SeccompAction::Allow),
        _ => compile(for_a_worker(role, may_write), SeccompAction::Allow, REFUSE),
    })
}

fn apply(program: Result<BpfProgram, BackendError>) -> io::Result<()> {
    seccompiler::apply_filter(&program.map_err(io::Error::other)?).map_err(io::Error::other)
}

fn for_a_worker(role: Role, may_write: bool) -> Rules {
    let is = |argument, value| (argument, !0, value);
    // Before Linux 6.2, Landlock lets a file that is opened only to read be emptied.
    let mut opens = vec![vec![(2, O_ACCMODE | O_TRUNC | O_CREAT, O_RDONLY)]];
    let mut rules = [always(FOR_A_WORKER), always(OLDER[0])].concat();
    if may_write {
        opens.extend([O_WRONLY, O_RDWR].map(|mode| vec![(2, O_ACCMODE, mode)]));
        rules.extend(always(&[OLDER[1], &[SYS_unlinkat, SYS_renameat2, SYS_ftruncate]].concat()));
    }
    // Not `F_SETOWN`, which has the kernel signal another process.
    let commands = [F_GETFD, F_SETFD, F_GETFL, F_DUPFD_CLOEXEC];
    let to_itself = |signal| vec![is(0, process::id() as c_int), is(2, signal)];
    // `abort` alone: a submission that killed itself would pass for a fault of the grader.
    let mut signals = vec![to_itself(SIGABRT)];
    // The limit on memory counts neither of these.
    let mut mappings = vec![vec![(3, MAP_SHARED | MAP_GROWSDOWN, 0)]];
    if role == Role::ManagedWorker {
        // The collector stops threads with this signal, and assemblies are mapped to be read.
        signals.push(to_itself(SIGRTMIN()));
        mappings.push(vec![(3, MAP_ANONYMOUS | MAP_GROWSDOWN, 0)]);
        rules.extend(always(&[FOR_DOTNET, &FEIGNED_FOR_DOTNET].concat()));
    }
    if role == Role::Interpreter {
        rules.extend(always(&[FOR_AN_INTERPRETER, OLDER[2]].concat()));
        rules.push((SYS_ioctl, [FIOCLEX, FIONCLEX].map(|it| vec![is(1, it as c_int)]).into()));
    }
    if matches!(role, Role::ManagedWorker | Role::Interpreter) {
        // Reading its own limits, and not setting them.
        rules.push((SYS_prlimit64, vec![vec![is(0, 0), is(2, 0)]]));
    }
    if role == Role::Relay {
        rules.extend(always(&[SYS_wait4]));
    }
    rules.extend([
        (SYS_openat, opens),
        (SYS_fcntl, commands.map(|command| vec![is(1, command)]).into()),
        // A thread, and not a process.
        (SYS_clone, vec![vec![(0, CLONE_THREAD, CLONE_THREAD)]]),
        (SYS_tgkill, signals),
        (SYS_mmap, mappings),
        (SYS_prctl, vec![vec![is(0, PR_SET_NAME)]]),
    ]);
    rules
}

fn always(calls: &[c_long]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn compile(
    rules: Rules,
    on_match: SeccompAction,
    otherwise: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    let condition = |(argument, mask, value): Test| {
        let masked = SeccompCmpOp::MaskedEq((mask as u32).into());
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, masked, (value as u32).into())
    };
    let rule = |tests: Vec<Test>| {
        SeccompRule::new(tests.into_iter().map(condition).collect::<Result<_, _>>()?)
    };
    let mut by_call = BTreeMap::new();
    for (call, ways) in rules {
        by_call.insert(call, ways.into_iter().map(rule).collect::<Result<_, _>>()?);
    }
    SeccompFilter::new(by_call, otherwise, on_match, env::consts::ARCH.try_into()?)?.try_into()
}
