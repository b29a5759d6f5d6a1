// Records the build's interface as that of the latest release, unless something would be lost.
import { createServer } from 'vite';
import { PARTS, recordRelease, RELEASED, type Part } from '../e2e/release.js';

// The web app's pages import styles, which only Vite can load.
const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { BUILT } = await vite.ssrLoadModule('/e2e/built-interface.ts');
const built = {} as Record<Part, string>;
for (const part of PARTS) built[part] = await BUILT[part]();
await vite.close();

const losses = recordRelease(RELEASED, built);
if (losses.length > 0) {
  console.error(
    ['Nothing was recorded, since the interface may only grow:', ...losses].join('\n  '),
  );
  process.exitCode = 1;
} else console.log(`Recorded the interface in ${RELEASED}.`);
