// Compiles each AssemblyScript kernel to a module that holds its WebAssembly as base64, which
// loads alike in Node, workers and browsers. kernels/<folder>/<name>.ts becomes
// src/<folder>/generated/<name>.ts. Deeper folders hold the parts of kernels. With an argument, only
// the kernels whose path has it are compiled.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import asc from 'assemblyscript/asc';

// Warning 112 is for vectors that leave the module. Here they only pass between a kernel's files.
const OPTIONS = [
  '-O3',
  '--noAssert',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--use',
  'abort=',
  '--disableWarning',
  '112',
];

for (const file of readdirSync('kernels', { recursive: true, encoding: 'utf8' })) {
  if (!/^\w+.[\w-]+\.ts$/.test(file)) continue;
  if (!file.includes(process.argv[2] ?? '')) continue;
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
