import { type DisplayNode, groupOf, overriding, type Painter, Recorder } from '../drawing/index.js';
import { compose, ORIGIN, type Pose, withOpacity } from '../geometry/index.js';
import type { Builder } from './film.js';
import type { Images } from './library/images.js';
import type { Library } from './library/library.js';
import type { Member, Sketch, World } from './things/thing.js';
import { inPaintOrder } from './world.js';

/** Draws some things of a world, back to front, and then their overlays. */
export function drawThings<Node>(world: World, members: readonly Member[], builder: Builder<Node>): Node[] {
  const nodes: Node[] = [];
  const overlays: Node[] = [];
  for (const state of inPaintOrder(members.map(world.stateOf))) {
    const { member, opacity, pose } = state;
    if (opacity <= 0) continue;
    const { name, thing } = member;
    const view = world.view(member.parallax);
    const own: Node[] = [];
    const inFront: Node[] = [];
    thing.draw(state, sketchInto(own, view, builder, false), world);
    thing.drawOverlay?.(world.frame, compose(view, pose), sketchInto(inFront, ORIGIN, builder, true));
    if (own.length > 0) nodes.push(builder.group(name, own, { opacity }));
    if (inFront.length > 0) overlays.push(builder.group(name, inFront, { opacity }));
  }
  return [...nodes, ...overlays];
}

function sketchInto<Node>(nodes: Node[], view: Pose, builder: Builder<Node>, isOverlay: boolean): Sketch {
  return (name, pose, paint) => {
    const node = builder.marks(name, withOpacity(compose(view, pose), pose.opacity ?? 1), paint, isOverlay);
    if (node !== undefined) nodes.push(node);
  };
}

/** A builder like another, on which each animated image is as it is at a time of the movie. */
export function animating<Node>(builder: Builder<Node>, images: Images, seconds: number): Builder<Node> {
  const atThatTime = (painter: Painter) =>
    overriding(painter, {
      image: (sprite, ...place) => painter.image({ ...sprite, image: images.at(sprite.image, seconds) }, ...place),
    });
  return {
    ...builder,
    marks: (name, onScreen, paint, isOverlay) =>
      builder.marks(name, onScreen, (painter) => paint(atThatTime(painter)), isOverlay),
  };
}

export function treeBuilder(library: Library): Builder<DisplayNode> {
  const recorder = new Recorder((font) => library.typeface(font));
  return {
    group: groupOf,
    marks(name, onScreen, paint) {
      const marks = recorder.record(name, (painter) => painter.within(onScreen, () => paint(painter)));
      return marks.numbers.length > 0 ? marks : undefined;
    },
  };
}
