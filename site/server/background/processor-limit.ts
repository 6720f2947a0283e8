const checkMs = 250;

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * Aborts `work` once that many seconds have passed, and this process has also had that much processor time. By the
 * clock alone, other programs on the machine could make honest work fail.
 */
export async function withinSeconds<T>(seconds: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const [start, used] = [performance.now(), processorSeconds()];
  const limit = new AbortController();
  const timer = setInterval(() => {
    if (Math.min((performance.now() - start) / 1000, processorSeconds() - used) >= seconds) limit.abort();
  }, checkMs);
  try {
    return await work(limit.signal);
  } finally {
    clearInterval(timer);
  }
}
