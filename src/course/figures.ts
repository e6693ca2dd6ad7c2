import { type NewAttributes, newElement } from '../document/index.js';
import { RESERVED_PART_NAMES } from '../scene/index.js';
import { type Element, looseName, Names, nameOf, quote, textOf } from '../schema/index.js';
import { type CourseActor, type CourseChannel, type CoursePart, firstPoint, partsOf } from './channels.js';
import type { CourseContext } from './context.js';
import { propImage } from './props.js';

const STOCK_RIGS = ['harold', 'sparty'] as const;
type StockRig = (typeof STOCK_RIGS)[number];

const stockRigNamed = (name: string) => STOCK_RIGS.find((rig) => rig === looseName(name));

const LIMBS = ['Left Arm', 'Right Arm', 'Left Leg', 'Right Leg', 'Head Bottom', 'Head Top'];
const ROOTS = { harold: 'Shirt', sparty: 'Torso' } as const;
/** How many of the limbs a figure needs, to be taken for one built like the stock ones. */
const ENOUGH_LIMBS = 4;
/** Pixels from the wrist down to the palm. */
const PALMS = { harold: 11, sparty: 0 } as const;
/** Pixels. An offset shorter than the first is taken to be from a hand; one higher than the second, from the root. */
const HAND_REACH = 50;
const ABOVE_HEAD = 150;
/** A bubble's offset from the head, until it is keyed. */
const BESIDE_HEAD = { x: 60, y: -60 };
/** A paint order after that of every stock part. */
const IN_FRONT = 11;

/**
 * The declaration for one of a course file's actors, if anything of it can be drawn. Its channels are kept as far as
 * they can be played, and each thing that cannot be drawn gets one warning. `own` holds parts that it is known to have.
 */
export function declareActor(
  actor: CourseActor,
  course: CourseContext,
  own: readonly Element[] = [],
): Element | undefined {
  const { name, channels } = actor;
  const place = channels[0]?.element ?? course.root;
  const declared = course.declared.get(name);
  if (declared && declared.name !== 'actor') return keepOnThing(actor, course);

  const parts = partsOf(channels);
  const rigName = (declared && textOf(declared, 'rig')) ?? stockRigFor(name, parts, declared);
  const rig = stockRigNamed(rigName ?? '');
  const known = new Names(
    [declared, course.rigs.get(rigName ?? ''), ...own].flatMap(partNames).map((part) => [part, part]),
  );
  for (const part of own) known.set(nameOf(part), nameOf(part));
  const standIn =
    rig && !parts.some((part) => looseName(part.name) === looseName(ROOTS[rig])) ? rootOf(parts, known) : undefined;
  const wholeProp = rigName === undefined && !declared && own.length === 0 ? propOf(name, parts) : undefined;

  const added: Element[] = [];
  const undrawable: CoursePart[] = [];
  // A drawing's parts are not known until it is read, and its actor then warns of any that it lacks.
  const isDrawing = course.rigs.get(rigName ?? '')?.attributes.has('src');
  for (const part of parts) {
    const partName = part === standIn && rig ? ROOTS[rig] : (known.get(part.name) ?? safeName(part.name));
    const element =
      part === wholeProp?.part ? newPart(part, partName, { image: wholeProp.image }) : declarePart(part, partName, rig);
    if (element && !isDrawing && (rig || !known.match(part.name))) added.push(element);
    if (element || isDrawing || known.match(partName))
      for (const channel of part.channels) course.keepChannel(channel, `${name}:${partName}`);
    else undrawable.push(part);
  }
  if (!declared && !rig && added.length + own.length === 0) {
    const message = `${quote(name)} is not drawn: only the program that saved the file knew what it looks like; declare it in a --cast file`;
    course.problems.warn(place, 'not-drawn', message);
    return undefined;
  }

  for (const channel of channels) if (channel.part === undefined) course.keepChannel(channel, name);
  for (const part of undrawable) {
    const message = `${quote(`${name}:${part.name}`)} is not drawn: the file does not say what it looks like; declare the part in a --cast file`;
    course.problems.warn(part.channels[0]?.element ?? place, 'unknown-part', message);
  }
  if (rig && !declared && (looseName(name) !== rig || standIn)) {
    const root = standIn ? `, with ${quote(standIn.name)} as its ${quote(ROOTS[rig])}` : '';
    course.problems.warn(
      place,
      'default-used',
      `${quote(name)} has the stock parts, so it is drawn on the rig ${quote(rig)}${root}`,
    );
  }
  const home = rig && course.era.figures[rig];
  return newElement(place, 'actor', { name, rig, x: home?.x, y: home?.y }, [...own, ...added]);
}

