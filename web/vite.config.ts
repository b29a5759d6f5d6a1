import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import optimizeLocales from '@react-aria/optimize-locales-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** A digest of all the source that turns a hand's text into its stored figures. */
function readerVersion(): string {
  const hash = createHash('sha256');
  for (const folder of ['../src/import/hands', '../src/review/hands', 'store/hands']) {
    const path = join(import.meta.dirname, folder);
    for (const name of readdirSync(path, { recursive: true, encoding: 'utf8' }).sort())
      if (/(?<!\.test)\.ts$/.test(name)) hash.update(readFileSync(join(path, name)));
  }
  return hash.digest('hex').slice(0, 12);
}

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  define: { 'import.meta.env.VITE_READER_VERSION': JSON.stringify(readerVersion()) },
  logLevel: 'warn',
  build: {
    outDir: '../dist/web',
    emptyOutDir: false,
    chunkSizeWarningLimit: 600,
    modulePreload: { polyfill: false },
  },
  worker: { format: 'es' },
  plugins: [
    react(),
    // React Aria's own few words, in the app's two languages alone.
    { ...optimizeLocales.vite({ locales: ['en-US', 'pt-BR'] }), enforce: 'pre' },
    VitePWA({
      injectRegister: 'script-defer',
      manifest: {
        name: 'Ficha',
        short_name: 'Ficha',
        description: 'Exact poker calculators',
        display: 'standalone',
        theme_color: '#4f46e5',
        background_color: '#f4f5f7',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
        })),
      },
      // A new version waits until the app is closed, so an open page never loses the files it needs.
      workbox: { globPatterns: ['**/*.{js,css,html,svg,png,woff2}'], clientsClaim: true },
    }),
  ],
});
