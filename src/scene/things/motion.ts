import {
  angleValue,
  anyNumber,
  flagValue,
  numberIn,
  type Point,
  type Pose,
  someText,
  type ValueType,
} from '../../kit/index.js';
import { KINDS, MOST_SCALE } from '../timeline/channel-kinds.js';
import type { Channels } from '../timeline/channels.js';
import type { Track } from '../timeline/track.js';

export const nameValue: ValueType<string> = {
  expected: 'a name without a colon',
  pattern: '[^:]+',
  parse: (text) => (text === '' || text.includes(':') ? undefined : text),
};

export const imageValue = someText("a bundled image's name, or a path relative to this file");

/** What things and parts have in common. Each has a channel of its own name, but `x` and `y` share `position`. */
export const MOVING = {
  x: { type: anyNumber, doc: "Where it stands, in pixels from the left. A part's is from its parent." },
  y: { type: anyNumber, doc: 'Where it stands, in pixels from the top.' },
  scale: { type: numberIn(0, MOST_SCALE), default: '1', doc: 'Its size.' },
  rotation: { type: angleValue, default: '0', doc: 'Counter-clockwise on screen.' },
  mirror: { type: flagValue, default: 'false', doc: 'Flips it left to right.' },
  opacity: { type: numberIn(0, 1), default: '1', doc: '0 hides it.' },
  order: {
    type: anyNumber,
    doc: 'Higher is painted later; ties go by file order. 0 for a thing, and for a part that of its parent.',
  },
} as const;

export interface Declared {
  readonly x: number | undefined;
  readonly y: number | undefined;
  readonly scale: number;
  readonly rotation: number;
  readonly mirror: boolean;
  readonly opacity: number;
  readonly order: number | undefined;
}

/** Anything smaller is 0. What a thing holds is divided by its scale, and must stay finite. */
const LEAST_SCALE = 1e-9;

/** The tracks that place a thing or a part. */
export class Motion {
  readonly position: Track<Point>;
  readonly rotation: Track<number>;
  readonly scale: Track<number>;
  readonly mirror: Track<boolean>;
  readonly opacity: Track<number>;
  readonly order: Track<number | undefined>;

  /** `home` stands in for an `x` or `y` that is not declared. A part's rotation also goes by the part's bare name. */
  constructor(declared: Declared, channels: Channels, home: Point, rotationNames = ['rotation']) {
    this.position = channels.track('position', KINDS.point, { x: declared.x ?? home.x, y: declared.y ?? home.y });
    this.rotation = channels.track(rotationNames, KINDS.angle, declared.rotation);
    this.scale = channels.track('scale', KINDS.scale, declared.scale);
    this.mirror = channels.track('mirror', KINDS.flag, declared.mirror);
    this.opacity = channels.track('opacity', KINDS.opacity, declared.opacity);
    this.order = channels.track<number | undefined>('order', { read: KINDS.order.read }, declared.order);
  }

  pose(frame: number): Pose {
    const { x, y } = this.position.at(frame);
    const scale = this.scale.at(frame);
    return {
      x,
      y,
      angle: this.rotation.at(frame),
      scale: scale < LEAST_SCALE ? 0 : scale,
      mirror: this.mirror.at(frame),
    };
  }
}