/** A cast may make an actor a prop, say. The angle of its first part is then the thing's rotation. */
function keepOnThing({ name, channels }: CourseActor, course: CourseContext): undefined {
  const first = channels.find(({ part, property }) => part !== undefined && property === 'angle');
  for (const channel of channels) {
    if (channel.part === undefined) course.keepChannel(channel, name);
    else if (channel.part === first?.part && channel.property === 'angle')
      course.keepChannel(channel, name, 'rotation');
    else course.keepChannel(channel, `${name}:${channel.part}`);
  }
  return undefined;
}

function stockRigFor(name: string, parts: readonly CoursePart[], declared: Element | undefined): StockRig | undefined {
  const names = new Set(parts.map((part) => looseName(part.name)));
  const named = stockRigNamed(name);
  if (named) return named;
  if (LIMBS.filter((limb) => names.has(looseName(limb))).length < ENOUGH_LIMBS) return undefined;
  if (partNames(declared).some((part) => LIMBS.includes(part))) return undefined;
  return ['lefthand', 'righthand', 'shirt'].some((part) => names.has(part)) ? 'harold' : 'sparty';
}

/** The part that stands in for a missing `Shirt` or `Torso`: one named like a body, or else the only unknown one. */
function rootOf(parts: readonly CoursePart[], known: Names<string>): CoursePart | undefined {
  const unknownParts = parts.filter((part) => !known.match(part.name) && !propImage(part.name) && !speechOf(part));
  const isWhole = LIMBS.every((limb) => parts.some((part) => looseName(part.name) === looseName(limb)));
  const body = unknownParts.find(({ name }) =>
    /body|torso|shirt|dress|coat|jacket|suit|chest|sweater|robe/i.test(name),
  );
  return body ?? (isWhole && unknownParts.length === 1 ? unknownParts[0] : undefined);
}

/** An actor that is one known prop, such as `Flagpole`. */
function propOf(actor: string, parts: readonly CoursePart[]) {
  const image = propImage(actor);
  const [part] = parts;
  if (image && part) return { part, image };
  return parts.flatMap((other) => {
    const own = propImage(other.name);
    return own ? [{ part: other, image: own }] : [];
  })[0];
}

/** A speech bubble, or a known prop in a stock figure's hand. */
function declarePart(part: CoursePart, name: string, rig: StockRig | undefined): Element | undefined {
  const offset = firstPoint(part.channels.find(({ property }) => property === 'position'));
  const speech = speechOf(part);
  if (speech) {
    // Offsets that reach above the head are from the root, and short ones from the head.
    const parent = rig && (offset && offset.y < -ABOVE_HEAD ? ROOTS[rig] : 'Head Top');
    // The course's programs show the first keyframe's words from the start.
    const text = speech.element.children[0]?.attributes.get('text');
    return { ...newPart(part, name, { parent, ...(rig && BESIDE_HEAD), text }), name: 'bubble' };
  }
  const image = propImage(part.name);
  if (!image || !rig) return undefined;
  // The bundled props point right, which from the right hand is across the figure's face.
  const prop = { image, mirror: 'true' };
  if (!offset) return newPart(part, name, { parent: 'Right Hand', ...prop, y: PALMS[rig] });
  // A keyed offset is from a parent that the file does not name: its length tells which.
  const parent =
    Math.hypot(offset.x, offset.y) < HAND_REACH ? 'Right Hand' : offset.y > HAND_REACH ? 'Right Arm' : ROOTS[rig];
  return newPart(part, name, { parent, ...prop, order: IN_FRONT });
}

function newPart({ channels }: CoursePart, name: string, attributes: NewAttributes): Element {
  return newElement((channels[0] as CourseChannel).element, 'part', { name, ...attributes });
}

const speechOf = (part: CoursePart) => part.channels.find(({ property }) => property === 'text');

/** Students' parts may have no name, a path for one, or a property's. */
function safeName(part: string): string {
  const name = part.replaceAll(':', ' ').trim();
  return name === '' || RESERVED_PART_NAMES.includes(looseName(name)) ? `${name} Part`.trim() : name;
}

function partNames(owner: Element | undefined): string[] {
  const parts = owner?.children.filter(({ name }) => name === 'part' || name === 'bubble') ?? [];
  return parts.flatMap((part) => [nameOf(part), ...partNames(part)]);
}
