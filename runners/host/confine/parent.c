/*
 * Included by a program that stays, and forks a child for each request. `parent.ts` is the other side.
 *
 * Its standard input and output carry frames. Each child gets three new pipes, whose bytes travel in those frames, so
 * a child can neither forge a frame nor leave anything behind for the next. One child lives at a time.
 */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum kind { START, INPUT, FORGET, STARTED, OUTPUT, ERRORS, ENDED, BOOTED };
struct header { uint32_t kind, length; };

static void give_up(const char *what) {
  dprintf(STDERR_FILENO, "cannot start a child: %s: %s\n", what, strerror(errno));
  _exit(1);
}

static void receive_bytes(void *to, size_t length) {
  for (ssize_t got; length > 0; length -= got, to = (char *)to + got)
    if ((got = read(STDIN_FILENO, to, length)) <= 0) exit(0);
}

/* The frame's bytes are followed by a zero, and stay until the next is received. */
static char *receive(struct header *header) {
  static char *bytes;
  receive_bytes(header, sizeof *header);
  if (!(bytes = realloc(bytes, header->length + 1))) give_up("realloc");
  receive_bytes(bytes, header->length);
  bytes[header->length] = 0;
  return bytes;
}

static void send_frame(enum kind kind, void *bytes, uint32_t length) {
  struct header header = {kind, length};
  struct iovec parts[] = {{&header, sizeof header}, {bytes, length}};
  if (writev(STDOUT_FILENO, parts, 2) != (ssize_t)(sizeof header + length)) exit(0);
}

static struct { pid_t pid; int input, output, errors; } child;

/*
 * Waits for a request, and forks. In the child it gives the request's strings, and the pipes are the only descriptors
 * that were opened here. In the parent it gives NULL.
 */
static char **fork_on_request(void) {
  struct header header;
  char *request = receive(&header);
  int pipes[3][2];
  for (int n = 0; n < 3; n++)
    if (pipe(pipes[n])) give_up("pipe");
  pid_t parent = getpid();
  if ((child.pid = fork()) < 0) give_up("fork");
  for (int n = 0; n < 3; n++) {
    int theirs = pipes[n][n != STDIN_FILENO], ours = pipes[n][n == STDIN_FILENO];
    if (!child.pid) dup2(theirs, n), close(ours);
    close(theirs);
  }
  child.input = pipes[0][1], child.output = pipes[1][0], child.errors = pipes[2][0];
  if (child.pid) {
    explicit_bzero(request, header.length); /* The next child inherits our memory. */
    return NULL;
  }

  if (prctl(PR_SET_PDEATHSIG, SIGKILL) || getppid() != parent) _exit(1);
  char **strings = calloc(header.length + 1, sizeof *strings), **next = strings;
  if (!strings) give_up("calloc");
  for (char *at = request; at < request + header.length; at += strlen(at) + 1) *next++ = at;
  return strings;
}

/*
 * Passes on the child's input and output until it ends, and keeps none of it, since the next child inherits our memory.
 * `target` is what the host must signal to end it sooner.
 */
static void relay(pid_t target) {
  static char bytes[1 << 16];
  struct header header;
  struct pollfd ends[] = {{child.output, POLLIN}, {child.errors, POLLIN}, {STDIN_FILENO, POLLIN}};
  send_frame(STARTED, &target, sizeof target);
  while (ends[0].fd >= 0 || ends[1].fd >= 0) {
    if (poll(ends, 3, -1) < 0) continue;
    for (int n = 0; n < 2; n++) {
      if (!ends[n].revents) continue;
      ssize_t length = read(ends[n].fd, bytes, sizeof bytes);
      if (length > 0) send_frame(OUTPUT + n, bytes, length), explicit_bzero(bytes, length);
      else close(ends[n].fd), ends[n].fd = -1;
    }
    if (!ends[2].revents) continue;
    char *input = receive(&header);
    if (write(child.input, input, header.length) < 0) {} /* It is ending. */
    explicit_bzero(input, header.length);
  }

  siginfo_t end;
  struct rusage used;
  if (syscall(SYS_waitid, P_PID, child.pid, &end, WEXITED | WNOWAIT, &used)) give_up("waitid");
  struct timeval user = used.ru_utime, system = used.ru_stime;
  double seconds = user.tv_sec + system.tv_sec + (user.tv_usec + system.tv_usec) / 1e6;
  double ending[] = {end.si_code == CLD_EXITED ? end.si_status : -end.si_status, seconds, 1024.0 * used.ru_maxrss};
  send_frame(ENDED, ending, sizeof ending);
}

/* Until the host has seen the end it may still signal the child, so no other process must get its number. */
static void forget_child(void) {
  struct header header;
  do {
    char *late_input = receive(&header);
    explicit_bzero(late_input, header.length);
  } while (header.kind != FORGET);
  waitpid(child.pid, NULL, 0);
  child.pid = 0;
}
