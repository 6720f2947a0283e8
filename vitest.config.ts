import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{lessons,native,runners,site,wasm}/**/*.test.{ts,tsx}'],
    env: { CPB_LOG: 'silent' },
    // By default one core is left free, which on two cores doubles the time.
    maxWorkers: '100%',
    // These only end a test that hangs, so they allow for a very busy machine. Tests set no shorter ones.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    teardownTimeout: 120_000,
    expect: { poll: { timeout: 300_000 } },
  },
});
