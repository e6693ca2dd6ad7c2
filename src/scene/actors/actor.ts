import type { Act } from '../../acting/index.js';
import { newElement } from '../../document/index.js';
import type { Sprite } from '../../drawing/index.js';
import { type Box, movedBy, ORIGIN, type Pose, withAngle } from '../../geometry/index.js';
import type { Person } from '../../people/index.js';
import { type Element, flagValue, Names, partName, placeOf, quote, type Values } from '../../schema/index.js';
import type { BuildContext } from '../context.js';
import { type InspectedThing, type ThingReport, tidy } from '../inspection.js';
import { VOICED } from '../speech/index.js';
import type { Bubble } from '../text/bubble.js';
import type { PLACED, ThingContext } from '../things/kind.js';
import { defineThing, onTheGround, placeIn } from '../things/kind.js';
import type { Motion } from '../things/motion.js';
import type { Joint, Member, Moment, PartState, Sketch, Thing, ThingState, World } from '../things/thing.js';
import { nameValue } from '../values/names.js';
import { inPaintOrder } from '../world.js';
import { Acting, type Routine } from './acting.js';
import { drawBubbles } from './bubbles.js';
import type { Clip } from './clip.js';
import { layClips } from './clip-layers.js';
import { cutOutBody } from './cut-out.js';
import { type Acted, poseFigure, restingBounds } from './figure.js';
import { contentOfPart, PART_KINDS, type Part, readPart } from './part.js';
import { personBody, personRig } from './person.js';
import { PERSON_ATTRIBUTES, personOf, seedOfName } from './person-attributes.js';
import { PersonDrawing } from './person-drawing.js';
import { type PLAY, Play } from './play.js';
import { Playlist } from './playlist.js';
import { recastActor } from './recast.js';
import { skeletonOf } from './skeleton.js';
import { playStock, turnWithMirror } from './stock-plays.js';

const ACTOR_ATTRIBUTES = {
  rig: { type: nameValue, doc: '`person`, `harold`, `sparty`, or a `<rig>` of the scene.' },
  shadow: { type: flagValue, doc: 'Draws a soft shadow under its feet. By default, only a person has one.' },
  ...PERSON_ATTRIBUTES,
  ...VOICED,
} as const;

export const ACTOR = defineThing(
  {
    doc: 'A figure: a hierarchy of parts, from a rig, its own, or both. A `<script>` directs it, and channels and clips move it.',
    attributes: ACTOR_ATTRIBUTES,
    children: () => PART_KINDS,
    playsClips: true,
    depth: 'figures',
    overlay: recastActor,
  },
  (values, context) => new Actor(values, context),
);

/** How narrow a cut-out gets as it is turned over, like a card. */
const EDGE_ON = 0.1;

class Actor implements Thing {
  readonly motion: Motion;
  readonly joints: Names<Joint>;

  readonly acting: Acting;
  readonly bounds: Box;
  readonly feelsWind: boolean;
  readonly isPerson: boolean;
  readonly link: (self: Member) => void;
  readonly #name: string;
  readonly #parts: readonly Part[];
  readonly #playlist = new Playlist();
  readonly #shadow: Sprite | undefined;
  readonly #bubbles: readonly Bubble[];
  readonly #person: PersonDrawing | undefined;
  readonly #layers: Pick<InspectedThing, 'layers'>;
  readonly #listClips: () => readonly string[];
  /** What acting made of each state's parts. */
  readonly #acts = new WeakMap<readonly PartState[], Acted & { readonly act: Act }>();

