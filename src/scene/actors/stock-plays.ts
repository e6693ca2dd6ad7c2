import {
  blendOf,
  type GaitName,
  type Gesture,
  gesturing,
  type Performer,
  pace,
  phaseAt,
  striding,
  TURN,
} from '../../acting/index.js';
import { countUpTo, lerp, type Point } from '../../geometry/index.js';
import type { Values } from '../../schema/index.js';
import { groundDistance } from '../ground.js';
import type { Motion } from '../things/motion.js';
import type { PLAY } from './play.js';

// These direct an actor's performer when there is no script: from its channels, and from a `<play>` of a stock clip.

/** Turns a person round about each keyframe of its `mirror` channel. */
export function turnWithMirror(performer: Performer, { mirror }: Motion, fps: number): void {
  const frames = mirror.keyframes.map(({ frame }) => frame);
  for (const [index, { frame, value }] of mirror.keyframes.entries()) {
    const room =
      Math.min(frame - (frames[index - 1] ?? -frame), (frames[index + 1] ?? Infinity) - frame, TURN * fps) / 2;
    // It faces the viewer just before the keyframe, from which on it is mirrored.
    performer.turn(value ? -1 : 1, frame - 1e-6 - room, frame - 1e-6 + room);
  }
}

/** Plays a gesture or a gait, and returns the frame at which it ends. */
export function playStock(
  performer: Performer,
  motion: Motion,
  stock: Gesture | GaitName,
  values: Values<typeof PLAY.attributes>,
  fps: number,
): number {
  const { start, speed, loops } = values;
  const loop =
    ((typeof stock === 'string' ? 2 * pace(performer.anatomy, stock, 1e4).each : stock.seconds) * fps) / speed;
  const end = values.end ?? start + loops * loop;
  if (end <= start) return end;
  if (typeof stock === 'string') walkAlong(performer, motion, stock, start, end, loop / 2);
  else {
    const hand = performer.facingAfter(start) < 0 && !performer.anatomy.isCutOut ? 'right' : 'left';
    const blend = values.blend ?? blendOf(stock) * fps;
    // What is played from the first frame is under way by then.
    for (const layer of gesturing(stock, { start, end, loop, blend, hand }))
      performer.add(start === 0 && values.end !== undefined && stock.needsFeet ? { ...layer, fadeIn: 0 } : layer);
  }
  return end;
}

/** Takes steps that fit the ground that a position channel covers. With none, it walks on the spot. */
function walkAlong(
  performer: Performer,
  { position, scale }: Motion,
  gait: GaitName,
  start: number,
  end: number,
  step: number,
): void {
  const { anatomy } = performer;
  const runs = runsOf(position, start, Math.min(end, Math.max(start, position.keyframes.at(-1)?.frame ?? start)));
  if (runs.length === 0) {
    const steps = Math.max(1, Math.round((end - start) / step) - 1);
    const length = pace(anatomy, gait, 1e4).length * steps * performer.facingAfter(start);
    const phase = (frame: number) => ((frame - start) / (end - start)) * (steps + 1);
    performer.do(
      striding(anatomy, {
        gait,
        steps,
        first: 'left',
        pointAt: (share) => ({ x: share * length, y: 0 }),
        phaseAt: phase,
      }),
      start,
      end,
    );
  }
  for (const { start: from, points } of runs) {
    const unit = scale.at(from) || 1;
    const gone = [0];
    for (const [index, point] of points.slice(1).entries())
      gone.push((gone[index] ?? 0) + groundDistance(points[index] as Point, point));
    const whole = gone.at(-1) ?? 0;
    const { steps } = pace(anatomy, gait, whole / unit);
    const pointAt = (share: number): Point => {
      const index = Math.min(gone.length - 1, countUpTo(gone, share * whole));
      const [one, other] = [points[index - 1] as Point, points[index] as Point];
      const part = (share * whole - (gone[index - 1] ?? 0)) / ((gone[index] ?? 0) - (gone[index - 1] ?? 0));
      return { x: lerp(one.x, other.x, part) / unit, y: lerp(one.y, other.y, part) / unit };
    };
    const goneAt = (frame: number) => {
      const index = Math.min(points.length - 1, Math.floor(frame - from));
      return (gone[index] ?? 0) + groundDistance(points[index] as Point, position.at(frame));
    };
    performer.do(
      striding(anatomy, {
        gait,
        steps,
        first: 'left',
        pointAt,
        phaseAt: (frame) => phaseAt(goneAt(frame) / whole, steps),
      }),
      from,
      from + points.length - 1,
    );
  }
}

/** The stretches in which a position keeps moving one way, each with its point at every frame. */
function runsOf(position: Motion['position'], start: number, end: number): { start: number; points: Point[] }[] {
  const runs: { start: number; points: Point[]; way: number }[] = [];
  for (let frame = start; frame + 1 <= end; frame++) {
    const [from, to] = [position.at(frame), position.at(frame + 1)];
    if (groundDistance(from, to) < 1e-6) continue;
    const [last, way] = [runs.at(-1), Math.sign(to.x - from.x)];
    if (last && last.start + last.points.length - 1 === frame && last.way * way >= 0) last.points.push(to);
    else runs.push({ start: frame, points: [from, to], way });
  }
  return runs;
}
