"""The system calls that a worker may make. Every other one fails with EPERM.

Left out, among others: sockets, new processes and programs, signals to others, ptrace, changes to
a file's mode, owner or times (which Landlock does not cover), and memory that no rlimit counts.
"""

import ctypes
import errno
import fcntl
import os
import tempfile
import termios

ALLOWED = """
    read readv pread64 write writev pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    getdents getdents64 getcwd chdir fchdir umask ftruncate fsync fdatasync
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 symlink symlinkat
    brk mmap munmap mremap mprotect madvise mbind get_mempolicy
    futex set_robust_list rseq sched_yield sched_getaffinity getcpu exit exit_group
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack
    restart_syscall alarm setitimer getitimer pause nanosleep clock_nanosleep
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait
    clock_gettime clock_getres gettimeofday time times getrusage getrlimit getrandom uname sysinfo
    getpid getppid gettid getuid geteuid getgid getegid
"""
CLONE_THREAD = 0x10000
PR_SET_SECCOMP, SECCOMP_MODE_FILTER = 22, 2


class _Program(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


class SyscallFilter:
    """Compiled once, and loaded by each worker."""

    def __init__(self) -> None:
        import pyseccomp as seccomp

        rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

        def allow(name: str, *conditions: object) -> None:
            if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
                rules.add_rule(seccomp.ALLOW, name, *conditions)

        for name in ALLOWED.split():
            allow(name)
        for name, flags in (("open", 1), ("openat", 2)):
            # Before Linux 6.2, Landlock lets O_RDONLY | O_TRUNC empty a file that is only readable.
            allow(name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_TRUNC, 0))
            for mode in (os.O_WRONLY, os.O_RDWR):
                allow(name, seccomp.Arg(flags, seccomp.MASKED_EQ, os.O_ACCMODE, mode))
        allow("clone", seccomp.Arg(0, seccomp.MASKED_EQ, CLONE_THREAD, CLONE_THREAD))
        rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # so that libc falls back on clone
        allow("prlimit64", seccomp.Arg(0, seccomp.EQ, 0))
        # Other commands, such as F_SETOWN, can send a signal to another process.
        for name in ("F_GETFD", "F_SETFD", "F_GETFL", "F_SETFL", "F_DUPFD", "F_DUPFD_CLOEXEC"):
            allow("fcntl", seccomp.Arg(1, seccomp.EQ, getattr(fcntl, name)))
        for name in ("TCGETS", "TIOCGWINSZ", "FIOCLEX", "FIONCLEX", "FIONBIO"):
            allow("ioctl", seccomp.Arg(1, seccomp.EQ, getattr(termios, name)))
        with tempfile.TemporaryFile() as file:
            rules.export_bpf(file)
            file.seek(0)
            code = file.read()
        self._program = _Program(len(code) // 8, code)

    def load(self) -> None:
        """Put this process under the filter, for good."""
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(self._program))


LIBC = ctypes.CDLL(None, use_errno=True)


def prctl(option: int, first: int, second: int = 0) -> None:
    """Linux's prctl, raising OSError on failure."""
    if LIBC.prctl(option, *map(ctypes.c_ulong, (first, second, 0, 0))):
        raise OSError(ctypes.get_errno(), f"prctl({option}) failed")
