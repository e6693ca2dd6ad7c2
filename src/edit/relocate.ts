import { type ParsedElement, type Patch, patchAttributes } from '../document/index.js';
import { pathsIn } from '../load/index.js';
import type { Draft } from './draft.js';

/** The bytes of a scene's file, with each path that it names replaced by what `relocate` gives. */
export function relocated(draft: Draft, relocate: (path: string) => string): Uint8Array {
  const paths = pathsIn(draft.written);
  const patchesIn = (element: ParsedElement): Patch[] => {
    const changes = (paths.get(element) ?? []).map(([name, { value }]) => [name, relocate(value)]);
    const own = changes.length > 0 ? patchAttributes(element, Object.fromEntries(changes)) : [];
    return [...own, ...element.children.flatMap(patchesIn)];
  };
  return draft.bytesWith(patchesIn(draft.written));
}
