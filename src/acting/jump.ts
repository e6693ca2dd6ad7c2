import { clamp, smoothstep } from '../geometry/index.js';
import { hasKnees, SIDES } from './anatomy.js';
import { type Action, hump } from './layer.js';
import { addTo, poseArms } from './posture.js';

/** The frames of a jump. Before `takeOff` is a crouch, and after `landing` another. */
export interface Jump {
  readonly start: number;
  readonly takeOff: number;
  readonly landing: number;
  readonly end: number;
  /** In leg lengths. */
  readonly height: number;
  /** It draws its knees up in the air. */
  readonly tucks: boolean;
}

/** Seconds. */
export const CROUCH = 0.36;
export const RECOVERY = 0.4;

export const secondsInAir = (height: number): number => 0.2 + 0.42 * Math.sqrt(height);

export const shareOfFlight = ({ takeOff, landing }: Jump, frame: number): number =>
  clamp((frame - takeOff) / (landing - takeOff), 0, 1);

export function jumping(jump: Jump): Action {
  const { start, takeOff, landing, end, height, tucks } = jump;
  return {
    rank: 'stance',
    apply(posture, _, instant) {
      const { frame, anatomy } = instant;
      const before = (frame - start) / (takeOff - start);
      const after = (frame - landing) / (end - landing);
      const flight = shareOfFlight(jump, frame);
      // It goes down slowly and springs up, and then lands hard and rises slowly.
      const crouch =
        smoothstep(0, 0.62, before) * (1 - clamp((before - 0.62) / 0.38, 0, 1) ** 2) +
        (after > 0 ? Math.sin((Math.min(1, after / 0.28) * Math.PI) / 2) * (1 - smoothstep(0.28, 1, after)) : 0);
      const depth = clamp(0.14 + 0.2 * height, 0, 0.3) * (hasKnees(anatomy) ? 1 : 0.45);
      posture.sink += depth * crouch;
      posture.shift -= 0.3 * depth * crouch;
      posture.lean += 1.25 * depth * crouch - 0.06 * hump(0, 1, flight);
      posture.rise += 4 * height * flight * (1 - flight);
      const pointing = smoothstep(0, 0.2, flight) * (1 - smoothstep(0.7, 1, flight));
      // Pointed toes lift the ankles, so the hips rise as much, and the legs stay straight.
      posture.sink -= 0.1 * pointing;
      for (const side of SIDES) {
        const foot = posture.feet[side];
        const tuck = tucks && hasKnees(anatomy) ? hump(0.25, 1, flight) : 0;
        foot.lift += tuck * (side === instant.far ? 0.34 : 0.26);
        foot.x += tuck * (side === instant.far ? 0.06 : -0.16) * instant.profile;
        foot.pitch -= 0.6 * pointing;
      }
      const back = { angle: -0.75, extension: 0.93, grip: 0.9 };
      poseArms(
        posture,
        instant,
        { far: back, near: back },
        smoothstep(0, 0.6, before) * (1 - smoothstep(0, 0.3, flight)),
      );
      const up = smoothstep(0.62 * (takeOff - start), takeOff - start + 0.35 * (landing - takeOff), frame - start);
      const down = smoothstep(takeOff + 0.55 * (landing - takeOff), landing + 0.8 * (end - landing), frame);
      const [far, near] = [
        { angle: 2.45, extension: 0.95, grip: 0.2 },
        { angle: -2.3, extension: 0.95, bend: -1, grip: 0.2, thumb: -1 },
      ];
      const raised = up * (1 - down) * (tucks ? 1 : 0.6);
      poseArms(posture, instant, { far, near }, raised);
      // The elbows bend on the way up and down, where straight arms would make a cross.
      for (const side of SIDES) posture.arms[side].extension *= 1 - 1.3 * raised * (1 - raised);
      addTo(posture, { smile: 0.3, jaw: 0.7, brow: 0.5, nod: -0.12 }, hump(0, 1, flight));
    },
  };
}
