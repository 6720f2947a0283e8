/*
 * Part of plugin.c. Booting QEMU takes longer than most runs, and a QEMU that has run one user's program must not run
 * another's. So the booted one runs no program. It stays, and forks a copy of itself for each.
 *
 * A copy has only the thread of the emulated processor. That is enough, since a program reaches no device.
 */
#include <stdbool.h>
#include <sys/mman.h>

#include "../confine/filter.h"
#include "../confine/parent.c"

/* QEMU exports these for its own modules. Version 9 renamed its big lock. */
int qemu_ram_foreach_block(int (*)(void *block, void *), void *);
void *qemu_ram_get_host_addr(void *block);
size_t qemu_ram_get_max_length(void *block);
__attribute__((weak)) void qemu_mutex_lock_iothread_impl(const char *, int), qemu_mutex_unlock_iothread(void);
__attribute__((weak)) void bql_lock_impl(const char *, int), bql_unlock(void);

/* Most calls touch a few pages of an empty file, and Linux would fill megabytes around each. */
static void expect_little_use(void *start, size_t bytes) {
  madvise(start, bytes, MADV_NOHUGEPAGE);
  madvise(start, bytes, MADV_RANDOM);
}

static int let_copies_inherit(void *block, void *unused) {
  expect_little_use(qemu_ram_get_host_addr(block), qemu_ram_get_max_length(block));
  return madvise(qemu_ram_get_host_addr(block), qemu_ram_get_max_length(block), MADV_DOFORK);
}

/* QEMU leaves signals to its main thread, which we hold up and copies lack. */
static void die_of_signals(void) {
  sigset_t none;
  sigemptyset(&none);
  for (int number = 1; number <= SIGSYS; number++) signal(number, number == SIGPIPE ? SIG_IGN : SIG_DFL);
  sigprocmask(SIG_SETMASK, &none, NULL);
}

#define ALLOW(call) IF_EQUAL(SYS_##call, SECCOMP_RET_ALLOW)

/* A copy can use its memory and its three pipes. It can open nothing, and start nothing that would outlive it. */
static void confine_copy(rlim_t seconds, int descriptors) {
  struct sock_filter filter[] = {
      LOAD_CALL,
      ALLOW(read), ALLOW(write), ALLOW(futex), ALLOW(brk), ALLOW(mmap), ALLOW(munmap), ALLOW(mremap), ALLOW(mprotect),
      ALLOW(clock_gettime), ALLOW(gettimeofday), ALLOW(getrandom), ALLOW(restart_syscall), ALLOW(exit_group),
      RETURN(REFUSED),
  };
  for (int fd = STDERR_FILENO + 1; fd < descriptors; fd++) close(fd);
  if (setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds + 1}) || INSTALL(filter)) give_up("confining a copy");
}

/* One more than the highest descriptor that is open. QEMU has about ten. */
static int count_descriptors(void) {
  int count = 1024;
  while (fcntl(count - 1, F_GETFD) < 0) count--;
  return count;
}

/* Returns only in a copy. A request is the copy's seconds of processor time. */
static void become_copy(void) {
  static bool is_copy;
  if (is_copy) return;
  /* With this lock, no other thread is halfway through changing the machine. */
  (bql_lock_impl ? bql_lock_impl : qemu_mutex_lock_iothread_impl)(__FILE__, __LINE__);
  if (qemu_ram_foreach_block(let_copies_inherit, NULL)) give_up("madvise");
  die_of_signals();
  fflush(stderr);
  int descriptors = count_descriptors();
  send_frame(BOOTED, NULL, 0);
  char **request;
  while (!(request = fork_on_request())) {
    relay(child.pid);
    close(child.input);
    forget_child();
  }
  is_copy = true;
  confine_copy(atoll(request[0]), descriptors);
  (bql_unlock ? bql_unlock : qemu_mutex_unlock_iothread)();
}
