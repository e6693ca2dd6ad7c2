import type { Point } from '../../geometry/index.js';
import type { Curve, Side } from './geometry.js';

interface Named extends Point {
  readonly name: string;
  readonly color: string;
  /** Among the parts of its kind. */
  readonly index: number;
}

/** A row of places, each for one marble. The machine's places are numbered, and these start at `firstPlace`. */
export interface Row {
  readonly firstPlace: number;
  readonly size: number;
  /** A key of `Machine.parts`. */
  readonly outlet: string;
}

export interface Tube extends Named, Row {
  readonly kind: 'tube';
  /** From its first place to its last. */
  readonly curve: Curve;
  readonly hasFunnel: boolean;
}

export interface Switch extends Named {
  readonly kind: 'switch';
  readonly radius: number;
  readonly first: Side;
  /** A pocket's first place is at its mouth. */
  readonly pockets: Readonly<Record<Side, Row>>;
}

export interface Bucket extends Named {
  readonly kind: 'bucket';
  readonly size: number;
}

export type Part = Tube | Switch | Bucket;

/** Room for one marble. `depth` counts from the mouth of its tube or pocket. */
export type Place = { readonly number: number; readonly depth: number } & (
  | { readonly part: Tube }
  | { readonly part: Switch; readonly side: Side }
);

/** What the author wired up. It never changes. */
export interface Machine {
  readonly tubes: readonly Tube[];
  readonly switches: readonly Switch[];
  readonly buckets: readonly Bucket[];
  readonly parts: ReadonlyMap<string, Part>;
  readonly places: readonly Place[];
}
