import {
  type AttributeSpecs,
  type Element,
  type ElementSpec,
  frameValue,
  type ParseContext,
  placeOf,
  readElement,
  type Values,
} from '../schema/index.js';
import { TICKS_PER_SECOND, wholeTick } from './clock.js';

/** What reading an attraction needs: its element, its start, and the scene's limit on pieces. */
export interface AttractionContext extends ParseContext {
  readonly element: Element;
  /** The movie's frame at tick 0. */
  readonly start: number;
  /** Counts pieces towards the scene's limit before they are made. Throws an `InputError` past it. */
  addPieces(count: number): void;
}

/** What every cue has. A cue is a child element, such as `<swing>`, that acts on the game at one frame. */
export interface Timed {
  readonly element: Element;
  readonly frame: number;
  readonly tick: number;
}

/** The attribute of every cue. */
export const CUE_ATTRIBUTES = {
  frame: { type: frameValue, required: true, doc: "When it happens, in the movie's frames." },
} as const;

/** A number of the movie's frames, in ticks. */
export const ticksIn = (frames: number, { fps }: ParseContext): number => (frames * TICKS_PER_SECOND) / fps;

/** An element with its attributes. */
export type Child<Spec extends ElementSpec> = Values<Spec['attributes']> & { readonly element: Element };

/** The usable children of one name, each with its attributes. */
export function readChildren<Attributes extends AttributeSpecs>(
  context: AttractionContext,
  name: string,
  spec: ElementSpec<Attributes>,
): Child<ElementSpec<Attributes>>[] {
  return context.element.children.flatMap((element) => {
    const values = element.name === name ? readElement(element, spec, context) : undefined;
    return values ? [{ ...values, element }] : [];
  });
}

/** The cues of one name. One without a frame comes at the start, and one before the start gets a warning. */
export function readCues<const Kind extends string, Attributes extends AttributeSpecs>(
  context: AttractionContext,
  kind: Kind,
  spec: ElementSpec<Attributes>,
): (Values<Attributes> & Timed & { readonly kind: Kind })[] {
  return readChildren(context, kind, spec).flatMap((cue) => {
    const frame = typeof cue.frame === 'number' ? cue.frame : context.start;
    if (frame >= context.start)
      return [{ ...cue, kind, frame, tick: wholeTick(ticksIn(frame - context.start, context)) }];
    const message = `<${kind}> at frame ${frame} is ignored, because its <${context.element.name}> starts at ${context.start}`;
    context.problems.warn(placeOf(cue.element, 'frame'), 'no-effect', message);
    return [];
  });
}

/** Compares cues by frame, and those of one frame as they stand in the file. */
export function orderOf(context: AttractionContext): (one: Timed, other: Timed) => number {
  const positions = new Map(context.element.children.map((child, index) => [child, index]));
  const positionOf = ({ element }: Timed) => positions.get(element) ?? -1;
  return (one, other) => one.tick - other.tick || positionOf(one) - positionOf(other);
}

export const inOrder = <Cue extends Timed>(context: AttractionContext, cues: readonly Cue[]): Cue[] =>
  cues.toSorted(orderOf(context));
