import { parentPort } from 'node:worker_threads';
import { serveJobs } from '../jobs/serve.js';

if (parentPort) serveJobs(parentPort);
