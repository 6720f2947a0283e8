/* Part of host/qemu/plugin.c. It supplies what QEMU leaves out for a PowerPC: vector registers, and some accesses. */
#include "../mailbox.h"
#include "../register-dump.c"
#include "machine.h"

/* As QEMU keeps one on a little-endian host. */
static const struct vector { uint64_t low, high; } *vectors;

static bool is_mark(const uint64_t *word) { return word[0] == MARK_LOW && word[1] == MARK_HIGH; }

static void dump_vectors(FILE *out) {
  for (int n = 0; n < 32; n++) fprintf(out, "VR%02d %016lx%016lx\n", n, vectors[n].high, vectors[n].low);
}

/*
 * No version of QEMU logs the vector registers. They lie in a row in its processor's state, and the first and the last
 * now have a mark. One mark would not do: QEMU 10 also keeps the value that was loaded last.
 */
static void find_vectors(unsigned cpu, void *unused) {
  if (vectors) return;
  const uint64_t *word = qemu_get_cpu(0);
  while (!is_mark(word) || !is_mark(word + 2 * 31)) word++;
  vectors = (const struct vector *)word;
  dump_more = dump_vectors;
}

static uint32_t integer_register(uint32_t n) {
  char row[8];
  snprintf(row, sizeof row, "GPR%02u", n & 28);
  char *text = (char *)dumped(row);
  for (uint32_t skipped = 0; skipped < n % 4; skipped++) strtoull(text, &text, 16);
  return strtoull(text, NULL, 16);
}

static uint32_t primary(uint32_t word) { return word >> 26; }
static uint32_t extended(uint32_t word) { return primary(word) == 31 ? word >> 1 & 1023 : 0; }
static uint32_t field(uint32_t word, int n) { return word >> (21 - 5 * n) & 31; }
static uint32_t base_of(uint32_t word) { return field(word, 1) ? integer_register(field(word, 1)) : 0; }
enum { LMW = 46, STMW = 47, MFSPR = 339, MFTB = 371, DCBZ = 1014, LINE_BYTES = 32 };

/* QEMU 7 does not report what lmw, stmw and dcbz touch. */
static void on_multiple(unsigned cpu, void *data) {
  uint32_t word = (uintptr_t)data, address = base_of(word) + (int16_t)word;
  uint32_t kind = ACCESS | (primary(word) == STMW ? STORE : 0);
  for (int left = 4 * (32 - field(word, 0)); left > 0; left -= MOST_BYTES, address += MOST_BYTES)
    append(kind | ((left < MOST_BYTES ? left : MOST_BYTES) - 1) << 24 | offset_of(address));
}

static void on_clear_line(unsigned cpu, void *data) {
  uint32_t word = (uintptr_t)data, address = base_of(word) + integer_register(field(word, 2));
  append(ACCESS | STORE | (LINE_BYTES - 1) << 24 | offset_of(address & -LINE_BYTES));
}

/* This machine has no clock, and QEMU would crash. */
static bool reads_time(uint32_t word) {
  return (extended(word) == MFSPR || extended(word) == MFTB) && field(word, 2) == 8 && field(word, 1) / 2 == 6;
}

static void refuse(unsigned cpu, void *pc) {
  *(uint32_t *)(ram + MAILBOX + BOX_REASON) = __builtin_bswap32(PROGRAM_EXCEPTION);
  *(uint32_t *)(ram + MAILBOX + BOX_PC) = __builtin_bswap32((uintptr_t)pc);
  report(FAULTED);
}

static void before(struct insn *instruction, void (*callback)(unsigned, void *), uintptr_t data) {
  qemu_plugin_register_vcpu_insn_exec_cb(instruction, callback, NO_REGISTERS, (void *)data);
}

/* A translation has one instruction. */
static void on_board_translation(uint64_t id, struct tb *block) {
  struct insn *instruction = qemu_plugin_tb_get_insn(block, 0);
  uint64_t pc = qemu_plugin_insn_vaddr(instruction);
  if (pc == ready) before(instruction, find_vectors, 0);
  if (pc < code_start || pc >= code_limit) return on_translation(id, block);

  uint32_t word = __builtin_bswap32(*(uint32_t *)(ram + pc));
  bool multiple = primary(word) == LMW || primary(word) == STMW;
  if (multiple || extended(word) == DCBZ) {
    before(instruction, on_instruction, pc);
    before(instruction, multiple ? on_multiple : on_clear_line, word);
  } else {
    on_translation(id, block);
    if (reads_time(word)) before(instruction, refuse, pc);
  }
}
