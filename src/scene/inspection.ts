import type { InspectedLayer } from '../puppet/index.js';
import type { Problem } from '../schema/index.js';

/** A scene at one frame. Positions and angles are in the world, before any camera. */
export interface Inspection {
  readonly width: number;
  readonly height: number;
  readonly frames: number;
  readonly fps: number;
  readonly frame: number;
  /** How many distinct frames have a keyframe. */
  readonly keyframeLocations: number;
  readonly wind: number;
  /** The point of the world at the centre of the picture. */
  readonly camera: { readonly x: number; readonly y: number; readonly zoom: number };
  /** Empty if the film has none. */
  readonly shots: readonly { readonly name: string; readonly start: number; readonly end: number }[];
  /** The one on screen, or in a transition the incoming one. The other fields describe it, and then what is outside the shots. */
  readonly shot?: string;
  /** Of all scripts, in order of their starts. */
  readonly steps: readonly InspectedStep[];
  /** In paint order. */
  readonly things: readonly InspectedThing[];
  /** By `Actor:Part`. */
  readonly parts: Readonly<Record<string, InspectedPart>>;
  readonly trees: readonly TreeState[];
  readonly baskets: readonly BasketState[];
  readonly attractions: readonly AttractionState[];
  readonly audio: readonly AudioState[];
  /** The value of each param. */
  readonly params: Readonly<Record<string, string>>;
  readonly warnings: readonly Problem[];
}

/** What a film knows of itself. The rest comes from reading its files. */
export type FilmInspection = Omit<Inspection, 'params' | 'warnings'>;

/** A step of a script. Its frames are the film's, and it is over at `end`. */
export interface InspectedStep {
  /** Its element's name, such as `walk`. */
  readonly kind: string;
  readonly actor?: string;
  /** The words of a `<say>`. */
  readonly text?: string;
  readonly shot?: string;
  readonly start: number;
  readonly end: number;
  readonly file: string;
  readonly line: number;
}

export interface InspectedThing {
  readonly name: string;
  /** Its element's name, such as `actor`. */
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly scale: number;
  readonly mirror: boolean;
  readonly opacity: number;
  /** The group that it is in. Its place and opacity include that group's. */
  readonly group?: string;
  /** What carries it. */
  readonly holder?: string;
  /** What it shows or says. */
  readonly text?: string;
  readonly image?: string;
  /** The images of an actor's parts, by part. */
  readonly images?: Readonly<Record<string, string>>;
  /** The clips that an actor is playing. */
  readonly clips?: readonly string[];
  /** Of a person, or another actor that a script directs: one of Rhubarb Lip Sync's mouths, `A` to `H` or `X` at rest. */
  readonly mouth?: string;
  readonly mood?: string;
  /** What each layer of the drawing that an actor's rig is made from was taken for. */
  readonly layers?: readonly InspectedLayer[];
}

export interface InspectedPart {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

export interface TreeState {
  readonly name: string;
  readonly seed: number;
  readonly species: string;
  /** The nearest of `spring`, `summer`, `autumn` and `winter`. */
  readonly season: string;
  readonly start: number;
  readonly harvests: readonly number[];
  readonly x: number;
  readonly y: number;
  readonly limbs: number;
  readonly leaves: number;
  readonly fruit: number;
}

export interface BasketState {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  /** Counted from the frame of the harvest, so it includes fruit that is still in the air. */
  readonly fruit: number;
}

/** Each kind adds fields of its own. */
export interface AttractionState {
  readonly name: string;
  readonly kind: string;
  readonly [field: string]: unknown;
}

export interface AudioState {
  readonly src: string;
  readonly start: number;
  /** It is cut off here, if it has not ended by then. */
  readonly end: number;
  /** How far into its file it starts. */
  readonly offset: number;
  readonly gain: number;
  readonly fadeIn: number;
  readonly fadeOut: number;
  readonly loop: boolean;
  /** Only a track that is lowered under speech has it. */
  readonly duck?: number;
}

/** What one thing adds to an inspection. */
export type ThingReport = Partial<Pick<Inspection, 'parts' | 'trees' | 'baskets' | 'attractions'>> & {
  readonly details?: Pick<InspectedThing, 'text' | 'image' | 'images' | 'layers' | 'clips' | 'mouth' | 'mood'>;
};

/** Drops the arithmetic noise from a number that people will read. */
export const tidy = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;
