import { mergeElements, parseXml, type Side } from '../document/index.js';
import type { Draft } from './draft.js';

/** Our edits since `ancestor`, made in their file. Every other byte is theirs, and `winner` settles each conflict. */
export function mergeInto(theirs: Draft, ancestor: Uint8Array, ours: Uint8Array, winner: Side) {
  const rootOf = (bytes: Uint8Array) => parseXml(theirs.written.source.file, bytes).root;
  return mergeElements(rootOf(ancestor), rootOf(ours), theirs.whole.written, winner);
}
