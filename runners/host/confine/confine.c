/*
 * Runs one tool with no access to anything but its own files and its job.
 *
 *   confine CPU_SECONDS MEMORY_BYTES FILE_BYTES [READABLE_PATH]... -- PROGRAM [ARGUMENT]...
 *
 * The current folder is the job, and the only writable place. Exits with 124 if the kernel lacks Landlock, and with
 * 125 if it cannot confine for another reason. These variables change it:
 *
 *   CPB_LANDLOCK=optional   Go on without Landlock. The tool can then reach all of its user's files.
 *   CPB_TOOL_USER=NUMBER    For root: give the job to this user, and run the tool as them.
 *
 * With no arguments it stays, and runs a tool for each request that `parent.c` receives: a fork of this small process
 * costs far less than one of Node. A request is the job's folder, the variables, "--" and the arguments above.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/landlock.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "filter.h"
#include "parent.c"

#define FS(right) LANDLOCK_ACCESS_FS_##right
#define TRUNCATE (1ULL << 14) /* Landlock 3; older headers lack it */
#define READ (FS(EXECUTE) | FS(READ_FILE) | FS(READ_DIR))
#define JOB (FS(READ_FILE) | FS(READ_DIR) | FS(WRITE_FILE) | FS(MAKE_REG) | FS(REMOVE_FILE) | TRUNCATE)

static void refuse(const char *what) {
  fprintf(stderr, "cannot confine jobs: %s: %s\n", what, strerror(errno));
  exit(125);
}

static void limit(int resource, rlim_t soft, rlim_t hard) {
  if (setrlimit(resource, &(struct rlimit){soft, hard})) refuse("setrlimit");
}

static void allow(int ruleset, const char *path, uint64_t rights) {
  struct stat status;
  int fd = open(path, O_PATH | O_CLOEXEC);
  if (fd < 0) return; /* Debian releases keep a tool's files in different places. */
  if (fstat(fd, &status)) refuse(path);
  if (!S_ISDIR(status.st_mode)) rights &= FS(EXECUTE) | FS(READ_FILE) | FS(WRITE_FILE) | TRUNCATE;
  struct landlock_path_beneath_attr rule = {.allowed_access = rights, .parent_fd = fd};
  if (syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0)) refuse(path);
  close(fd);
}

static void restrict_files(char **readable, const char *program) {
  long version = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (version < 1) {
    const char *landlock = getenv("CPB_LANDLOCK");
    if (landlock && !strcmp(landlock, "optional")) return;
    exit(124);
  }
  uint64_t known = (1ULL << (version == 1 ? 13 : version == 2 ? 14 : 15)) - 1;
  struct landlock_ruleset_attr handled = {.handled_access_fs = known};
  int ruleset = syscall(SYS_landlock_create_ruleset, &handled, sizeof handled.handled_access_fs, 0);
  if (ruleset < 0) refuse("landlock_create_ruleset");

  allow(ruleset, ".", JOB & known);
  allow(ruleset, "/dev/null", FS(READ_FILE) | FS(WRITE_FILE));
  allow(ruleset, "/etc/ld.so.cache", READ);
  allow(ruleset, "/lib/" MULTIARCH, READ);
  allow(ruleset, "/usr/lib/" MULTIARCH, READ);
  allow(ruleset, program, READ);
  while (*readable) allow(ruleset, *readable++, READ);
  if (syscall(SYS_landlock_restrict_self, ruleset, 0)) refuse("landlock_restrict_self");
  close(ruleset);
}

#define ONLY_FIRST(call, value) IF_CALL(call, 4), LOAD(args[0]), IF_EQUAL(value, SECCOMP_RET_ALLOW), RETURN(REFUSED)
#define NEVER_SECOND(call, one, other) \
  IF_CALL(call, 6), LOAD(args[1]), IF_EQUAL(one, REFUSED), IF_EQUAL(other, REFUSED), RETURN(SECCOMP_RET_ALLOW)
#define DENY(call) IF_CALL(call, 1), RETURN(REFUSED)
#define UNKNOWN (SECCOMP_RET_ERRNO | ENOSYS)
#define FIRST_UNREVIEWED_CALL 452 /* fchmodat2. Several after it also change a file's attributes. */
/* Before its version 3, Landlock lets O_TRUNC empty a file that is not opened for writing. */
#define TRUNCATES_ONLY_TO_WRITE(call, flags)                                                \
  IF_CALL(call, 7), LOAD(args[flags]), BPF_STMT(BPF_ALU | BPF_AND | BPF_K, O_TRUNC | O_ACCMODE), \
  IF_EQUAL(O_TRUNC | O_RDONLY, REFUSED), IF_EQUAL(O_TRUNC | O_ACCMODE, REFUSED), RETURN(SECCOMP_RET_ALLOW)

/*
 * No network, no reaching other processes, no leaving the process group that the runner kills, and no change to a file
 * that Landlock would miss.
 */
