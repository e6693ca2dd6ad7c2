import {
  anyNumber,
  badValue,
  type Element,
  InputError,
  LIMITS,
  type Place,
  placeOf,
  problemAt,
  textOf,
  thousands,
} from '../kit/index.js';
import { ANIM, refuseNewerVersion } from './settings.js';
import type { Guard } from './xml/parse.js';

const ROOT_LIMITS = [
  ['numframes', LIMITS.frames],
  ['framerate', LIMITS.fps],
  ['width', LIMITS.side],
  ['height', LIMITS.side],
] as const;

/** Refuses a file that is too new or past a limit at the tag that shows it, however much of the file is left. */
export function guardLimits(): Guard {
  const trees: Element[] = [];
  let isRoot = true;
  return (name, read) => {
    if (isRoot && name === 'anim') refuseRoot(read());
    isRoot = false;
    if (name === 'tree' && trees.push(read())) refuseTooManyTrees(trees);
  };
}

export function refuseTooManyTrees(trees: readonly Place[]): void {
  const extra = trees[LIMITS.trees];
  if (!extra) return;
  const message = `the scene has more trees than the limit of ${thousands(LIMITS.trees)}`;
  throw new InputError([problemAt(extra, 'limit', message)]);
}

function refuseRoot(root: Element): void {
  refuseNewerVersion(root);
  const problems = ROOT_LIMITS.flatMap(([name, limit]) => {
    const text = textOf(root, name) ?? '';
    if ((anyNumber.parse(text, 0) ?? 0) <= limit) return [];
    return problemAt(placeOf(root, name), 'limit', badValue(`"${name}" of <anim>`, text, ANIM.attributes[name].type));
  });
  if (problems.length > 0) throw new InputError(problems);
}
