// Holds src/ to the table in import-rules.js, and refuses files or folders that import each other in a circle.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { EVERYONES, FOLDERS } from './import-rules.js';
import { repo } from './paths.js';

const IMPORT = /\b(?:from|import)\s*\(?'(\.[^']*)\.js'/g;
/** The package's entry points, and the files that keep its public types clear of the canvas's, name files directly.
 * A folder whose index is itself public has an `internal.ts` for the rest of the package. */
const isDoor = (from, to) =>
  ['index.ts', 'internal.ts', 'result.ts'].includes(posix.basename(to)) || from === 'index.ts';
const folderOf = (file) => file.split('/')[0];

/** What is wrong with some source files, given as text by their paths from src/. */
export function importProblems(sources, folders = FOLDERS) {
  const files = new Map(
    Object.entries(sources).map(([file, text]) => [
      file,
      [...text.matchAll(IMPORT)].map(([, path]) => `${posix.join(posix.dirname(file), path)}.ts`),
    ]),
  );
  const problems = [];
  const used = new Map();
  for (const [file, imports] of files) {
    const own = folderOf(file);
    if (!folders[own]) problems.push(`${file}: its folder is not in the table`);
    for (const target of imports.filter((path) => folderOf(path) !== own)) {
      const other = folderOf(target);
      used.set(own, [...(used.get(own) ?? []), other]);
      if (![...EVERYONES, ...(folders[own] ?? [])].includes(other))
        problems.push(`${file}: ${own} may not import ${other}`);
      else if (!isDoor(file, target)) problems.push(`${file}: import ${target} through its folder's index`);
    }
  }
  return [...problems, ...[...circlesIn(files), ...circlesIn(used)].map((circle) => `a circle: ${circle.join(' → ')}`)];
}

function circlesIn(graph) {
  const circles = [];
  const done = new Set();
  const visit = (node, chain) => {
    if (chain.includes(node)) circles.push([...chain.slice(chain.indexOf(node)), node]);
    else if (!done.has(node)) {
      for (const next of new Set(graph.get(node))) visit(next, [...chain, node]);
      done.add(node);
    }
  };
  for (const node of graph.keys()) visit(node, []);
  return circles;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const files = readdirSync(repo('src'), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  // An import names a module's compiled file, which is the same for both endings.
  const keyOf = (file) => file.replaceAll('\\', '/').replace(/\.tsx$/, '.ts');
  const sources = files.map((file) => [keyOf(file), readFileSync(repo(`src/${file}`), 'utf8')]);
  const problems = importProblems(Object.fromEntries(sources));
  for (const problem of problems) console.error(problem);
  process.exitCode = problems.length > 0 ? 1 : 0;
}
