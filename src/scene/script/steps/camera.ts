import { type Box, boxAround, matrixOf, NOWHERE, transformBox, union } from '../../../geometry/index.js';
import { flagValue, namingThings, oneOf, placeOf, someText } from '../../../schema/index.js';
import type { FilmSet } from '../film-set.js';
import { type Cover, type Frame, frameSparing, keptWithin, mixFrames, SIZES } from '../framing.js';
import { type Cue, defineStep, endOf, RANKS } from '../step.js';
import { findTarget, type Target } from '../target.js';

type SizeName = keyof typeof SIZES;

/** Seconds on each side of a frame over which its subjects' moves are evened out, and the count of looks at them. */
const [STEADYING, LOOKS] = [0.7, 15];

/** The share of a figure's height that is below its knees. */
const SHINS = 0.27;

/** What is to be in the picture at a frame, and the way that it faces. */
type Subject = (frame: number) => { readonly box: Box; readonly lead: number };

export const CAMERA_STEP = defineStep(
  {
    doc: 'Frames some things, and follows them until the next one. It never shows the edge of a backdrop.',
    rank: RANKS.camera,
    attributes: {
      on: {
        type: namingThings(someText('things with commas between, such as "Mia, Gus", a part, or a point')),
        doc: 'By default the whole stage if `size` is wide, and else all who act.',
      },
      size: {
        type: oneOf(Object.keys(SIZES) as SizeName[]),
        doc: '`wide` shows whole figures, `medium` from about the knees up, and `close` faces. By default `medium`, or with no `on`, `wide`.',
      },
      cut: { type: flagValue, default: 'false', doc: 'Changes the picture at once, and takes no time.' },
    },
  },
  ({ on, size = on === undefined ? 'wide' : 'medium', cut }, cue) => {
    const { troupe, element, start } = cue;
    const { set } = troupe;
    const { position, zoom } = set.camera;
    const end = endOf(cue, cut ? 0 : 1.2);
    if (troupe.isOutsideShots) {
      set.problems.warn(
        element,
        'no-effect',
        'what is outside the shots is fixed to the screen; put this step in a script inside a <shot>',
      );
      return end;
    }
    for (const [word, track] of Object.entries({ position, zoom }))
      if (track.isKeyed) troupe.warnOfChannel(element, `camera:${word}`);
    const names = on === undefined ? (size === 'wide' ? [] : troupe.players.map(({ name }) => name)) : namesIn(on, set);
    const targets = names.flatMap((name) => findTarget(set, name, placeOf(element, 'on'), start) ?? []);
    const wanted = framerOf(
      targets.map((target) => subjectOf(target, size, cue)),
      size === 'wide' ? [] : bystandersOf(targets, cue),
      size,
      set,
    );
    const [wasAt, wasZoomed] = [position.before(start), zoom.before(start)];
    // A later move asks for the position and the zoom apart, so without this each overlapping move would double the work.
    let last: { at: number; revision: number; frame: Frame } | undefined;
    const frameAt = (at: number): Frame => {
      if (last?.at === at && last.revision === set.revision) return last.frame;
      const share = cut || at >= end ? 1 : (1 - Math.cos((Math.PI * (at - start)) / (end - start))) / 2;
      const frame = share === 1 ? wanted(at) : mixFrames({ ...wasAt(at), zoom: wasZoomed(at) }, wanted(at), share);
      last = { at, revision: set.revision, frame };
      return frame;
    };
    position.takeOver(start, frameAt);
    zoom.takeOver(start, (at) => frameAt(at).zoom);
    return end;
  },
);

/** Commas part names, unless the whole is one name or one point. */
const namesIn = (on: string, set: FilmSet): string[] =>
  set.members.get(on) || /^[-+\d.\s,]+$/.test(on)
    ? [on]
    : on
        .split(',')
        .map((name) => name.trim())
        .filter(Boolean);

