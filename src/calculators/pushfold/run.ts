import type { PushFoldOptions, PushFoldResult } from '../../tournament/pushfold/types.js';
import type { Host } from '../host.js';

export const run = (
  options: PushFoldOptions,
  host: Host<PushFoldResult>,
): Promise<PushFoldResult> => host.runJob('pushFold', options, host);
