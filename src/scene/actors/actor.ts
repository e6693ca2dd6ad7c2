import { newElement } from '../../document/index.js';
import type { Sprite } from '../../drawing/index.js';
import { type Box, IntervalIndex, movedBy, ORIGIN, type Pose, withAngle } from '../../geometry/index.js';
import { flagValue, Names, partName, type Values } from '../../schema/index.js';
import type { BuildContext } from '../context.js';
import { type InspectedThing, type ThingReport, tidy } from '../inspection.js';
import type { Bubble } from '../text/bubble.js';
import type { PLACED, ThingContext } from '../things/kind.js';
import { defineThing, onTheGround, placeIn } from '../things/kind.js';
import { type Motion, nameValue } from '../things/motion.js';
import type { Joint, Moment, PartState, Sketch, Thing, ThingState } from '../things/thing.js';
import { inPaintOrder } from '../world.js';
import { layClips } from './clip-layers.js';
import { poseFigure, restingBounds } from './figure.js';
import { contentOfPart, PART_KINDS, type Part, readPart } from './part.js';
import { Play } from './play.js';
import { recastActor } from './recast.js';
import { skeletonOf } from './skeleton.js';

const ACTOR_ATTRIBUTES = {
  rig: { type: nameValue, doc: '`harold`, `sparty`, or a `<rig>` of the scene.' },
  shadow: { type: flagValue, default: 'false', doc: 'Draws a soft shadow under its feet.' },
} as const;

export const ACTOR = defineThing(
  {
    doc: 'A cut-out figure: a hierarchy of parts, from a rig, its own, or both. Its `text` channel makes it speak.',
    attributes: ACTOR_ATTRIBUTES,
    children: () => PART_KINDS,
    playsClips: true,
    depth: 'figures',
    overlay: recastActor,
  },
  (values, context) => new Actor(values, context),
);

class Actor implements Thing {
  readonly motion: Motion;
  readonly joints: Names<Joint>;
  readonly moments: readonly Moment[];
  readonly link: () => void;
  readonly #name: string;
  readonly #parts: readonly Part[];
  readonly #plays: IntervalIndex<Play>;
  readonly #shadow: Sprite | undefined;
  readonly #bubbles: readonly Bubble[];
  readonly #layers: Pick<InspectedThing, 'layers'>;
  readonly #listClips: () => readonly string[];

  constructor(values: Values<typeof ACTOR_ATTRIBUTES> & Values<typeof PLACED>, context: ThingContext) {
    const { name, element, problems, channels } = context;
    const rig = values.rig === undefined ? undefined : context.rigs.rig(element, values.rig);
    const bones = skeletonOf(rig ? [rig.element, element] : [element], problems);
    // Parts take their channels first, so that a part's name comes before a property's.
    const channelsOf = channels.split(bones.map((bone) => bone.name));
    const motion = placeIn(values, context, values.rig === undefined ? ORIGIN : onTheGround(context.settings));
    const voice = channels.claim('text');
    const parts = bones.flatMap((bone) => readPart(bone.element, bone.parent, channelsOf(bone.name), context) ?? []);
    const indexes = new Names(parts.map((part, index) => [part.name, index]));
    const bounds = restingBounds(parts);
    const bubble = voice && readPart(bubbleBeside(bounds, context), -1, voice, context);

    this.motion = motion;
    this.#name = name;
    this.#parts = bubble ? [...parts, { ...bubble, name: 'text' }] : parts;
    this.#bubbles = this.#parts.flatMap((part) => part.bubble ?? []);
    this.#shadow = values.shadow ? shadowUnder(bounds) : undefined;
    const plays = context.rigs
      .cuesOf(name, rig)
      .map((cue) => new Play(cue.element, cue.values, cue.clip, { name, motion, parts, indexes }, problems));
    this.#plays = new IntervalIndex(plays, (play) => [play]);
    this.moments = plays.map(({ start, end, clip }) => ({ frame: start, label: clip.name, end }));
    this.link = () => layClips(plays, { name, channels, channelsOf, parts, indexes }, problems);
    this.#layers = rig?.layers ? { layers: rig.layers } : {};
    this.#listClips = () => context.rigs.clipsFor(rig);
    this.joints = new Names(
      parts.map(({ name, parent, motion, grip }, index) => [
        name,
        { name, parent: parts[parent]?.name, motion, index, grip },
      ]),
    );
  }

