import react from '@vitejs/plugin-react';
import { marked } from 'marked';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The README's table of the manual's pages. */
const contentsOf = (readme: string): string =>
  readme
    .slice(readme.indexOf('## Manual') + 1, readme.lastIndexOf('|') + 1)
    .replaceAll('docs/', '');

/** The manual ships inside the app, as HTML, with its links turned to the app's own pages. */
const manual: Plugin = {
  name: 'manual',
  transform(text, id) {
    if (!id.endsWith('.md')) return null;
    const html = marked
      .parse(id.endsWith('README.md') ? contentsOf(text) : text, { async: false })
      .replace(/href="([\w-]+)\.md(#[\w-]+)?"/g, 'href="#/manual/$1"')
      .replace(/<(pre|table)>/g, '<$1 tabindex="0">')
      .replace(/<th>\s*<\/th>/g, '<td></td>');
    return `export default ${JSON.stringify(html)};`;
  },
};

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  logLevel: 'warn',
  build: { outDir: '../dist/web', emptyOutDir: true, chunkSizeWarningLimit: 600 },
  worker: { format: 'es' },
  plugins: [
    react(),
    manual,
    VitePWA({
      injectRegister: 'script-defer',
      manifest: {
        name: 'Ficha',
        short_name: 'Ficha',
        description: 'Exact poker calculators',
        display: 'standalone',
        theme_color: '#4f46e5',
        background_color: '#f6f6f9',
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
