import { clamp, lerp, smoothstep, toOuter } from '../geometry/index.js';
import type { Focus, Layer } from './layer.js';
import { trunkOf } from './skeleton.js';

/** What eyes can rest on. */
export type Sight = Focus | 'viewer';

/** Seconds. The eyes are there long before the head. */
const EYES = 0.08;
export const HEAD_TURN = 0.36;

/** Looks at something from `start` on. A `glance` gives way to any `gaze`. */
export function looking(sight: Sight, rank: 'glance' | 'gaze', start: number, end: number, fps: number): Layer {
  return {
    rank,
    start,
    end,
    fadeIn: EYES * fps,
    fadeOut: HEAD_TURN * fps,
    apply(posture, weight, instant) {
      if (instant.isRough) return;
      const { anatomy, frame } = instant;
      const wanted = { turn: 0, nod: 0, x: 0, y: 0 };
      if (sight !== 'viewer') {
        const eyes = toOuter(trunkOf(anatomy, posture, instant).head, {
          ...anatomy.face,
          x: anatomy.face.x * instant.profile,
        });
        const point = instant.locate(sight);
        const [x, y] = [point.x - eyes.x, point.y - eyes.y];
        const pitch = Math.atan2(y, Math.hypot(x, anatomy.headRadius));
        // For what is straight above or below, the head stays the way that the body faces.
        const ahead = Math.min(0.6 * Math.abs(y), 1.6 * anatomy.headRadius) * instant.profile;
        wanted.turn = Math.tanh((x + ahead) / anatomy.headRadius);
        wanted.nod = clamp(pitch * 0.5, -0.5, 0.42);
        wanted.x = Math.tanh(x / anatomy.headRadius) * Math.cos(pitch);
        wanted.y = clamp(pitch * 0.95, -0.9, 0.9);
      }
      const head = weight * smoothstep(0.04, HEAD_TURN, (frame - start) / fps);
      posture.turn = lerp(posture.turn, wanted.turn, head);
      posture.nod = lerp(posture.nod, wanted.nod, head);
      // The pupils make up for what the head has not yet done.
      posture.gazeX = lerp(posture.gazeX, clamp(1.15 * wanted.x - 0.55 * posture.turn, -1, 1), weight);
      posture.gazeY = lerp(posture.gazeY, wanted.y, weight);
    },
  };
}
