import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { SlowFirst } from './test/support/sequencer.js';

// Node reads these certificates at every start, which triples its cost. Only the test that runs npm asks for them back.
if (process.env.NODE_EXTRA_CA_CERTS) process.env.CA_CERTS_FOR_NPM = process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    // The built code is tested as Node loads it, which is also quicker.
    server: { deps: { external: [/\/dist\//] } },
    // A worker loads the code once for all its files, so a test must undo whatever it changes in its process.
    isolate: false,
    unstubEnvs: true,
    sequence: { sequencer: SlowFirst },
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