  constructor(values: Values<typeof ACTOR_ATTRIBUTES> & Values<typeof PLACED>, context: ThingContext) {
    const { name, element, problems, channels, rigs, settings } = context;
    const person = rigs.isPerson(values.rig) ? personOf(values, name) : undefined;
    const rig = values.rig === undefined || person ? undefined : rigs.rig(element, values.rig);
    if (!person) warnOfPersonAttributes(context);
    const built = person && personRig(person, element);
    const owner = built?.rig ?? rig?.element;
    const bones = skeletonOf(owner ? [owner, element] : [element], problems);
    // Parts take their channels first, so that a part's name comes before a property's.
    const channelsOf = channels.split(bones.map((bone) => bone.name));
    const motion = placeIn(values, context, values.rig === undefined ? ORIGIN : onTheGround(settings));
    const speech = channels.claim('text');
    const parts = bones.flatMap((bone) => {
      const part = readPart(bone.element, bone.parent, channelsOf(bone.name), context);
      return part && built ? { ...part, extent: built.extents.get(part.name) } : (part ?? []);
    });
    const indexes = new Names(parts.map((part, index) => [part.name, index]));
    const bounds = restingBounds(parts);
    const bubble = speech && readPart(bubbleBeside(bounds, context), -1, speech, context);
    const play = (cue: Element, timing: Values<typeof PLAY.attributes>, clip: Clip) =>
      this.#playlist.add(new Play(cue, timing, clip, { name, motion, parts, indexes }, problems));
    const find = (cue: Element, wanted: string): Routine | undefined => {
      const found = rigs.playable(cue, wanted, rig, true);
      if (!found?.clip) return found;
      const { clip } = found;
      return {
        name: clip.name,
        frames: clip.length / clip.pace,
        play: (timing) => play(cue, { ...timing, clip: clip.name, actor: name, loops: 1 }, clip),
      };
    };
    const makeBody = () => (person ? personBody(person, indexes) : cutOutBody(parts, indexes));

    this.motion = motion;
    this.bounds = bounds;
    this.isPerson = person !== undefined;
    this.feelsWind = this.isPerson;
    this.acting = new Acting(
      makeBody,
      motion,
      values.seed ?? seedOfName(name),
      values,
      { find, note: (moment) => this.#playlist.addStock(moment) },
      settings,
    );
    this.#name = name;
    this.#layers = rig?.layers ? { layers: rig.layers } : {};
    this.#parts = bubble ? [...parts, { ...bubble, name: 'text' }] : parts;
    this.#bubbles = this.#parts.flatMap((part) => part.bubble ?? []);
    this.#shadow = (values.shadow ?? person) ? shadowUnder(bounds, person) : undefined;
    this.#person = person && new PersonDrawing(person, name, indexes, this.acting, settings);
    if (person) turnWithMirror(this.acting.perform(), motion, settings.fps);
    for (const cue of rigs.cuesOf(name, rig, person !== undefined)) {
      if (cue.clip) play(cue.element, cue.values, cue.clip);
      else
        this.#playlist.addStock({
          frame: cue.values.start,
          label: cue.name,
          end: playStock(this.acting.perform(), motion, cue.stock, cue.values, settings.fps),
        });
    }
    this.link = ({ look }) => {
      layClips(this.#playlist.plays, { name, channels, channelsOf, parts, indexes }, problems);
      const { performer } = this.acting;
      if (!performer || person) return;
      const apply = (own: number, frame: number) => own * Math.max(EDGE_ON, Math.abs(performer.headingAt(frame)));
      look['scale-x'].addLayer({ start: -Infinity, end: Infinity, apply });
    };
    this.#listClips = () => rigs.clipsFor(rig, person !== undefined);
    this.joints = new Names(
      parts.map(({ name, parent, motion, grip, bubble }, index) => [
        name,
        { name, parent: parts[parent]?.name, motion, index, grip, isBubble: bubble !== undefined },
      ]),
    );
  }

  get moments(): readonly Moment[] {
    return this.#playlist.moments;
  }

  get clips(): readonly string[] {
    return this.#listClips();
  }

