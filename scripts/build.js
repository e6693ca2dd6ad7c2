// Builds dist/ with npm packages alone: no compiler, and no shell.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const installed = (path) => fileURLToPath(import.meta.resolve(path));

function compile() {
  const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')));
  execFileSync(process.execPath, [tsc, '--project', root('tsconfig.json')], { stdio: 'inherit' });
}

/** The font package holds sixteen faces; appleseed ships one, with its licence. */
function copyFont() {
  mkdirSync(root('dist/fonts'));
  copyFileSync(installed('@expo-google-fonts/nunito/700Bold/Nunito_700Bold.ttf'), root('dist/fonts/nunito.ttf'));
  copyFileSync(installed('@expo-google-fonts/nunito/LICENSE_FONT'), root('dist/fonts/OFL.txt'));
}

rmSync(root('dist'), { recursive: true, force: true });
compile();
copyFont();
