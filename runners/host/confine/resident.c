/*
 * A library that turns a tool into its own launcher. LLVM's tools take longer to load than to do a small job. With this
 * preloaded, a tool loads once and stays, but never reaches its `main`. It forks as confine.c does, and each child
 * enters `main` once it is confined.
 */
#include "confine.c"

#include <dlfcn.h>

typedef int main_function(int, char **, char **);
static main_function *tool_main;

/* Handlers run last to first, so this skips only the destructors of what the tool made before its `main`. */
static void exit_at_once(int status, void *unused) {
  fflush(NULL);
  _exit(status);
}

/* Takes the place of execv, which would also forget the signal handlers. */
static int enter_main(const char *program, char *const command[]) {
  int count = 0;
  while (command[count]) count++;
  signal(SIGHUP, SIG_DFL);
  signal(SIGPIPE, SIG_DFL);
  on_exit(exit_at_once, NULL);
  exit(tool_main(count, (char **)command, environ));
}

static int stay(int argc, char **argv, char **variables) {
  clearenv();
  enter_tool = enter_main;
  return main(1, argv);
}

/* A program's start-up code hands its `main` to this function of the C library. */
__attribute__((visibility("default"))) int __libc_start_main(main_function *own_main, int argc, char **argv, void *init,
                                                             void *fini, void *loader_fini, void *stack_end) {
  __typeof__(__libc_start_main) *start = dlsym(RTLD_NEXT, "__libc_start_main");
  tool_main = own_main;
  return start(stay, argc, argv, init, fini, loader_fini, stack_end);
}
