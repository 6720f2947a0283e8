/*
 * Writes the trace of a program's instructions and memory accesses, and hands control to the host
 * between calls. `machine.ts` is the other side, and `pure/trace/trace.ts` reads the words.
 *
 * All that follows happens in a copy of the booted QEMU; see `copies.c`.
 *
 * When the harness reaches `ready`, we write one byte to standard output and wait for a `struct call`
 * on standard input. A call that must be cut short gets another byte, and QEMU exits. A call with a
 * `window` also pauses each time that its trace has that many words, and then starts the file again.
 */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "copies.c"

/* No binary package ships qemu-plugin.h. Only the first of these has changed with the interface's version. */
struct tb;
struct insn;
#if QEMU_INTERFACE >= 7
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*)(struct tb *, void *), void *);
#else
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*)(uint64_t, struct tb *));
#endif
size_t qemu_plugin_tb_n_insns(const struct tb *);
struct insn *qemu_plugin_tb_get_insn(const struct tb *, size_t);
uint64_t qemu_plugin_insn_vaddr(const struct insn *);
void qemu_plugin_register_vcpu_insn_exec_cb(struct insn *, void (*)(unsigned, void *), int flags, void *);
void qemu_plugin_register_vcpu_mem_cb(struct insn *, void (*)(unsigned, uint32_t, uint64_t, void *), int flags,
                                      int directions, void *);
void qemu_plugin_register_vcpu_idle_cb(uint64_t id, void (*)(uint64_t, unsigned));
unsigned qemu_plugin_mem_size_shift(uint32_t);
bool qemu_plugin_mem_is_store(uint32_t);
enum { NO_REGISTERS = 0, LOADS_AND_STORES = 3 };

/* The installed QEMU's own, up to the last that we know. A later QEMU then decides whether it still serves that one. */
#define NEWEST_KNOWN_INTERFACE 7
int qemu_plugin_version = QEMU_INTERFACE < NEWEST_KNOWN_INTERFACE ? QEMU_INTERFACE : NEWEST_KNOWN_INTERFACE;

enum { READY = 'R', TOO_LONG = 'L', RAN_OFF = 'E', FAULTED = 'F', WAITING = 'W', PAUSED = 'P' };

/* A word is an instruction's address, or ACCESS | STORE? | (bytes - 1) << 24 | its place in the RAM file. */
#define ACCESS (1u << 31)
#define STORE (1u << 30)
#define OFFSET 0xffffffu
#define MOST_BYTES 64
#define RAM_BYTES (OFFSET + 1)
#define NOWHERE (RAM_BYTES - MOST_BYTES) /* no board gives the file's last bytes to a program */
#define MOST_REGIONS 16
#define SHORT_TRACE_BYTES (1 << 19)

static struct call { uint32_t instruction_limit, code_end, stack_start, window, first_logged, logged_end; } call;
static struct { uint32_t length, instructions, words[]; } *trace;
static uint32_t code_start, code_limit, ready, capacity;
static struct region { uint32_t start, end, offset; } regions[MOST_REGIONS + 1];
static uint8_t *ram;
/* The next instruction has trapped and is being tried again, so the trace has it already. */
static bool retrying;

static uint32_t bytes_of(uint32_t word) { return (word >> 24 & (MOST_BYTES - 1)) + 1; }

static uint32_t offset_of(uint64_t address) {
  for (struct region *r = regions; r->end; r++)
    if (address >= r->start && address < r->end) return address - r->start + r->offset;
  return NOWHERE;
}

static uint32_t address_at(uint32_t offset) {
  for (struct region *r = regions; r->end; r++)
    if (offset - r->offset < r->end - r->start) return offset - r->offset + r->start;
  return offset;
}

#include "register-log.c"

static void report(char status) {
  end_log();
  if (write(STDOUT_FILENO, &status, 1) != 1 || (status != READY && status != PAUSED)) _exit(0);
}

static void on_ready(unsigned cpu, void *unused) {
  become_copy();
  report(READY);
  if (read(STDIN_FILENO, &call, sizeof call) != sizeof call) _exit(0);
  trace->length = trace->instructions = 0;
  begin_log();
}

