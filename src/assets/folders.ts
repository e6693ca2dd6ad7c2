import * as fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { codeOf } from './system-error.js';

/** Node's own recursive `mkdir` never returns for a path under `/proc`, and does not list what it made. */
export function makeFolders(path: string, made: string[] = []): void {
  if (fs.existsSync(path) || basename(path) === '') return;
  makeFolders(dirname(path), made);
  try {
    fs.mkdirSync(path);
    made.push(path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}
