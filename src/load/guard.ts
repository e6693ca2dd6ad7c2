import { type Guard, pastLimit } from '../document/index.js';
import { ANIM, refuseNewerVersion, thingCounter } from '../scene/index.js';
import { anyNumber, badValue, type Element, InputError, LIMITS, placeOf, problemAt, textOf } from '../schema/index.js';

const ROOT_LIMITS = [
  ['numframes', LIMITS.frames],
  ['framerate', LIMITS.fps],
  ['width', LIMITS.side],
  ['height', LIMITS.side],
] as const;

/** Refuses a file that is too new or past a limit at the tag that shows it, however much of the file is left. */
export function guardLimits(): Guard {
  const countThing = thingCounter();
  const counts = { keyframes: 0, elements: 0 };
  return (element) => {
    if (counts.elements === 0 && element.name === 'anim') refuseRoot(element);
    const kind = element.name === 'keyframe' ? 'keyframes' : 'elements';
    if (++counts[kind] > LIMITS[kind]) throw pastLimit(element, `the file has more ${kind}`, LIMITS[kind]);
    countThing(element);
  };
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
