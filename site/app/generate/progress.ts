const everyMs = 10_000;

/** Awaits groups of tasks, and says from time to time how many of each are done, as in "20 of 257 kernels". */
export async function withProgress(groups: Record<string, Promise<unknown>[]>): Promise<void> {
  const counts = Object.entries(groups).map(([name, tasks]) => ({ name, tasks, done: 0 }));
  const say = () =>
    counts.filter(({ tasks }) => tasks.length > 0).map(({ name, tasks, done }) => `${done} of ${tasks.length} ${name}`);
  const timer = setInterval(() => console.error(`  ${say().join(', ')}`), everyMs);
  try {
    await Promise.all(counts.flatMap((count) => count.tasks.map((task) => task.then(() => count.done++))));
  } finally {
    clearInterval(timer);
  }
}
