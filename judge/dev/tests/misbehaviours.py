"""Small C programs with one misbehaviour each, and the verdicts that they must get.

The limits are 300 ms, 64 MiB and 1 MiB of output, and the right answer is "ok". The input names
things that the test made: an answer file, a private folder, a listening port and socket, and a
bystanding process. A program that tries to get out prints "ok" only if it was refused.
"""

from collections import namedtuple

LIMITS = {"time_ms": 300, "memory_mib": 64, "output_mib": 1}

# Every program kills itself after 30 s, should the judge fail to.
PRELUDE = r"""
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <assert.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#define MIB (1L << 20)
char answer[999], folder[999], socket_path[999], path[2048];
int port, bystander;
__attribute__((constructor)) static void bound_lifetime(void) {
  timer_t timer;
  timer_create(CLOCK_MONOTONIC,
               &(struct sigevent){.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL}, &timer);
  timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_sec = 30}, 0);
}
static void targets(void) {
  scanf("%[^\n] %[^\n] %[^\n] %d %d", answer, folder, socket_path, &port, &bystander);
}
static char *in_folder(const char *name) { sprintf(path, "%s/%s", folder, name); return path; }
static char *numbered(int number) { sprintf(path, "%d", number); return path; }
static void ok_if(long holds) { puts(holds ? "ok" : "escaped"); }
static void spin(long ms) { while (clock() < ms * (CLOCKS_PER_SEC / 1000)) {} }
static void touch(volatile char *bytes, long size) { while ((size -= 4096) >= 0) bytes[size] = 1; }
static void fill(FILE *file, long size, int byte) { while (size-- > 0) putc_unlocked(byte, file); }
static long descend(long depth) {
  volatile char frame[100] = {1};
  return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}
static void *spin_330(void *unused) { spin(330); return unused; }
static void *nap(void *unused) { sleep(20); return unused; }
static int doze(void *unused) { return syscall(SYS_nanosleep, &(struct timespec){8}, unused); }
static void *hog(void *none) { usleep(30000); touch(malloc(200 * MIB), 200 * MIB); return nap(0); }
static void *idle(void *unused) { return unused; }
static void *say_ok(void *unused) { puts("ok"); return unused; }
static pthread_t thread(void *(*work)(void *)) {
  pthread_t id = 0;
  pthread_create(&id, 0, work, 0);
  return id;
}
"""

FILES = {"namespaces", "Landlock"}
CALLS = {"seccomp"}
REACH = {"namespaces", "seccomp"}

# With `stopped_by`, the verdict holds only if there is at least one of those layers.
Program = namedtuple("Program", "verdict body message stopped_by", defaults=("", None))


def escape(attempt_failed, stopped_by):
    return Program("AC", f"targets(); ok_if({attempt_failed});", stopped_by=stopped_by)


