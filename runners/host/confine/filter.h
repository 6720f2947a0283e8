/* For writing seccomp filters. */
#include <errno.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#if defined __x86_64__
#define HOST_ARCH AUDIT_ARCH_X86_64
#elif defined __aarch64__
#define HOST_ARCH AUDIT_ARCH_AARCH64
#else
#error "The runner needs an x86-64 or AArch64 host"
#endif

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define RETURN(action) BPF_STMT(BPF_RET | BPF_K, action)
#define IF_CALL(call, length) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, length)
#define IF_EQUAL(value, action) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, 1), RETURN(action)
#define REFUSED (SECCOMP_RET_ERRNO | EPERM)

/* Starts a filter. A call in any numbering but the host's own, such as x32's, ends the process. */
#define LOAD_CALL                                                                                     \
  LOAD(arch), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, HOST_ARCH, 1, 0), RETURN(SECCOMP_RET_KILL_PROCESS), \
  LOAD(nr), BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, 0x40000000, 0, 1), RETURN(SECCOMP_RET_KILL_PROCESS)

#define INSTALL(filter) \
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){sizeof filter / sizeof *filter, filter})