function subjectOf({ member, joint, pointAt }: Target, size: SizeName, { troupe, start }: Cue): Subject {
  const { set } = troupe;
  const acting = member?.thing.acting;
  if (member && acting && (!joint || joint.index === acting.body.head?.index)) {
    const { height, halfWidth, headRadius, legLength, hips } = acting.anatomy;
    const { share, heads } = SIZES[size];
    return (frame) => {
      const pose = set.poseOf(member, frame);
      const { shift = 0, sink = 0, rise = 0, lean = 0 } = acting.performer?.liftAt(frame) ?? {};
      const top = -height + sink * legLength;
      // One who bends takes the head forward and down, round the hips.
      const [bend, trunk] = [Math.max(0, lean), height + hips.y];
      const waist = top + Math.max(share * height, heads * headRadius + trunk * (1 - Math.cos(bend)));
      // A figure is never cut off at the shins.
      const bottom = size !== 'close' && waist > -SHINS * height ? 0.04 * height : waist;
      const [left, right] = [
        Math.min(0, shift) * legLength - halfWidth * 1.5,
        halfWidth * 1.5 + trunk * Math.sin(bend),
      ];
      const own = transformBox(matrixOf(pose), { left, top: top - rise * legLength * 1.6, right, bottom });
      const held = size === 'close' ? [] : set.heldBy(member, frame).map((one) => set.boundsOf(one, frame));
      const heading = Math.abs(acting.performer?.headingAt(frame) ?? 1);
      // Only a held thing's height counts, or the picture would sway with the arm.
      const box = { ...own, top: Math.min(own.top, ...held.map((one) => one.top)) };
      return { box, lead: pose.mirror ? -heading : heading };
    };
  }
  const least = { width: set.settings.height / 5, height: set.settings.height / 5 };
  if (!member || joint) {
    // A point of the screen would run away from a camera that went after it.
    const fixed = member?.parallax === 1 ? undefined : pointAt(start);
    return (frame) => ({ box: boxAround(fixed ?? pointAt(frame), least), lead: 0 });
  }
  const grown = set.ownBoundsOf(member, start);
  const { life } = member.thing;
  return (frame) => {
    // A tree is framed at the size that it has by then.
    const share = life?.sizeAt(frame) ?? 1;
    const own = {
      left: grown.left * share,
      top: grown.top * share,
      right: grown.right * share,
      bottom: grown.bottom * share,
    };
    const { left, top, right, bottom } = transformBox(matrixOf(set.poseOf(member, frame)), own);
    const margin = (bottom - top) * 0.12;
    const box = { left, top, right, bottom: bottom + margin };
    return { box: union(box, boxAround({ x: (left + right) / 2, y: (top + bottom) / 2 }, least)), lead: 0 };
  };
}

/** The heads of the actors whom the camera is not on. */
function bystandersOf(targets: readonly Target[], { troupe }: Cue): ((frame: number) => Box)[] {
  const { set } = troupe;
  return troupe.players
    .filter((player) => targets.every(({ member }) => member !== player.member))
    .map(({ member, performer, anatomy: { height, headRadius, legLength } }) => (frame) => {
      if (!set.shows(member, frame)) return NOWHERE;
      const { shift, sink } = performer.liftAt(frame);
      const middle = { x: shift * legLength, y: sink * legLength - height + 1.2 * headRadius };
      const head = boxAround(middle, { width: 3.2 * headRadius, height: 2.6 * headRadius });
      return transformBox(matrixOf(set.poseOf(member, frame)), head);
    });
}

/** The frame for some subjects at any time. It looks ahead as far as it looks back, so it is steady and does not lag. */
function framerOf(
  subjects: readonly Subject[],
  heads: readonly ((frame: number) => Box)[],
  size: SizeName,
  set: FilmSet,
): (frame: number) => Frame {
  const { settings, fps } = set;
  const stage = { left: 0, top: 0, right: settings.width, bottom: settings.height };
  const backdrops = set.members.values().filter(({ thing }) => thing.coverAt);
  const spacing = (2 * STEADYING * fps) / LOOKS;
  const rawAt = (frame: number): Frame => {
    const seen = subjects.map((subject) => subject(frame));
    const box = seen.reduce((all, one) => union(all, one.box), NOWHERE);
    const lead = seen.reduce((sum, one) => sum + one.lead, 0) / seen.length;
    const wanted =
      seen.length === 0
        ? { x: stage.right / 2, y: stage.bottom / 2, zoom: 1 }
        : frameSparing(
            heads.map((head) => head(frame)),
            box,
            lead,
            SIZES[size],
            settings,
          );
    const covers: Cover[] = backdrops.flatMap((member) =>
      set.shows(member, frame) ? (member.thing.coverAt?.(frame) ?? []) : [],
    );
    // A wide shot keeps to the stage while its subjects do. So does any, if there is no backdrop to say where the world ends.
    const roomy = {
      left: box.left - settings.width * 0.2,
      top: box.top - 20,
      right: box.right + settings.width * 0.2,
      bottom: box.bottom,
    };
    const home =
      size === 'wide' || covers.length === 0
        ? keptWithin(wanted, [{ parallax: 1, box: union(stage, roomy) }], settings)
        : wanted;
    return keptWithin(home, covers, settings);
  };
  const known = new Map<number, Frame>();
  /** The looks are at fixed times, which neighbouring frames share. */
  const lookAt = (index: number) => {
    const frame = known.get(index) ?? rawAt(Math.max(0, index * spacing));
    if (known.size > 4 * LOOKS) known.clear();
    if (set.isFinished) known.set(index, frame);
    return frame;
  };
  return (frame) => {
    let [mean, total] = [lookAt(Math.round(frame / spacing)), 0];
    for (let index = Math.ceil(frame / spacing - LOOKS / 2); index <= frame / spacing + LOOKS / 2; index++) {
      const weight = Math.cos((Math.PI * (index - frame / spacing)) / LOOKS) ** 2;
      total += weight;
      if (total > 0) mean = mixFrames(mean, lookAt(index), weight / total);
    }
    return mean;
  };
}
