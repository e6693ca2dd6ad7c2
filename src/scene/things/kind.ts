import type { Point } from '../../geometry/index.js';
import { ORIGIN } from '../../geometry/index.js';
import type { Element } from '../../schema/index.js';
import {
  type AttributeSpecs,
  anyText,
  type ElementSpec,
  flagValue,
  frameValue,
  namingThings,
  numberIn,
  readElement,
  type Values,
} from '../../schema/index.js';
import type { RigRegistry } from '../actors/rigs.js';
import type { BuildContext } from '../context.js';
import type { Settings } from '../settings.js';
import { LOOK_PROPERTIES } from '../timeline/properties.js';
import type { SpeciesRegistry } from '../trees/species.js';
import { nameValue, thingValue } from '../values/names.js';
import type { Season, Wind } from '../world.js';
import { MOVING, type Motion, readMotion } from './motion.js';
import type { Thing } from './thing.js';

/** The attributes of everything that stands on the stage. */
export const PLACED = {
  name: {
    type: nameValue,
    doc: 'What channels call it. By default its kind, numbered from the second on: `Tree`, `Tree 2`.',
  },
  ...MOVING,
  start: {
    type: frameValue,
    doc: 'When it starts to show. By default it is there from the first frame. It shifts no keyframe.',
  },
  end: { type: frameValue, doc: 'When it is gone. By default it stays.' },
  fade: { type: frameValue, default: '0', doc: 'How long it takes to appear after `start`, and to go before `end`.' },
  ...LOOK_PROPERTIES,
  mask: { type: thingValue, doc: 'A thing through whose alpha this one shows. That thing is not painted.' },
  along: {
    type: thingValue,
    doc: 'A shape on whose outline it stands, as far along as `progress` says, in place of its position.',
  },
  orient: { type: flagValue, default: 'false', doc: 'Its x axis points the way that it goes `along`.' },
  parallax: {
    type: numberIn(0, 10),
    doc: 'How much it follows the camera: 1 (the default) is on the stage, less is further away, and 0 is fixed to the screen.',
  },
  holder: { type: namingThings(anyText), doc: 'The thing or `Actor:Part` that carries it at first.' },
  scenery: { type: flagValue, doc: '`--transparent` leaves it out. By default, only a backdrop is scenery.' },
} as const;

export interface ThingContext extends BuildContext {
  readonly rigs: RigRegistry;
  readonly species: SpeciesRegistry;
  /** The stage's own, for a thing that looks into their past. */
  readonly weather: { readonly wind: Wind; readonly season: Season };
  readonly isInGroup: boolean;
}

/** What sets one kind of thing apart, wherever that matters outside its own file. */
interface Traits {
  /** `--transparent` leaves it out by default, and a cast puts a new one at the back. */
  readonly isScenery?: boolean;
  /** A `<play>` may name it. */
  readonly playsClips?: boolean;
  /** Its children are things. */
  readonly holdsThings?: boolean;
  /** How many a scene may have, if that has a limit of its own. */
  readonly limit?: number;
  /** Where an editor puts a new one among the others. By default, in the `middle`. */
  readonly depth?: (typeof DEPTHS)[number];
  /** Lays a cast's declaration over the scene's, if that takes more than their attributes. */
  overlay?(base: Element, over: Element): Element;
}

/** From back to front. */
export const DEPTHS = ['scenery', 'plants', 'middle', 'figures', 'words'] as const;

/** One kind of thing: how it is written, and how it is built. */
export interface ThingKind extends Traits {
  readonly spec: ElementSpec;
  /** Its `start` has a meaning of its own, and does not hide it. */
  readonly ownsStart: boolean;
  build(context: ThingContext): { thing: Thing; placed: Values<typeof PLACED> } | undefined;
}

export function defineThing<const Attributes extends AttributeSpecs>(
  { doc, attributes, children, text, ...traits }: ElementSpec<Attributes> & Traits,
  build: (values: Values<Attributes> & Values<typeof PLACED>, context: ThingContext) => Thing | undefined,
): ThingKind {
  const spec = { doc, attributes: { ...PLACED, ...attributes }, children, text };
  return {
    ...traits,
    spec,
    ownsStart: 'start' in attributes,
    build(context) {
      const values = readElement(context.element, spec, context) as
        | (Values<Attributes> & Values<typeof PLACED>)
        | undefined;
      const thing = values && build(values, context);
      return thing && { thing, placed: values };
    },
  };
}

/** A thing's motion. With no `x` and `y` it is at `home`, or in a group at that group's origin. */
export const placeIn = (values: Values<typeof MOVING>, { channels, isInGroup }: ThingContext, home: Point): Motion =>
  readMotion(values, channels, isInGroup ? ORIGIN : home);

/** Where something that stands on the ground goes when it is not told. */
export const onTheGround = ({ width, height }: Settings): Point => ({ x: width / 2, y: Math.round(height * 0.92) });

export const inTheMiddle = ({ width, height }: Settings): Point => ({ x: width / 2, y: height / 2 });
