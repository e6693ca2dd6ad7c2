import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file or folder of the installed package. This code is two folders down, both as a module and in the bundles. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const VERSION: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;

let build: string | undefined;

/** A hash of the built code and sounds. Two builds of one version, as from two commits, have different ones. */
export function buildId(): string {
  build ??= readFileSync(packagePath('dist/build-id'), 'utf8');
  return build;
}
