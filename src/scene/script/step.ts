import {
  type AttributeSpecs,
  type Element,
  type ElementSpec,
  frameValue,
  readElement,
  type Values,
} from '../../schema/index.js';
import type { Troupe } from './troupe.js';

/** Attributes that a `<script>` sets for all the steps inside it. */
export type Inherited = ReadonlyMap<string, NonNullable<ReturnType<Element['attributes']['get']>>>;

/** One step's turn. All that starts before it has been planned. */
export interface Cue {
  readonly element: Element;
  readonly start: number;
  /** What the author asked for, in place of its natural length. */
  readonly length: number | undefined;
  readonly troupe: Troupe;
  readonly inherited: Inherited;
  /** The steps that start at the same frame, and are still to be planned. */
  alongside(): Element[];
  /** Calls back with the frame at which the step's `<together>` ends, or else the step itself. */
  onGroupEnd(callback: (end: number) => void): void;
}

export interface StepKind {
  readonly spec: ElementSpec;
  /** Of steps that start together, those of a lower rank are planned first. */
  readonly rank: number;
  /** Returns the frame at which it ends. */
  plan(cue: Omit<Cue, 'length'>): number;
}

/** What happens to the world comes before what is done in it, and that before what is said and seen of it. */
export const RANKS = { world: 0, moving: 1, meeting: 2, gesture: 3, looking: 4, speech: 5, camera: 6 };

export const LENGTH = { type: frameValue, doc: 'How long it takes, in place of its natural length.' } as const;

/** `plan` returns the frame at which the step ends, or nothing if it has reported why it cannot be done. */
export function defineStep<const Attributes extends AttributeSpecs>(
  { rank, ...own }: ElementSpec<Attributes> & { readonly rank: number },
  plan: (values: Values<Attributes>, cue: Cue) => number | undefined,
): StepKind {
  const spec = { ...own, attributes: { ...own.attributes, length: LENGTH } };
  return {
    spec,
    rank,
    plan(cue) {
      const { element, troupe, start } = cue;
      const { errors } = troupe.set.problems;
      const known = errors.length;
      const attributes = new Map(element.attributes);
      for (const name of ['start', 'end']) {
        const attribute = attributes.get(name);
        if (!attribute) continue;
        attributes.delete(name);
        const message = `a step takes no "${name}", since it follows the one before; use <wait> and "length", or a <script start="…"> of its own`;
        troupe.set.problems.error(attribute, 'bad-value', message);
      }
      const values = readElement({ ...element, attributes }, spec, troupe.set) as
        | (Values<Attributes> & { length?: number })
        | undefined;
      const end = values && plan(values, { ...cue, length: values.length });
      if (errors.length > known) troupe.abandon(element, start);
      return end ?? start + (values?.length ?? 0);
    },
  };
}

/** The frame at which a step ends that takes some seconds, unless it has a `length`. */
export const endOf = ({ start, length, troupe }: Cue, seconds: number): number =>
  start + (length ?? Math.ceil(seconds * troupe.set.fps - 1e-6));
