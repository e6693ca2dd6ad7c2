import type { Point } from '../../geometry/index.js';
import type { Curve, Side } from './geometry.js';

interface Named extends Point {
  readonly name: string;
  readonly color: string;
  /** Its index among the components of its kind. */
  readonly index: number;
}

/** A row of slots, each for one marble. The machine's slots are numbered, and these start at `firstSlot`. */
export interface Row {
  readonly firstSlot: number;
  readonly size: number;
  /** A key of `Machine.components`. */
  readonly outlet: string;
}

export interface Tube extends Named, Row {
  readonly kind: 'tube';
  /** From its first slot to its last. */
  readonly curve: Curve;
  readonly hasFunnel: boolean;
}

export interface Switch extends Named {
  readonly kind: 'switch';
  readonly radius: number;
  readonly first: Side;
  /** A pocket's first slot is at its mouth. */
  readonly pockets: Readonly<Record<Side, Row>>;
}

export interface Bucket extends Named {
  readonly kind: 'bucket';
  readonly size: number;
}

/** Anything that an outlet can name. */
export type Component = Tube | Switch | Bucket;

/** Room for one marble. `depth` counts from the mouth of its tube or pocket. */
export type Slot = { readonly number: number; readonly depth: number } & (
  | { readonly component: Tube }
  | { readonly component: Switch; readonly side: Side }
);

/** The components and their connections, as the scene declares them. It never changes. */
export interface Machine {
  readonly tubes: readonly Tube[];
  readonly switches: readonly Switch[];
  readonly buckets: readonly Bucket[];
  readonly components: ReadonlyMap<string, Component>;
  readonly slots: readonly Slot[];
}
