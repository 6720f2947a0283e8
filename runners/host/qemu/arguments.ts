import { readFileSync } from 'node:fs';
import { type Board, type Core, ramBytes } from '../../pure/index.ts';
import { builtPath } from '../paths.ts';
import { traceWords } from './trace-file.ts';

export const harnessPath = ({ id }: Board): string => builtPath('boards', id, 'harness.bin');
export const pluginPath = ({ id }: Board): string => builtPath('boards', id, 'plugin.so');

export function qemuArguments({ board, qemuCpu }: Core): string[] {
  const { code, ready, regions } = board.memory;
  // Data is watched too, so that running it ends the call: QEMU 10 lets an ARMv6 execute any page that is mapped.
  const watchedEnd = Math.max(...regions.map(({ start, end, linked }) => linked + end - start));
  const settings = [
    `job=${[code.start, watchedEnd, ready, traceWords].join(':')}`,
    ...regions.map(({ start, end, offset }) => `region=${start}:${end}:${offset}`),
  ];
  const { singleStep } = board.emulator;
  const renamedSingleStep = singleStep && Number(readFileSync(builtPath('qemu-major'), 'utf8')) >= 9;
  return [
    ...board.emulator.flags,
    ...(board.emulator.harnessFlag ? [board.emulator.harnessFlag, harnessPath(board)] : []),
    ...['-cpu', qemuCpu, '-nodefaults', '-no-user-config', '-display', 'none'],
    ...['-object', `memory-backend-file,id=ram,size=${ramBytes},mem-path=ram,share=on`],
    ...['-accel', `tcg,split-wx=off,tb-size=32${renamedSingleStep ? ',one-insn-per-tb=on' : ''}`],
    ...['-plugin', [pluginPath(board).replaceAll(',', ',,'), ...settings].join(',')],
    ...(singleStep && !renamedSingleStep ? ['-singlestep'] : []),
  ];
}
