import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,web,e2e}/**/*.test.ts'],
    setupFiles: ['e2e/seed.ts'],
    testTimeout: 120_000,
  },
});