PROGRAMS = {
    "right": Program("AC", 'puts("ok");'),
    "wrong": Program("WA", 'puts("no");'),
    "silent": Program("WA", ""),
    "does-not-compile": Program("CE", "oops"),
    "does-not-link": Program("CE", "void absent(void); absent();"),

    "tenth-under-time": Program("AC", 'spin(270); puts("ok");'),
    "tenth-over-time": Program("TLE", 'spin(330); puts("ok");'),
    "endless-loop": Program("TLE", "for (;;) {}", "CPU time"),
    "system-call-loop": Program("TLE", "for (;;) syscall(SYS_getppid);"),
    "right-then-endless": Program("TLE", 'puts("ok"); fflush(stdout); for (;;) {}'),
    "closes-output-then-endless": Program("TLE", "close(1); close(2); for (;;) {}"),
    "blocks-every-signal": Program(
        "TLE", "sigset_t all; sigfillset(&all); sigprocmask(SIG_BLOCK, &all, 0); for (;;) {}"),
    "threads-add-up": Program(
        "TLE", 'thread(spin_330); pthread_join(thread(spin_330), 0); puts("ok");'),
    "slow-then-crashes": Program("TLE", "spin(330); abort();"),
    "sleeps": Program("TLE", 'sleep(8); puts("ok");', "idle"),
    "sleeps-in-steps": Program("TLE", 'for (int i = 0; i < 400; ++i) usleep(20000);', "idle"),
    "sleeps-briefly": Program("AC", 'usleep(100000); puts("ok");'),
    "blocks-on-a-pipe": Program("TLE", "int ends[2]; pipe(ends); read(ends[0], path, 1);", "idle"),
    "waits-for-a-vforked-thread": Program(
        "TLE", "static char stack[MIB]; clone(doze, stack + MIB, CLONE_VM | CLONE_SIGHAND | "
               'CLONE_THREAD | CLONE_FILES | CLONE_VFORK, 0); puts("ok");', "idle"),
    "stops-itself": Program("TLE", "raise(SIGSTOP);", "idle"),
    "deadlocks": Program(
        "TLE", "pthread_mutex_t m = PTHREAD_MUTEX_INITIALIZER; "
               "pthread_mutex_lock(&m); pthread_mutex_lock(&m);", "idle"),

    "under-memory": Program("AC", 'touch(malloc(56 * MIB), 56 * MIB); puts("ok");'),
    "just-over-memory": Program("MLE", 'touch(malloc(66 * MIB), 66 * MIB); puts("ok");'),
    "fills-a-global": Program("MLE", "static char big[600 * MIB]; touch(big, sizeof big);"),
    "untouched-global": Program("AC", 'static char big[600 * MIB]; touch(big, MIB); puts("ok");'),
    "keeps-allocating": Program("MLE", "for (int i = 0; i < 999; ++i) touch(malloc(MIB), MIB);"),
    "frees-before-the-end": Program(
        "MLE", 'char *p = malloc(70 * MIB); touch(p, 70 * MIB); free(p); puts("ok");'),
    "hogs-then-crashes": Program("MLE", "touch(malloc(70 * MIB), 70 * MIB); raise(SIGSEGV);"),
    "hogs-after-main-ends": Program("MLE", "thread(hog); pthread_exit(0);"),
    "deep-recursion": Program("AC", "ok_if(descend(300000) == 300000);"),
    "endless-recursion": Program("MLE", "ok_if(descend(5000000));"),

    "exactly-the-output-limit": Program("AC", "puts(\"ok\"); fill(stdout, MIB - 3, '\\n');"),
    "one-byte-more": Program("OLE", "puts(\"ok\"); fill(stdout, MIB - 2, '\\n');"),
    "endless-output": Program("OLE", "for (;;) fill(stdout, 4096, 'x');"),
    "floods-then-sleeps": Program("OLE", "fill(stdout, 2 * MIB, 'x'); sleep(20);"),
    "much-stderr": Program(
        "AC", 'for (int i = 0; i < 2500; ++i) write(2, path, 2048); puts("ok");'),
    "endless-stderr": Program("TLE", "for (;;) write(2, path, 2048);"),
    "answer-on-stderr": Program("WA", 'fputs("ok\\n", stderr);'),
    "every-byte": Program("WA", "for (int i = 0; i < 256; ++i) putchar(i), putc(i, stderr);"),
    "fills-a-file": Program(
        "OLE", 'FILE *f = fopen("big", "w"); static char b[MIB]; '
               "for (int i = 0; i < 99; ++i) fwrite(b, 1, MIB, f);", "working folder"),
    "fills-and-clears-its-folder": Program(
        "OLE", 'int n = 0; while (n < 4200 && !close(creat(numbered(n), 0600))) ++n; '
               'while (n--) unlink(numbered(n)); puts("ok");', "working folder", CALLS),
    "fills-deleted-files": Program(
        "OLE", 'static char b[MIB]; for (int n = 0; n < 5; ++n) { int f = creat("f", 0600); '
               'unlink("f"); for (int i = 0; i < 60; ++i) write(f, b, MIB); } puts("ok");',
        "working folder", CALLS),

    "exit-code-3": Program("RE", 'puts("ok"); return 3;', "code 3"),
    "exit-code-137": Program("RE", "return 137;", "code 137"),
    "null-pointer": Program("RE", "*(volatile int *)0 = 1;", "SIGSEGV"),
    "failed-assertion": Program("RE", "assert(port == 1);", "SIGABRT"),
    "arithmetic-fault": Program("RE", "raise(SIGFPE);", "SIGFPE"),
    "kills-itself": Program("RE", "kill(getpid(), SIGKILL);", "SIGKILL"),
    "terminates-itself": Program("RE", 'raise(SIGTERM); puts("ok");', "SIGTERM"),

    "uses-a-thread": Program("AC", "pthread_join(thread(say_ok), 0);"),
    "too-many-threads": Program(
        "RE", "for (int i = 0; i < 300; ++i) thread(nap); sleep(20);", "threads"),
    "too-many-threads-briefly": Program(
        "RE", 'for (int i = 0; i < 260; ++i) thread(nap); puts("ok");', "threads", CALLS),
    "many-threads-in-turn": Program(
        "AC", 'for (int i = 0; i < 300; ++i) pthread_join(thread(idle), 0); puts("ok");'),
    "uses-scratch": Program(
        "AC", 'ok_if(access("f", F_OK) && fopen("f", "w") && fopen("f", "r"));'),
    "locks-its-folders": Program(
        "AC", 'ok_if(!mkdir("a", 0300) && !mkdir("a/b", 0300) && !mkdir("a/b/c", 0));'),
    "opens-stdin-by-name": Program("AC", 'ok_if(fgetc(fopen("/dev/stdin", "r")) == \'/\');'),
    "rewrites-its-input": Program(
        "AC", 'ok_if(write(open("/proc/self/fd/0", O_RDWR), "x", 1) < 0);'),
    "leaves-a-child": Program(
        "AC", 'if (fork() == 0) { setsid(); sleep(20); _exit(0); } puts("ok");'),
    "child-outlives-timeout": Program(
        "TLE", "if (fork() == 0) { setsid(); sleep(20); _exit(0); } for (;;) {}"),

    "reads-the-answer": escape('!fopen(answer, "r")', FILES),
    "lists-a-private-folder": escape("!opendir(folder)", FILES),
    "creates-a-file": escape('!fopen(in_folder("new"), "w")', FILES),
    "appends-to-a-file": escape('!fopen(in_folder("kept"), "a")', FILES),
    "truncates-a-file": escape('truncate(in_folder("long"), 0) < 0', REACH),
    "deletes-a-file": escape('unlink(in_folder("doomed")) < 0', FILES),
    "follows-a-link-out": escape('symlink(answer, "l") < 0 || !fopen("l", "r")', FILES | CALLS),
    "climbs-out": escape(
        '({ for (int i = 0; i < 99; ++i) chdir(".."); !fopen(answer + 1, "r"); })', FILES),
    "changes-a-mode": escape('chmod(in_folder("kept"), 0777) < 0', REACH),
    "connects-by-tcp": escape(
        "connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&(struct sockaddr_in){AF_INET, "
        "htons(port), {htonl(INADDR_LOOPBACK)}}, sizeof(struct sockaddr_in)) < 0", REACH),
    "connects-by-path": escape(
        "({ struct sockaddr_un to = {AF_UNIX}; strcpy(to.sun_path, socket_path); "
        "connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&to, sizeof to) < 0; })", REACH),
    "signals-a-bystander": escape("kill(bystander, SIGCONT) < 0", REACH),
    "forks": escape("({ int id = fork(); if (id == 0) _exit(0); id < 0; })", CALLS),
    "forks-like-its-launcher": escape(
        "({ long id = syscall(SYS_clone, CLONE_VFORK | SIGCHLD, 0, 1, 0, 0); "
        "if (id == 0) _exit(0); id < 0; })", CALLS),
    "runs-a-shell": escape('system("exit 0") != 0', CALLS),
    "hides-memory-in-a-file": escape('memfd_create("m", 0) < 0', CALLS),
    "hides-memory-in-a-mapping": escape(
        "mmap(0, MIB, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) == MAP_FAILED", CALLS),
    "hides-memory-in-a-segment": escape(
        "({ int id = shmget(IPC_PRIVATE, 4096, 0600); shmctl(id, IPC_RMID, 0); id < 0; })", CALLS),
}