static void restrict_calls(void) {
  struct sock_filter filter[] = {
      LOAD_CALL,
      BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, FIRST_UNREVIEWED_CALL, 0, 1),
      RETURN(UNKNOWN),
      DENY(socket), DENY(socketpair), DENY(connect), DENY(bind), DENY(io_uring_setup),
      DENY(kill), DENY(tkill), DENY(pidfd_open), DENY(pidfd_send_signal), DENY(rt_sigqueueinfo), DENY(rt_tgsigqueueinfo),
      DENY(ptrace), DENY(process_vm_readv), DENY(process_vm_writev),
      DENY(setsid), DENY(setpgid), DENY(unshare), DENY(setns),
      DENY(shmget), DENY(msgget), DENY(semget), DENY(keyctl), DENY(add_key), DENY(bpf), DENY(truncate),
      DENY(setpriority), DENY(sched_setaffinity), DENY(sched_setscheduler), DENY(sched_setattr), DENY(ioprio_set),
      /* Landlock does not cover a file's mode, owner, times or attributes. */
      DENY(fchmod), DENY(fchmodat), DENY(fchown), DENY(fchownat), DENY(utimensat),
      DENY(setxattr), DENY(lsetxattr), DENY(fsetxattr), DENY(removexattr), DENY(lremovexattr), DENY(fremovexattr),
      /* Without Landlock, the runner could be made to follow a link. */
      DENY(linkat), DENY(symlinkat),
      TRUNCATES_ONLY_TO_WRITE(openat, 2), DENY(open_by_handle_at),
      IF_EQUAL(SYS_openat2, UNKNOWN), /* Its flags lie in memory, where a filter cannot look. */
#ifdef __x86_64__
      DENY(chmod), DENY(chown), DENY(lchown), DENY(utime), DENY(utimes), DENY(futimesat), DENY(link), DENY(symlink),
      TRUNCATES_ONLY_TO_WRITE(open, 1),
#endif
      /* QEMU signals its own threads. */
      ONLY_FIRST(tgkill, getpid()),
      ONLY_FIRST(prlimit64, 0),
      /* The owner of a descriptor is sent SIGIO. */
      NEVER_SECOND(fcntl, F_SETOWN, F_SETOWN_EX),
      /* Other requests can set a file's flags, or a descriptor's owner. */
      IF_CALL(ioctl, 8), LOAD(args[1]), IF_EQUAL(FIONBIO, SECCOMP_RET_ALLOW), IF_EQUAL(FIONREAD, SECCOMP_RET_ALLOW),
      IF_EQUAL(FIOCLEX, SECCOMP_RET_ALLOW), RETURN(SECCOMP_RET_ERRNO | ENOTTY),
      RETURN(SECCOMP_RET_ALLOW),
  };
  if (INSTALL(filter)) refuse("seccomp");
}

static void become(const char *user) {
  uid_t id = atoi(user);
  errno = EINVAL;
  if (!id || chown(".", id, id) || setgroups(0, NULL) || setgid(id) || setuid(id)) refuse("CPB_TOOL_USER");
}

/* resident.c has another way in. */
static int (*enter_tool)(const char *program, char *const command[]) = execv;

static void run_confined(char **args) {
  int split = 0;
  while (args[split] && strcmp(args[split], "--")) split++;
  errno = EINVAL;
  if (split < 3 || !args[split] || !args[split + 1]) refuse("usage");
  args[split] = NULL;
  char **command = args + split + 1;

  rlim_t seconds = atoll(args[0]), memory = atoll(args[1]), file = atoll(args[2]);
  limit(RLIMIT_CORE, 0, 0);
  limit(RLIMIT_CPU, seconds, seconds + 1);
  limit(RLIMIT_DATA, memory, memory); /* Not RLIMIT_AS: engines reserve far more than they use. */
  limit(RLIMIT_FSIZE, file, file);
  /* First, since a change of user clears the signal below. */
  if (getenv("CPB_TOOL_USER")) become(getenv("CPB_TOOL_USER"));
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)) refuse("prctl");
  restrict_files(args + 3, command[0]);
  restrict_calls();
  enter_tool(command[0], command);
  refuse(command[0]);
}

static void run_request(char **request) {
  if (setpgid(0, 0)) refuse("setpgid");
  if (chdir(*request++)) exit(1); /* The host sees that the folder is gone. */
  while (strcmp(*request, "--")) putenv(*request++);
  run_confined(request + 1);
}

/* Nothing that a tool started may outlive it, or the runner. */
static void end_group(void) {
  if (child.pid > 0) kill(-child.pid, SIGKILL);
}

static void leave(int signal) {
  end_group();
  _exit(0);
}

int main(int argc, char **argv) {
  /* Ctrl-C does not reach a group of its own. A session of its own would make Linux's autogroup ignore its niceness. */
  setpgid(0, 0);
  if (argc > 1) run_confined(argv + 1);

  signal(SIGHUP, leave);
  signal(SIGPIPE, leave);
  if (atexit(end_group) || prctl(PR_SET_PDEATHSIG, SIGHUP)) refuse("prctl");
  for (;;) {
    char **request = fork_on_request();
    if (request) run_request(request);
    setpgid(child.pid, 0); /* Whichever of the two comes first. */
    close(child.input);
    child.input = -1;
    relay(-child.pid);
    end_group();
    forget_child();
  }
}