static void append(uint32_t word) {
  if (trace->length == capacity) report(TOO_LONG);
  trace->words[trace->length++] = word;
}

/* Tells the model how much work the current instruction had, from 1 to 63, where that depends on its operands. */
__attribute__((unused)) static void append_work(uint32_t work) { append(ACCESS | (NOWHERE + work)); }

/* A window ends with the address that starts the next, so that its last step knows where it went. */
static void hand_over(uint32_t pc) {
  char go;
  append(pc);
  report(PAUSED);
  if (read(STDIN_FILENO, &go, 1) != 1) _exit(0);
  trace->length = 0;
}

static void on_instruction(unsigned cpu, void *pc) {
  if (retrying) {
    retrying = false;
    return;
  }
  if (trace->instructions == logged.next) log_step();
  if ((uintptr_t)pc >= call.code_end) report(RAN_OFF);
  if (trace->instructions == call.instruction_limit) report(TOO_LONG);
  if (call.window && trace->length >= call.window) hand_over((uintptr_t)pc);
  append((uintptr_t)pc);
  trace->instructions++;
}

/* QEMU reports a vector or multiple access piece by piece; adjoining pieces share a word. */
static void on_access(unsigned cpu, uint32_t info, uint64_t address, void *unused) {
  uint32_t bytes = 1u << qemu_plugin_mem_size_shift(info), offset = offset_of(address);
  uint32_t kind = ACCESS | (qemu_plugin_mem_is_store(info) ? STORE : 0);
  uint32_t *last = &trace->words[trace->length - 1];
  if ((*last & (ACCESS | STORE)) == kind && (*last & OFFSET) + bytes_of(*last) == offset &&
      bytes_of(*last) + bytes <= MOST_BYTES)
    *last += bytes << 24;
  else
    append(kind | (bytes - 1) << 24 | offset);
}

__attribute__((unused)) static void on_translation(uint64_t id, struct tb *block) {
  for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
    struct insn *instruction = qemu_plugin_tb_get_insn(block, i);
    uint64_t pc = qemu_plugin_insn_vaddr(instruction);
    if (pc == ready) qemu_plugin_register_vcpu_insn_exec_cb(instruction, on_ready, NO_REGISTERS, NULL);
    if (pc < code_start || pc >= code_limit) continue;
    qemu_plugin_register_vcpu_insn_exec_cb(instruction, on_instruction, NO_REGISTERS, (void *)(uintptr_t)pc);
    qemu_plugin_register_vcpu_mem_cb(instruction, on_access, NO_REGISTERS, LOADS_AND_STORES, NULL);
  }
}

/* A board that must see more than this has a watch.c, which defines on_board_translation. */
#if __has_include("watch.c")
#include "watch.c"
#else
#define on_board_translation on_translation
#endif

#if QEMU_INTERFACE >= 7
static void on_block(struct tb *block, void *unused) { on_board_translation(0, block); }
static void watch_translations(uint64_t id) { qemu_plugin_register_vcpu_tb_trans_cb(id, on_block, NULL); }
#else
static void watch_translations(uint64_t id) { qemu_plugin_register_vcpu_tb_trans_cb(id, on_board_translation); }
#endif

static void *map(const char *path, size_t bytes) {
  return mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, open(path, O_RDWR), 0);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
  if (argc < 2 || argc > 1 + MOST_REGIONS ||
      sscanf(argv[0], "job=%u:%u:%u:%u", &code_start, &code_limit, &ready, &capacity) != 4)
    return 1;
  for (struct region *r = regions; r < regions + argc - 1; r++)
    if (sscanf(argv[1 + r - regions], "region=%u:%u:%u", &r->start, &r->end, &r->offset) != 3) return 1;
  trace = map("trace", sizeof *trace + (size_t)capacity * sizeof *trace->words);
  ram = map("ram", RAM_BYTES);
  if (trace == MAP_FAILED || ram == MAP_FAILED) return 1;
  expect_little_use(trace, SHORT_TRACE_BYTES);
  expect_little_use(ram, RAM_BYTES);
  watch_translations(id);
  qemu_plugin_register_vcpu_idle_cb(id, on_idle);
  return 0;
}
