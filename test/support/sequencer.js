import { relative } from 'node:path';
import { BaseSequencer } from 'vitest/node';
import { repo } from '../../scripts/paths.js';

/** The files and folders whose tests take longest, since they encode films or drive a browser. */
const SLOW = ['docs', 'fixtures', 'install', 'released', 'studio', 'export', 'snapshot'];

function rankOf({ moduleId }) {
  const rank = SLOW.indexOf(/^[\w-]+/.exec(relative(repo('test'), moduleId))[0]);
  return rank === -1 ? SLOW.length : rank;
}

/** Starts the slow files first, so that the workers end together. In a fresh clone, vitest goes by file size alone. */
export class SlowFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((one, other) => rankOf(one) - rankOf(other));
  }
}
