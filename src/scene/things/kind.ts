import type { Point } from '../../geometry/index.js';
import type { Element } from '../../schema/index.js';
import {
  type AttributeSpecs,
  anyText,
  type ElementSpec,
  flagValue,
  numberIn,
  readElement,
  type Values,
} from '../../schema/index.js';
import type { RigRegistry } from '../actors/rigs.js';
import type { BuildContext } from '../context.js';
import type { Settings } from '../settings.js';
import { MOVING, nameValue } from './motion.js';
import type { Thing } from './thing.js';

/** The attributes of everything that stands on the stage. */
export const PLACED = {
  name: {
    type: nameValue,
    doc: 'What channels call it. By default its kind, numbered from the second on: `Tree`, `Tree 2`.',
  },
  ...MOVING,
  parallax: {
    type: numberIn(0, 10),
    doc: 'How much it follows the camera: 1 (the default) is on the stage, less is further away, and 0 is fixed to the screen.',
  },
  holder: { type: anyText, doc: 'The thing or `Actor:Part` that carries it at first.' },
  scenery: { type: flagValue, doc: '`--transparent` leaves it out. By default, only a backdrop is scenery.' },
} as const;

export interface ThingContext extends BuildContext {
  readonly rigs: RigRegistry;
}

/** What sets one kind of thing apart, wherever that matters outside its own file. */
interface Traits {
  /** `--transparent` leaves it out by default, and a cast puts a new one at the back. */
  readonly isScenery?: boolean;
  /** A `<play>` may name it. */
  readonly playsClips?: boolean;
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
    build(context) {
      const values = readElement(context.element, spec, context) as
        | (Values<Attributes> & Values<typeof PLACED>)
        | undefined;
      const thing = values && build(values, context);
      return thing && { thing, placed: values };
    },
  };
}

/** Where something that stands on the ground goes when it is not told. */
export const onTheGround = ({ width, height }: Settings): Point => ({ x: width / 2, y: Math.round(height * 0.92) });

export const inTheMiddle = ({ width, height }: Settings): Point => ({ x: width / 2, y: height / 2 });
