import { insertChildren, type ParsedElement, patchAttributes } from '../document/index.js';
import { type Point, toInner } from '../geometry/index.js';
import { looseName, nameOf, partName } from '../schema/index.js';
import { ownDeclaration, thingNamed } from './declarations.js';
import type { Draft } from './draft.js';

/** Gives one of an actor's bubbles another place, for the whole movie. One from its rig is declared again. */
export function placeBubble(draft: Draft, actor: string, bubble: string, { x, y }: Point): Draft {
  const own = ownDeclaration(draft, thingNamed(draft, actor));
  const partsIn = ({ children }: ParsedElement): ParsedElement[] =>
    children.flatMap((part) => [part, ...partsIn(part)]);
  const declared = partsIn(own).find((part) => looseName(nameOf(part)) === looseName(bubble));
  const added = { name: 'bubble', attributes: { name: bubble, x, y } };
  return draft.patched(
    declared ? patchAttributes(declared, { x, y }) : [insertChildren(own, own.children.at(-1), [added])],
  );
}

/** Makes a part of the bubble that an actor gets for its `text` channel, so that it has a place of its own. */
export function declareBubble(draft: Draft, actor: string, frame: number): { draft: Draft; bubble: string } {
  const member = thingNamed(draft, actor);
  const own = ownDeclaration(draft, member);
  let bubble = 'Says';
  for (let count = 2; member.thing.joints?.get(bubble); count++) bubble = `Says ${count}`;
  const { pose, parts } = draft.stage.evaluate(frame).stateOf(member);
  const { x, y } = toInner(pose, parts.at(-1)?.pose ?? pose);
  const part = { name: 'bubble', attributes: { name: bubble, x: Math.round(x), y: Math.round(y) } };
  const renamed = (draft.channels.find(({ name }) => name === `${actor}:text`)?.elements ?? []).flatMap((element) => {
    const channel = draft.original(element);
    return channel ? patchAttributes(channel, { name: `${partName(actor, bubble)}:text` }) : [];
  });
  return { draft: draft.patched([insertChildren(own, own.children.at(-1), [part]), ...renamed]), bubble };
}
