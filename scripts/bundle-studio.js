// Bundles the studio's page into dist/studio/site, so that it needs nothing from the network or from node_modules.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

export async function bundleStudio(root) {
  const outdir = join(root, 'dist/studio/site');
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['main.tsx', 'style.css', 'index.html'].map((file) => `src/studio/page/${file}`),
    outdir,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome111', 'firefox115', 'safari16.4'],
    loader: { '.html': 'copy' },
    external: ['/nunito.ttf'],
    metafile: true,
    logLevel: 'warning',
  });
  writeFileSync(join(outdir, 'LICENSES.txt'), licencesOf(Object.keys(metafile.inputs), root));
  // The compiler has checked the page's modules, and nothing runs its copies of them.
  rmSync(join(root, 'dist/studio/page'), { recursive: true, force: true });
}

/** The bundle holds copies of other packages' code, so their licences go with it. */
function licencesOf(inputs, root) {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map((relative) => {
    const folder = resolve(root, relative);
    const { name, version, license, author = '' } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(folder, file), 'utf8') : `By ${author.name ?? author}.`;
    return `${name} ${version} (${license})\n\n${text.trim()}\n`;
  });
  return notices.join('\n---\n\n');
}
