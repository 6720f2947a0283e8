import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { courseExercises } from '../../lessons/exercises.ts';
import { run } from '../host/index.ts';
import { readExercise } from './folder.ts';
import { sampleArguments } from './inputs.ts';
import { tasksOf } from './manifest.ts';
import { preview, previewJob } from './preview.ts';
import { ownSource } from './sources.ts';
import { variantOf } from './variant.ts';

const exercise = readExercise('lessons/salsa20/exercises/chacha-neon');
const args = sampleArguments(exercise);
const ask = (request, of = exercise) => preview(previewJob(of, request).request);

it("gives the outputs of a class's variant, and no input back", async () => {
  const variant = variantOf(exercise, 'class');
  const files = ownSource(variant, variant.solution);
  const { buffers } = await run({ core: variant.target, entry: variant.entry, args, files });
  expect(await ask({ args }, variant)).toEqual({ expected: [buffers[0], ''], timed: true });
  expect((await ask({ args })).expected[0]).not.toBe(buffers[0]);
});

it('knows a size that is not the timed one', async () => {
  expect(await ask({ args: ['out:64', args[1], '1'] })).toMatchObject({
    expected: [expect.any(String), ''],
    timed: false,
  });
});

it.each([[[]], [['out:64', args[1], '2']], [['out:65', args[1], '1']], [['out:64', '64', '1']]])(
  'judges nothing on arguments that the exercise does not cover: %j',
  async (other) => expect(await ask({ args: other })).toEqual({ timed: false }),
);

it("shows the reference's values only if the exercise allows it", async () => {
  const files = [{ name: 'f.S', text: readFileSync('runners/against/cases/wrong-turn.S', 'utf8') }];
  const open = (await ask({ args, files })).firstWrong;
  expect(open.line).toBe(40);
  expect(open.value.expected.every(Boolean)).toBe(true);
  const closed = (await ask({ args, files }, { ...exercise, showValues: undefined })).firstWrong;
  expect(closed.line).toBe(40);
  expect([...closed.value.expected, ...closed.value.names].join('')).toBe('');
});

it('answers for each function of every exercise of the course, on the input that its editor starts with', async () => {
  for (const each of courseExercises()) {
    for (const task of tasksOf(each)) {
      const answer = await ask({ entry: task.entry, args: sampleArguments(task) }, each);
      expect(answer.expected?.some(Boolean) || !!answer.returned, `${each.id} ${task.entry}`).toBe(true);
      if (!task.generator) expect(answer.timed, each.id).toBe(true);
    }
  }
});
