// npm runs this after `npm ci`, before packing, and to build an install from a git URL. When that
// install is global, npm leaves the build tools out, so they are fetched first.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/tsx'))
  run('npm ci --global=false --prefix=. --include=dev --ignore-scripts');
run('npm run build');
