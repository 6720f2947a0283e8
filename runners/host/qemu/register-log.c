/*
 * Part of plugin.c. For the steps that a call asks for, it writes to standard error what each changed, and
 * `register-log.ts` reads that. The values are from QEMU's own register dump, which is exact only while each
 * translation has one instruction. A line is one of:
 *
 *   a line of the dump that differs from the last dump's
 *   "# address=bytes ..."   the end of a step, with what it stored; the first ends the state before the first step
 *   "@address=bytes"        memory before the first step, where an earlier step has stored
 *   "#end", or "#unable" if this QEMU does not export what is needed
 */

#include <stdio_ext.h>

/* QEMU 7 lets a plugin read no register, but it exports these for its own modules. Version 8.1 renamed the last. */
__attribute__((weak)) void *qemu_get_cpu(int index);
__attribute__((weak)) void cpu_dump_state(void *cpu, FILE *out, int flags);
__attribute__((weak)) void cpu_exit(void *cpu);
__attribute__((weak)) extern bool singlestep, one_insn_per_tb;
enum { DUMP_FPU = 0x20000 };

/* The translation that is running when single steps begin goes on to its end, which is at most 512 instructions away. */
enum { LEAD_STEPS = 1024, PAGE_BYTES = 256, DUMP_BYTES = 1 << 14 };

/* Set by a watch.c that adds lines to the dump. */
static void (*dump_more)(FILE *out);

static struct {
  /* The count of instructions at which `log_step` must next be called. */
  uint32_t next;
  /* The first word of the trace whose store has not been logged. */
  uint32_t word;
  bool open, was_single;
  char dump[DUMP_BYTES], last_dump[DUMP_BYTES];
  FILE *dumped;
} logged;

/* Before version 8 it is an int, of which this is the lowest byte. */
static bool *single_steps(void) { return &one_insn_per_tb ? &one_insn_per_tb : &singlestep; }

static void log_bytes(char mark, uint32_t offset, uint32_t bytes) {
  fprintf(stderr, "%c%x=", mark, address_at(offset));
  for (uint32_t i = 0; i < bytes; i++) {
    uint8_t byte = ram[(offset + i) & OFFSET];
    putc_unlocked("0123456789abcdef"[byte >> 4], stderr);
    putc_unlocked("0123456789abcdef"[byte & 15], stderr);
  }
}

static void log_earlier_stores(void) {
  static bool stored[RAM_BYTES / PAGE_BYTES];
  for (logged.word = 0; logged.word < trace->length; logged.word++) {
    uint32_t word = trace->words[logged.word];
    if (word & STORE) stored[(word & OFFSET) / PAGE_BYTES] = stored[((word + bytes_of(word) - 1) & OFFSET) / PAGE_BYTES] = true;
  }
  for (uint32_t page = 0; logged.word && page < sizeof stored; page++) {
    if (stored[page]) log_bytes('@', page * PAGE_BYTES, PAGE_BYTES), fputc('\n', stderr);
    stored[page] = false;
  }
}

static void log_stores(void) {
  fputc('#', stderr);
  for (; logged.word < trace->length; logged.word++) {
    uint32_t word = trace->words[logged.word];
    if (word & STORE) log_bytes(' ', word & OFFSET, bytes_of(word));
  }
  fputc('\n', stderr);
}

static void log_registers(void) {
  rewind(logged.dumped);
  cpu_dump_state(qemu_get_cpu(0), logged.dumped, DUMP_FPU);
  if (dump_more) dump_more(logged.dumped);
  fflush(logged.dumped);
  char *end = logged.dump + ftell(logged.dumped), *old = logged.last_dump;
  for (char *line = logged.dump, *newline; (newline = memchr(line, '\n', end - line)); line = newline + 1) {
    size_t length = newline + 1 - line;
    if (memcmp(line, old, length)) fwrite(memcpy(old, line, length), 1, length, stderr);
    old += length;
  }
}

/* When the call stops, or its last logged step is done. */
static void end_log(void) {
  if (!logged.open) return;
  if (trace->instructions > call.first_logged && logged.next <= call.logged_end) log_stores();
  fputs("#end\n", stderr);
  fflush(stderr);
  *single_steps() = logged.was_single;
  logged.open = false;
  logged.next = UINT32_MAX;
}

/* Before an instruction, if `logged.next` instructions have run. */
static void log_step(void) {
  if (trace->instructions < call.first_logged) {
    *single_steps() = true;
    cpu_exit(qemu_get_cpu(0));
    logged.next = call.first_logged;
    return;
  }
  if (trace->instructions == call.first_logged) log_earlier_stores();
  log_registers();
  log_stores();
  if (logged.next++ == call.logged_end) end_log();
}

/* A program that waits for an interrupt never reports, and is ended from outside. */
static void on_idle(uint64_t id, unsigned cpu) { end_log(); }

/* Before a call. */
static void begin_log(void) {
  logged.next = UINT32_MAX;
  if (!call.logged_end) return;
  if (!qemu_get_cpu || !cpu_dump_state || !cpu_exit || !single_steps()) return (void)fputs("#unable\n", stderr);
  if (!logged.dumped) {
    static char buffer[1 << 16];
    logged.dumped = fmemopen(logged.dump, DUMP_BYTES, "w");
    __fsetlocking(logged.dumped, FSETLOCKING_BYCALLER);
    setvbuf(stderr, buffer, _IOFBF, sizeof buffer);
  }
  memset(logged.last_dump, 0, DUMP_BYTES);
  logged.open = true;
  logged.was_single = *single_steps();
  if (call.first_logged > LEAD_STEPS) logged.next = call.first_logged - LEAD_STEPS;
  else logged.next = call.first_logged, *single_steps() = true;
}