  get clips(): readonly string[] {
    return this.#listClips();
  }

  poseParts(frame: number, pose: Pose): readonly PartState[] {
    return poseFigure(this.#parts, this.#plays.at(frame), frame, pose);
  }

  draw({ frame, pose, parts }: ThingState, sketch: Sketch): void {
    const shadow = this.#shadow;
    if (shadow) sketch(this.#name, withAngle(pose, 0), (painter) => painter.image(shadow, 0, 0));
    for (const { part, state } of this.#withParts(inPaintOrder(parts))) {
      const name = partName(this.#name, part.name);
      sketch(name, state.pose, contentOfPart(part, name, frame, state.sprite));
    }
  }

  drawOverlay(frame: number, onScreen: Pose, sketch: Sketch): void {
    if (!this.#bubbles.some(({ lettering }) => lettering.blockAt(frame))) return;
    for (const {
      part,
      state: { pose },
    } of this.#withParts(inPaintOrder(this.poseParts(frame, onScreen)))) {
      const { bubble, motion } = part;
      if (!bubble) continue;
      const own = motion.pose(frame);
      // Unless its words say otherwise, it opens away from the speaker.
      const away = own.x < 0 !== pose.mirror;
      const opensLeft = bubble.lettering.speech.at(frame).mirror ?? away;
      // The bubble that an actor gets for its own `text` moves to the side that it opens to.
      const x = part.name === 'text' && opensLeft !== away ? 2 * onScreen.x - pose.x : pose.x;
      const tip = { x, y: pose.y, angle: own.angle, scale: own.scale, mirror: false, opacity: pose.opacity };
      sketch(partName(this.#name, part.name), tip, (painter) => bubble.draw(painter, frame, tip, opensLeft));
    }
  }

  report({ frame, parts: states, warp }: ThingState): ThingReport {
    const posed = this.#withParts(states);
    const parts = posed
      .filter(({ part }) => part.name !== 'text')
      .map(({ part, state: { pose } }) => [
        partName(this.#name, part.name),
        { x: tidy(movedBy(warp, pose).x), y: tidy(movedBy(warp, pose).y), angle: tidy(pose.angle) },
      ]);
    const images = posed.flatMap(({ part, state: { sprite } }) => (sprite ? [[part.name, sprite.image]] : []));
    const text = posed.flatMap(({ part }) => part.bubble?.lettering.speech.at(frame).text || []).join('\n');
    const clips = this.#plays
      .at(frame)
      .filter((play) => play.isOn(frame))
      .map(({ clip }) => clip.name);
    return {
      parts: Object.fromEntries(parts),
      details: { text, images: Object.fromEntries(images), clips, ...this.#layers },
    };
  }

  #withParts(states: readonly PartState[]): { part: Part; state: PartState }[] {
    return states.map((state) => ({ part: this.#parts[state.index] as Part, state }));
  }
}

/** By the head of a figure of about human proportions. */
function bubbleBeside({ top, right }: Box, { element }: BuildContext) {
  return newElement(element, 'bubble', { name: 'speech', x: Math.min(right, -top * 0.15) + 4, y: top * 0.86 });
}

function shadowUnder({ left, right, top, bottom }: Box): Sprite | undefined {
  const width = Math.min((right - left) * 1.4, (bottom - top) * 0.5);
  const height = width * 0.18;
  return width > 0 ? { image: 'shadow', width, height, pivotX: width / 2, pivotY: height * 0.6 - bottom } : undefined;
}
