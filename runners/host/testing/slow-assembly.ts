/** Keeps the assembler busy until its time is up. It makes nothing, so no other limit ends it. */
export const slowAssembly = `.macro skip\n.if 0\n${'nop\n'.repeat(5000)}.endif\n.endm\n.rept 90000\n skip\n.endr`;
