import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/**
 * A scene written on Windows or macOS may spell a path in another letter case, or with other accents, than the disk.
 * `locate` says where to look for a path, or that it must not be looked for.
 */
export function inAnyCase(path: string, locate = (spelled: string): string | undefined => spelled): string {
  const place = locate(path);
  if (place === undefined || existsSync(place) || dirname(path) === path) return path;
  const folder = inAnyCase(dirname(path), locate);
  const listed = locate(folder);
  if (listed === undefined) return path;
  const fold = (name: string) => name.normalize('NFC').toLowerCase();
  try {
    const [match, ...others] = readdirSync(listed).filter((name) => fold(name) === fold(basename(path)));
    return match === undefined || others.length > 0 ? path : join(folder, match);
  } catch {
    return path;
  }
}
