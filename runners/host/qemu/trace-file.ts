import { readSync } from 'node:fs';
import { limits, type Trace } from '../../pure/index.ts';

/** Two words: how many words follow, and how many of them are instructions. */
export const traceHeaderBytes = 8;
export const traceWords = 2 * limits.instructions + 1024;
export const traceBytes = traceHeaderBytes + 4 * traceWords;
const chunkWords = 1 << 16;

export function readTrace(fd: number, regions: Trace['regions']): Trace {
  const header = new Uint32Array(2);
  readSync(fd, header, 0, traceHeaderBytes, 0);
  const [length, instructions] = header;
  return {
    instructions,
    regions,
    *chunks(lastWords = length) {
      const chunk = new Int32Array(Math.min(length, chunkWords));
      for (let at = Math.max(0, length - lastWords); at < length; at += chunkWords) {
        const bytes = readSync(fd, chunk, 0, 4 * Math.min(chunkWords, length - at), traceHeaderBytes + 4 * at);
        if (bytes === 0) return;
        yield chunk.subarray(0, bytes >> 2);
      }
    },
  };
}
