import type { Readable } from 'node:stream';
import { type Core, type Execution, limits, type RegisterLog, type StepWindow } from '../../pure/index.ts';

/** As in `register-log.c`. */
const pageBytes = 256;

function readStore(text: string): { address: number; hex: string } {
  const [address, hex] = text.split('=');
  return { address: Number.parseInt(address, 16), hex };
}

/** Reads what `register-log.c` writes during one call, whose first logged step is `first`. */
export function readRegisterLog(stream: Readable, { isa, board }: Core, first: number): Promise<RegisterLog> {
  const indexes = new Map(isa.registers.map(({ name }, index) => [name, index]));
  const values = isa.registers.map(() => 0n);
  const changes: RegisterLog['changes'] = { step: [], register: [], value: [] };
  const pages = new Map<number, string>();
  function earlier(address: number): string {
    const at = address % pageBytes;
    return (pages.get(address - at) as string).slice(2 * at, 2 * at + 2);
  }
  const log: RegisterLog = { first, steps: 0, initial: [], earlier, changes, stores: new Map() };
  let step = first - 1;

  function readDumpLine(line: string): void {
    for (const [name, value] of board.emulator.readDumpLine(line)) {
      const register = indexes.get(name);
      if (register === undefined || values[register] === value) continue;
      values[register] = value;
      if (step < first) continue;
      changes.step.push(step);
      changes.register.push(register);
      changes.value.push(value.toString(16));
    }
  }

  function readPage(line: string): void {
    const { address, hex } = readStore(line.slice(1));
    pages.set(address, hex);
  }

  function endStep(line: string): void {
    if (step < first) log.initial = [...values];
    if (line.length > 1) log.stores.set(step, line.slice(2).split(' ').map(readStore));
    log.steps = ++step - first;
  }

  return new Promise((resolve, reject) => {
    let rest = '';
    function finish(): void {
      stream.off('data', read).off('close', finish);
      resolve(log);
    }
    function read(chunk: Buffer): void {
      const lines = (rest + chunk.toString('latin1')).split('\n');
      rest = lines.pop() ?? '';
      for (const line of lines) {
        if (line === '#end') finish();
        else if (line === '#unable')
          reject(new Error(`This build of ${board.emulator.binary} does not let a plugin read registers.`));
        else if (line[0] === '#') endStep(line);
        else if (line[0] === '@') readPage(line);
        else readDumpLine(line);
      }
    }
    stream.on('data', read).on('close', finish);
    if (stream.closed) finish();
  });
}

/** Logging a step costs as much as running a thousand, so a long log waits until the run is known to end. */
export async function logFromStart(logging: (window: StepWindow) => Promise<Execution>): Promise<Execution> {
  const tried = await logging({ first: 0, steps: limits.stoppedSteps });
  const hitLimit = tried.stop === 'too-long' || tried.stop === 'out-of-time';
  if (hitLimit || tried.trace.instructions <= limits.stoppedSteps) return tried;
  return logging({ first: 0, steps: limits.recordedSteps });
}
