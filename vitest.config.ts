import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['e2e/seed.ts'],
    // Browser tests spend much of their time waiting.
    maxWorkers: '150%',
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // Node loads the build itself. Through Vitest's imports, hot loops run several times slower.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      // Unit tests share their modules, and so the tables that those build.
      {
        extends: true,
        test: { name: 'unit', include: ['{src,web}/**/*.test.ts'], isolate: false },
      },
      { extends: true, test: { name: 'e2e', include: ['e2e/**/*.test.ts'] } },
    ],
  },
});