  poseParts(frame: number, pose: Pose, isRough: boolean): readonly PartState[] {
    const act = this.acting.actAt(frame, pose, isRough);
    const acted = act && { act, placements: this.acting.body.place(act), profile: act.bearing.profile };
    const parts = poseFigure(this.#parts, this.#playlist.at(frame), frame, pose, acted);
    if (acted) this.#acts.set(parts, acted);
    return parts;
  }

  draw(state: ThingState, sketch: Sketch, world: World): void {
    const { frame, pose, parts } = state;
    const act = this.#acts.get(parts)?.act;
    const shadow = this.#shadow;
    // A shadow stays under the hips, and shrinks when they leave the ground.
    const [x, size] = act ? [act.skeleton.body.x / 2, 1 / (1 + 0.5 * act.posture.rise)] : [0, 1];
    if (shadow) sketch(this.#name, withAngle(pose, 0), (painter) => painter.image(shadow, x, 0, 0, size));
    const drawings = parts.flatMap(({ index, order, pose: at, sprite }) => {
      const part = this.#parts[index] as Part;
      const name = partName(this.#name, part.name);
      if (this.#person && !sprite && !part.shape && !part.polygon) return [];
      return { order, draw: () => sketch(name, at, contentOfPart(part, name, frame, sprite)) };
    });
    const pieces = this.#person && act ? this.#person.pieces(state, act, world, sketch) : [];
    for (const { draw } of inPaintOrder([...pieces, ...drawings])) draw();
  }

  drawGrips(state: ThingState, holders: readonly string[], sketch: Sketch): void {
    const act = this.#acts.get(state.parts)?.act;
    if (act) this.#person?.drawHands(state, act, holders, sketch);
  }

  drawOverlay({ frame, parts }: ThingState, onScreen: Pose, sketch: Sketch): void {
    if (!this.#bubbles.some(({ lettering }) => lettering.blockAt(frame))) return;
    const posed = poseFigure(this.#parts, this.#playlist.at(frame), frame, onScreen, this.#acts.get(parts));
    drawBubbles(this.#name, this.#parts, posed, frame, onScreen, sketch);
  }

  report({ frame, parts: states, warp }: ThingState): ThingReport {
    const posed = states.map((state) => ({ part: this.#parts[state.index] as Part, state }));
    const parts = posed
      .filter(({ part }) => part.name !== 'text')
      .map(({ part, state: { pose } }) => [
        partName(this.#name, part.name),
        { x: tidy(movedBy(warp, pose).x), y: tidy(movedBy(warp, pose).y), angle: tidy(pose.angle) },
      ]);
    const images = posed.flatMap(({ part, state: { sprite } }) => (sprite ? [[part.name, sprite.image]] : []));
    const text = posed.flatMap(({ part }) => part.bubble?.lettering.speech.at(frame).text || []).join('\n');
    const clips = this.#playlist.namesAt(frame);
    const act = this.#acts.get(states)?.act;
    const face = act && { mouth: act.lips?.mouth ?? ('X' as const), mood: act.mood };
    return {
      parts: Object.fromEntries(parts),
      details: { text, images: Object.fromEntries(images), clips, ...face, ...this.#layers },
    };
  }
}

function warnOfPersonAttributes({ element, problems, name }: BuildContext): void {
  for (const attribute of Object.keys(PERSON_ATTRIBUTES).filter((one) => element.attributes.has(one))) {
    const message = `"${attribute}" is for a person, and ${quote(name)} is not one; give it rig="person"`;
    problems.warn(placeOf(element, attribute), 'no-effect', message);
  }
}

/** The bubble for an actor's own `text` channel. It is beside the head of a figure of about human proportions. */
function bubbleBeside({ top, right }: Box, { element }: BuildContext) {
  return newElement(element, 'bubble', { name: 'speech', x: Math.min(right, -top * 0.15) + 4, y: top * 0.86 });
}

function shadowUnder({ left, right, top, bottom }: Box, person: Person | undefined): Sprite | undefined {
  const width = person
    ? person.physique.hip * 2 + person.physique.shoe * 2.2
    : Math.min((right - left) * 1.4, (bottom - top) * 0.5);
  const height = width * 0.18;
  return width > 0 ? { image: 'shadow', width, height, pivotX: width / 2, pivotY: height * 0.6 - bottom } : undefined;
}
