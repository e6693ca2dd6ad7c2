// Builds dist/ with npm packages alone: no compiler, and no shell.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import loadWabt from 'wabt';
import { bundleStudio } from './bundle-studio.js';
import { repo } from './paths.js';
import { writeSounds } from './sounds.js';

const installed = (path) => fileURLToPath(import.meta.resolve(path));

function compile() {
  const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')));
  execFileSync(process.execPath, [tsc, '--project', repo('tsconfig.json')], { stdio: 'inherit' });
}

/** The font package holds sixteen faces; appleseed ships one, with its licence. */
function copyFont() {
  mkdirSync(repo('dist/fonts'));
  copyFileSync(installed('@expo-google-fonts/nunito/700Bold/Nunito_700Bold.ttf'), repo('dist/fonts/nunito.ttf'));
  copyFileSync(installed('@expo-google-fonts/nunito/LICENSE_FONT'), repo('dist/fonts/OFL.txt'));
}

async function assemble() {
  const wabt = await loadWabt();
  for (const name of ['stamp', 'yuv']) {
    const module = wabt.parseWat(`${name}.wat`, readFileSync(repo(`src/render/${name}.wat`), 'utf8'));
    module.validate();
    writeFileSync(repo(`dist/render/${name}.wasm`), module.toBinary({}).buffer);
  }
}

/** The parser's CommonJS build is one file, and loads in a fifth of the time that its modules take. */
const requireXmlParser = {
  name: 'require-xml-parser',
  setup(bundler) {
    bundler.onResolve({ filter: /^fast-xml-parser$/ }, ({ path }) => ({ path, namespace: 'required' }));
    bundler.onLoad({ filter: /./, namespace: 'required' }, () => ({
      contents: `import { createRequire } from 'node:module';
        export const { XMLParser } = createRequire(import.meta.url)('fast-xml-parser');`,
    }));
  },
};

/** As dozens of modules, these would add a third to the time that a still takes. */
const INLINED = [
  '@exodus/bytes',
  'colord',
  'css-select',
  'css-what',
  'encoding-sniffer',
  'image-meta',
  'linebreak',
  'stylis',
  'svgpath',
];

/** Stand-ins for modules that many scenes never call, and that fill tables as they load. */
const ON_FIRST_CALL = {
  fontkit: `import { createRequire } from 'node:module';
    export const create = (bytes) => createRequire(import.meta.url)('./fonts.cjs').create(bytes);`,
  'unicode-properties': `import { createRequire } from 'node:module';
    let known;
    export const getScript = (code) => (known ??= createRequire(import.meta.url)('./fonts.cjs').getScript)(code);`,
  'bidi-js': `import { createRequire } from 'node:module';
    export default () => createRequire(import.meta.url)('bidi-js')();`,
  fflate: `import { createRequire } from 'node:module';
    export const gunzipSync = (...args) => createRequire(import.meta.url)('fflate').gunzipSync(...args);`,
  encodings: `import { createRequire } from 'node:module';
    export default () => createRequire(import.meta.url)('./encodings.json');`,
  // esbuild runs an inlined module that is required only when that line is reached.
  linebreak: `export function LineBreaker(text) { return new (require('linebreak').LineBreaker)(text); }`,
};

const deferTextPackages = {
  name: 'defer-text-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w-]+$/, namespace: 'file' }, ({ path }) =>
      Object.hasOwn(ON_FIRST_CALL, path) ? { path, namespace: 'deferred' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({
      contents: ON_FIRST_CALL[path],
      resolveDir: repo(''),
    }));
    // The tables of the East Asian encodings would be 20,000 lines of code, which Node scans at every start.
    bundler.onResolve({ filter: /\/multi-byte\.encodings\.cjs$/ }, ({ resolveDir }) => {
      copyFileSync(`${resolveDir}/multi-byte.encodings.json`, repo('dist/bundled/encodings.json'));
      return { path: 'encodings', namespace: 'deferred' };
    });
  },
};

const LICENCES = '// The licences of the packages in this folder are in ../studio/site/LICENSES.txt.';

/** The font library as one file that can be required, so that a scene with no text never loads it. */
async function bundleFonts() {
  copyFileSync(installed('unicode-properties/data.trie'), repo('dist/bundled/data.trie'));
  await build({
    stdin: {
      contents: "export { create } from 'fontkit'; export { getScript } from 'unicode-properties';",
      resolveDir: repo(''),
    },
    absWorkingDir: repo(''),
    outfile: repo('dist/bundled/fonts.cjs'),
    bundle: true,
    minifyWhitespace: true,
    lineLimit: 200,
    platform: 'node',
    define: { 'import.meta.url': 'ownUrl' },
    banner: { js: `${LICENCES}\n'use strict';\nconst ownUrl = require('node:url').pathToFileURL(__filename);` },
  });
}

/** Node takes longer to load some hundreds of modules than to paint a still, so each program starts from a few files. */
async function bundlePrograms() {
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(repo('package.json'), 'utf8'));
  mkdirSync(repo('dist/bundled'));
  await build({
    entryPoints: {
      cli: repo('dist/cli/main.js'),
      command: repo('dist/cli/command.js'),
      worker: repo('dist/export/workers/main.js'),
    },
    absWorkingDir: repo(''),
    outdir: repo('dist/bundled'),
    bundle: true,
    splitting: true,
    // Node's time to start grows with the length of the code. Names stay, for the stack traces of --debug.
    minifyWhitespace: true,
    lineLimit: 200,
    format: 'esm',
    platform: 'node',
    external: Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => !INLINED.includes(name)),
    banner: { js: LICENCES },
    plugins: [requireXmlParser, deferTextPackages],
  });
  rmSync(repo('dist/cli'), { recursive: true });
}

/** Cache keys hold this hash, so that no change to the code or its dependencies can meet a stale picture. */
function writeBuildId() {
  const hash = createHash('sha256').update(readFileSync(repo('package.json')));
  const files = readdirSync(repo('dist'), { recursive: true }).map((file) => file.replaceAll('\\', '/'));
  for (const file of files.filter((name) => /\.(c?js|wasm|wav)$/.test(name)).sort()) {
    hash.update(file).update(readFileSync(repo(`dist/${file}`)));
  }
  writeFileSync(repo('dist/build-id'), hash.digest('hex'));
}

rmSync(repo('dist'), { recursive: true, force: true });
compile();
writeFileSync(repo('dist/api/elements.d.ts'), (await import('./reference/types.js')).elementTypes());
copyFont();
await assemble();
writeSounds(repo('dist/sounds'));
await bundleStudio(repo(''));
await bundlePrograms();
await bundleFonts();
writeBuildId();