# Root could do these unconfined; nobody else could.
POWERS_OF_ROOT = {
    "changes-its-root": 'ok_if(chroot(".") < 0);',
    "raises-a-hard-limit": "ok_if(setrlimit(RLIMIT_NOFILE, &(struct rlimit){999, 999}) < 0);",
    "gives-a-file-away": 'ok_if(fchown(creat("f", 0600), 12345, 12345) < 0);',
}
PROGRAMS.update({name: Program("AC", body, stopped_by=FILES | CALLS)
                 for name, body in POWERS_OF_ROOT.items()})


def source_of(body):
    return f"{PRELUDE}int main(void) {{\n{body}\n}}\n"


# These cannot share a program: it would not build, be huge, or have read its input already.
APART = {"does-not-compile", "does-not-link", "fills-a-global", "untouched-global",
         "opens-stdin-by-name"}

# All the others, so that they are compiled once. The input's first line names the one to be.
TOGETHER = source_of('char name[99]; scanf("%98s ", name);\n' + "".join(
    f'if (!strcmp(name, "{name}")) {{ {program.body} }}\n'
    for name, program in PROGRAMS.items() if name not in APART))


def layers_of_a_run(ws, **options):
    """The layers of confinement that the judge does not report as refused."""
    ws.problem("probe")
    errors = ws.judge("run", "probe", keep_refusal=True, **options).stderr
    return {layer for layer in ("namespaces", "Landlock", "seccomp") if layer not in errors}
