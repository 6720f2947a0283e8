/** From such as `R07` and `d16`. */
const dumpNames = new Map<string, string>(
  ['R', 's', 'd'].flatMap((bank) =>
    Array.from({ length: 64 }, (_, n) => [bank + String(n).padStart(2, '0'), bank.toLowerCase() + n] as const),
  ),
)
  .set('R13', 'sp')
  .set('R14', 'lr');

/** One line of QEMU's dump of a 32-bit ARM's registers. It names both the S and the D view of the FPU's. */
export function readArmDumpLine(line: string): [name: string, value: bigint][] {
  const [, status, value] = /^(X?PSR=|FPSCR: )(\w+)/.exec(line) ?? [];
  if (status === 'FPSCR: ') return [['fpscr', BigInt(`0x${value}`)]];
  if (status) {
    const psr = BigInt(`0x${value}`);
    return [
      ['nz', psr >> 30n],
      ['c', (psr >> 29n) & 1n],
      ['v', (psr >> 28n) & 1n],
      ['ge', (psr >> 16n) & 15n],
    ];
  }
  const found: [string, bigint][] = [];
  for (let at = 0; line[at + 3] === '='; ) {
    const name = dumpNames.get(line.slice(at, at + 3));
    const end = at + (line[at] === 'd' ? 20 : 12);
    if (name) found.push([name, BigInt(`0x${line.slice(at + 4, end)}`)]);
    at = end + 1;
  }
  return found;
}
