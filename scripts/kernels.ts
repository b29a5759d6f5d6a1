// Compiles each AssemblyScript kernel to a module that holds its WebAssembly as base64, which
// loads alike in Node, workers and browsers. kernels/<folder>/<name>.ts becomes
// src/<folder>/generated/<name>.ts.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import asc from 'assemblyscript/asc';

const OPTIONS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];

for (const file of readdirSync('kernels', { recursive: true, encoding: 'utf8' })) {
  if (!file.endsWith('.ts')) continue;
  let wasm = '';
  const { error } = await asc.main([`kernels/${file}`, '-o', 'kernel.wasm', ...OPTIONS], {
    stderr: process.stderr,
    writeFile: (_name, bytes) => void (wasm = Buffer.from(bytes).toString('base64')),
  });
  if (error) throw error;
  const folder = `src/${dirname(file)}/generated`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    `${folder}/${basename(file)}`,
    `// Generated from kernels/${file} by \`npm run kernels\`.\nexport const WASM: string =\n  '${wasm}';\n`,
  );
}
