import { lerp, type Point } from '../../geometry/index.js';

/** Where the rope is tied. */
export const HOOK: Point = { x: 30, y: -440 };
/** Pixels from the hook to the piñata's centre. */
export const ROPE_LENGTH = 240;
/** Pixels. */
const PINATA_RADIUS = 62;
/** Radians from straight down, to either side. */
export const WIDEST_ANGLE = 0.68;

/** The bat stands beyond the left end of the swing, so the piñata can never get behind it. */
export const BAT_PIVOT: Point = { x: -168, y: -84 };
/** Pixels. */
export const BAT_LENGTH = 180;
/** Radians, counter-clockwise from pointing right. */
export const BAT_READY_ANGLE = 2.15;
export const BAT_END_ANGLE = 0.3;

/** The points that are tested, as shares of the bat's length. They are much closer than the piñata is wide. */
const BAT_POINTS = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

/** `angle` is positive to the right. */
export const pinataCentre = (angle: number): Point => ({
  x: HOOK.x + ROPE_LENGTH * Math.sin(angle),
  y: HOOK.y + ROPE_LENGTH * Math.cos(angle),
});

/** A point of the bat that is inside the piñata, if there is one. */
export function contact(batAngle: number, pinataAngle: number): Point | undefined {
  const centre = pinataCentre(pinataAngle);
  const tipX = BAT_PIVOT.x + BAT_LENGTH * Math.cos(batAngle);
  const tipY = BAT_PIVOT.y - BAT_LENGTH * Math.sin(batAngle);
  return BAT_POINTS.map((share) => ({ x: lerp(BAT_PIVOT.x, tipX, share), y: lerp(BAT_PIVOT.y, tipY, share) })).find(
    ({ x, y }) => Math.hypot(x - centre.x, y - centre.y) < PINATA_RADIUS,
  );
}
