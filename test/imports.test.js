import { expect, test } from 'vitest';
import { importProblems } from '../scripts/check-imports.js';

const FOLDERS = { low: [], high: ['low'], side: ['high'] };
const importing = (...paths) => paths.map((path) => `import type { A } from '${path}.js';`).join('\n');

test.each([
  [{ 'high/a/b/c.ts': importing('../../../low/index', '../d') }, []],
  [{ 'low/a/b/c.ts': importing('../../../high/index') }, ['low/a/b/c.ts: low may not import high']],
  [{ 'side/a.ts': "await import('../low/index.js')" }, ['side/a.ts: side may not import low']],
  [{ 'high/a.ts': importing('../low/b') }, ["high/a.ts: import low/b.ts through its folder's index"]],
  [{ 'new/a.ts': '' }, ['new/a.ts: its folder is not in the table']],
  [{ 'low/a.ts': importing('./b'), 'low/b.ts': importing('./a') }, ['a circle: low/a.ts → low/b.ts → low/a.ts']],
])('the import rules judge %j', (sources, problems) => expect(importProblems(sources, FOLDERS)).toEqual(problems));

test('folders that import each other are a circle, even if the table allows it and no file is in one', () => {
  const sources = { 'a/one.ts': importing('../b/index'), 'b/two.ts': importing('../a/index') };
  expect(importProblems(sources, { a: ['b'], b: ['a'] })).toEqual(['a circle: a → b → a']);
});
