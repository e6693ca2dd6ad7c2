import {
  type Box,
  flagValue,
  IntervalIndex,
  isSamePose,
  Names,
  ORIGIN,
  type Pose,
  type Sprite,
  shifted,
  withAngle,
} from '../../kit/index.js';
import { type ThingReport, tidy } from '../inspection.js';
import type { Bubble } from '../text/bubble.js';
import { Motion, nameValue } from '../things/motion.js';
import {
  defineThing,
  type Joint,
  type Making,
  type Moment,
  onTheGround,
  type Sketch,
  type Thing,
} from '../things/thing.js';
import { newElement } from '../xml/build.js';
import { type Posed, poseFigure, restingBounds } from './figure.js';
import { drawPart, PART_KINDS, type Part, readPart } from './part.js';
import { Play } from './play.js';
import { skeletonOf } from './skeleton.js';
import type { Rig } from './wardrobe.js';

export const ACTOR = defineThing(
  {
    doc: 'A cut-out figure: a hierarchy of parts, from a rig, its own, or both. Its `text` channel makes it speak.',
    attributes: {
      rig: { type: nameValue, doc: '`harold`, `sparty`, or a `<rig>` of the scene.' },
      shadow: { type: flagValue, default: 'false', doc: 'Draws a soft shadow under its feet.' },
    },
    children: () => PART_KINDS,
  },
  (values, making) => {
    const rig = values.rig === undefined ? undefined : making.wardrobe.rig(making.element, values.rig);
    const motion = new Motion(
      values,
      making.channels,
      values.rig === undefined ? ORIGIN : onTheGround(making.settings),
    );
    return new Actor(motion, rig, values.shadow, making);
  },
);

class Actor implements Thing {
  readonly motion: Motion;
  readonly anchors: NonNullable<Thing['anchors']>;
  readonly joints: Names<Joint>;
  readonly moments: readonly Moment[];
  readonly #name: string;
  readonly #parts: readonly Part[];
  readonly #plays: IntervalIndex<Play>;
  readonly #shadow: Sprite | undefined;
  readonly #bubbles: readonly Bubble[];
  readonly #listClips: () => readonly string[];
  /** Each thing that it carries asks for the same pose again. */
  #latest: { frame: number; pose: Pose; parts: readonly Posed[] } | undefined;

  constructor(motion: Motion, rig: Rig | undefined, shadow: boolean, making: Making) {
    const { name, element, problems, channels } = making;
    const bones = skeletonOf(rig ? [rig.element, element] : [element], problems);
    const voice = channels.claim('text');
    const channelsOf = channels.split(bones.map((bone) => bone.name));
    const parts = bones.flatMap((bone) => readPart(bone.element, bone.parent, channelsOf(bone.name), making) ?? []);
    const indexes = new Names(parts.map((part, index) => [part.name, index]));
    const bounds = restingBounds(parts);
    const bubble = voice && readPart(bubbleBeside(bounds, making), -1, voice, making);

    this.motion = motion;
    this.#name = name;
    this.#parts = bubble ? [...parts, { ...bubble, name: 'text' }] : parts;
    this.#bubbles = this.#parts.flatMap((part) => part.bubble ?? []);
    this.#shadow = shadow ? shadowUnder(bounds) : undefined;
    const plays = making.wardrobe
      .cuesOf(name, rig)
      .map((cue) => new Play(cue.element, cue.values, cue.clip, { name, motion, parts, indexes }, problems));
    this.#plays = new IntervalIndex(plays, (play) => [play]);
    this.moments = plays.map(({ start, end, clip }) => ({ frame: start, label: clip.name, end }));
    this.#listClips = () => making.wardrobe.clipsFor(rig);
    this.joints = new Names(
      parts.map(({ name, parent, motion }, index) => [
        name,
        {
          name,
          parent: parts[parent]?.name,
          motion,
          at: (frame, pose) => this.#pose(frame, pose)[index]?.pose ?? pose,
        },
      ]),
    );
    this.anchors = new Names(
      parts.map(({ name, grip }, index) => [
        name,
        (frame, pose) => shifted(this.#pose(frame, pose)[index]?.pose ?? pose, grip),
      ]),
    );
  }

  get clips(): readonly string[] {
    return this.#listClips();
  }

  draw(frame: number, pose: Pose, sketch: Sketch): void {
    const shadow = this.#shadow;
    if (shadow) sketch(this.#name, withAngle(pose, 0), (painter) => painter.image(shadow, 0, 0));
    for (const posed of this.#pose(frame, pose).toSorted(inPaintOrder)) {
      sketch(`${this.#name}:${posed.part.name}`, posed.pose, (painter) => drawPart(painter, posed.part, posed.sprite));
    }
  }

  drawOverlay(frame: number, onScreen: Pose, sketch: Sketch): void {
    if (!this.#bubbles.some(({ lettering }) => lettering.blockAt(frame))) return;
    for (const { part, pose } of this.#pose(frame, onScreen).toSorted(inPaintOrder)) {
      const { bubble, motion } = part;
      if (!bubble) continue;
      const own = motion.pose(frame);
      // Unless its words say otherwise, it opens away from the speaker.
      const away = own.x < 0 !== pose.mirror;
      const opensLeft = bubble.lettering.speech.at(frame).mirror ?? away;
      // The bubble that an actor gets for its own `text` moves to the side that it opens to.
      const x = part.name === 'text' && opensLeft !== away ? 2 * onScreen.x - pose.x : pose.x;
      const tip = { x, y: pose.y, angle: own.angle, scale: own.scale, mirror: false, opacity: pose.opacity };
      sketch(`${this.#name}:${part.name}`, tip, (painter) => bubble.draw(painter, frame, tip, opensLeft));
    }
  }

  report(frame: number, pose: Pose): ThingReport {
    const posed = this.#pose(frame, pose);
    const parts = posed
      .filter(({ part }) => part.name !== 'text')
      .map(({ part, pose }) => [
        `${this.#name}:${part.name}`,
        { x: tidy(pose.x), y: tidy(pose.y), angle: tidy(pose.angle) },
      ]);
    const images = posed.flatMap(({ part, sprite }) => (sprite ? [[part.name, sprite.image]] : []));
    const text = posed.flatMap(({ part }) => part.bubble?.lettering.speech.at(frame).text || []).join('\n');
    const clips = this.#plays
      .at(frame)
      .filter((play) => play.isOn(frame))
      .map(({ clip }) => clip.name);
    return { parts: Object.fromEntries(parts), details: { text, images: Object.fromEntries(images), clips } };
  }

  #pose(frame: number, pose: Pose): readonly Posed[] {
    if (this.#latest?.frame !== frame || !isSamePose(this.#latest.pose, pose)) {
      this.#latest = { frame, pose, parts: poseFigure(this.#parts, this.#plays.at(frame), frame, pose) };
    }
    return this.#latest.parts;
  }
}

const inPaintOrder = (one: Posed, other: Posed) => one.order - other.order;

/** By the head of a figure of about human proportions. */
function bubbleBeside({ top, right }: Box, { element }: Making) {
  return newElement(element, 'bubble', { name: 'speech', x: Math.min(right, -top * 0.15) + 4, y: top * 0.86 });
}

function shadowUnder({ left, right, top, bottom }: Box): Sprite | undefined {
  const width = Math.min((right - left) * 1.4, (bottom - top) * 0.5);
  const height = width * 0.18;
  return width > 0 ? { image: 'shadow', width, height, pivotX: width / 2, pivotY: height * 0.6 - bottom } : undefined;
}
