import { type Filter, isClear } from '../drawing/index.js';
import {
  compose,
  IDENTITY,
  inverseOf,
  type Matrix,
  matrixOf,
  movedBy,
  multiply,
  ORIGIN,
  type Pose,
  withOpacity,
} from '../geometry/index.js';
import type { Builder, Selector } from './film.js';
import { paintStepsOf } from './paint-order.js';
import type { Look, Member, Sketch, ThingState, World } from './things/thing.js';
import { stretchOf } from './world.js';

/** Draws the things of a world that are `present`, back to front, and then their overlays, but for the `foremost`. */
export function drawThings<Node>(
  world: World,
  present: readonly Member[],
  masks: { readonly of: ReadonlyMap<Member, Member>; readonly all: ReadonlySet<Member> },
  builder: Builder<Node>,
  shows: Selector | undefined,
  foremost: Node[],
): Node[] {
  const children = new Map<Member | undefined, ThingState[]>();
  for (const member of present.filter((one) => !masks.all.has(one))) {
    if (!children.get(member.parent)?.push(world.stateOf(member))) children.set(member.parent, [world.stateOf(member)]);
  }
  const overlays: Node[] = [];

  /** `outer` is the opacity of the groups around, for overlays. A mask has none, and is drawn whatever is selected. */
  const nodesIn = (group: Member | undefined, outer: number | undefined): Node[] =>
    paintStepsOf(children.get(group) ?? []).flatMap(({ state, grips }) => nodeOf(state, outer, grips) ?? []);

  function nodeOf(state: ThingState, outer: number | undefined, grips?: readonly string[]): Node | undefined {
    const { member, opacity, pose, look, warp } = state;
    if (opacity <= 0) return undefined;
    const { name, thing } = member;
    const view = world.view(member.parallax);
    const own = children.has(member) ? nodesIn(member, outer && outer * opacity) : [];
    const isShown = outer === undefined || !shows || shows(member);
    if (isShown && grips) thing.drawGrips?.(state, grips, sketchInto(own, view, builder, false));
    else if (isShown) {
      thing.draw(state, sketchInto(own, view, builder, false), world);
      const inFront: Node[] = [];
      if (outer)
        thing.drawOverlay?.(state, compose(view, movedBy(warp, pose)), sketchInto(inFront, ORIGIN, builder, true));
      if (outer && inFront.length > 0)
        (thing.isForemost ? foremost : overlays).push(builder.group(name, inFront, { opacity: outer * opacity }));
    }
    if (own.length === 0) return undefined;
    const masker = masks.of.get(member);
    const mask = masker && maskOf(masker, member);
    if (masker && mask === undefined) return undefined;
    const matrix = stretchOf(look, compose(view, pose));
    const content = matrix ? [builder.group(name, own, { matrix })] : own;
    return builder.group(name, content, {
      opacity,
      blend: look['blend-mode'],
      filter: filterOf(look, view.scale),
      mask,
    });
  }

  /** A mask is where it would be painted, whatever stretches the groups of the two things have. */
  function maskOf(masker: Member, masked: Member): Node | undefined {
    const node = nodeOf(world.stateOf(masker), undefined);
    const [from, to] = [masker, masked].map(({ parent, parallax }) => {
      const warp = parent ? world.stateOf(parent).warp : IDENTITY;
      const view = matrixOf(world.view(parallax));
      return warp === IDENTITY ? warp : multiply(multiply(view, warp), inverseOf(view));
    }) as [Matrix, Matrix];
    return node === undefined || from === to
      ? node
      : builder.group(masker.name, [node], { matrix: multiply(inverseOf(to), from) });
  }

  return [...nodesIn(undefined, 1), ...overlays];
}

/** A filter's lengths grow with the camera's zoom, and not with the thing's own scale. */
function filterOf(
  { tint, blur, 'drop-shadow': { x, y, blur: softness, color } }: Look,
  zoom: number,
): Filter | undefined {
  if (blur === 0 && isClear(tint) && isClear(color)) return undefined;
  const shadow = isClear(color) ? undefined : { x: x * zoom, y: y * zoom, blur: softness * zoom, color };
  return { tint: isClear(tint) ? undefined : tint, blur: blur * zoom, shadow };
}

function sketchInto<Node>(nodes: Node[], view: Pose, builder: Builder<Node>, isOverlay: boolean): Sketch {
  const sketch: Sketch = (name, pose, content) => {
    const node = builder.content(name, withOpacity(compose(view, pose), pose.opacity ?? 1), content, isOverlay);
    if (node !== undefined) nodes.push(node);
  };
  return builder.standIn ? Object.assign(sketch, { standIn: builder.standIn }) : sketch;
}
