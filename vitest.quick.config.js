// The tests that need no build: they run the TypeScript in src/, and start no program.
import { defineConfig } from 'vitest/config';
import { repo } from './scripts/paths.js';
import full from './vitest.config.js';

export default defineConfig({
  resolve: { alias: [{ find: /^(?:\.\.\/)+dist\/(.*)\.js$/, replacement: `${repo('src')}/$1.ts` }] },
  test: {
    ...full.test,
    include: ['test/{drawing,fairground,fuzz,treelib}/**/*.test.js', 'test/{imports,export/mixer,text/layout}.test.js'],
    exclude: [
      // These run the built command, or look for the sounds in dist/.
      'test/fairground/{attraction,cli,sounds}.test.js',
      // These two would take as long as half of the others together.
      'test/{fairground/map,treelib/form}.test.js',
    ],
    globalSetup: 'test/quick/sounds.js',
    setupFiles: 'test/quick/bundled-files.js',
  },
});
