import type { Point, Pose } from '../../geometry/index.js';
import { anyNumber, type Values } from '../../schema/index.js';
import type { Channels } from '../timeline/channels.js';
import { MOTION_PROPERTIES, THING_PROPERTIES } from '../timeline/properties.js';
import type { Tracks } from '../timeline/property.js';
import type { Track } from '../timeline/track.js';

/** What things and parts have in common. Each has a channel of its own name, but `x` and `y` share `position`. */
export const MOVING = {
  x: { type: anyNumber, doc: "Where it stands, in pixels from the left. A part's is from its parent." },
  y: { type: anyNumber, doc: 'Where it stands, in pixels from the top.' },
  ...MOTION_PROPERTIES,
} as const;

/** Anything smaller is 0. What a thing holds is divided by its scale, and must stay finite. */
const LEAST_SCALE = 1e-9;

/** The tracks that place a thing or a part. */
export interface Motion extends Tracks<typeof MOTION_PROPERTIES> {
  readonly position: Track<Point>;
  /** By these tracks alone, with no clip, parent or holder. */
  pose(frame: number): Pose;
}

/** `home` stands in for an `x` or `y` that is not declared. A part's rotation also goes by the part's bare name. */
export function readMotion(declared: Values<typeof MOVING>, channels: Channels, home: Point, isPart = false): Motion {
  const position = channels.track('position', THING_PROPERTIES.position, {
    x: declared.x ?? home.x,
    y: declared.y ?? home.y,
  });
  const tracks = channels.tracks(MOTION_PROPERTIES, declared, isPart ? 'rotation' : undefined);
  const pose = (frame: number): Pose => {
    const { x, y } = position.at(frame);
    const scale = tracks.scale.at(frame);
    return {
      x,
      y,
      angle: tracks.rotation.at(frame),
      scale: scale < LEAST_SCALE ? 0 : scale,
      mirror: tracks.mirror.at(frame),
    };
  };
  // Unlike a spread, this gives every motion one hidden class.
  return Object.assign(tracks, { position, pose });
}
