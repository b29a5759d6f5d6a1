import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,web,e2e}/**/*.test.ts'],
    setupFiles: ['e2e/seed.ts'],
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
