import type { Changes } from '../../../document/index.js';
import { CarriedTrack, type Draft, isDirected, placeBubble, setKeyframes, setThing } from '../../../edit/index.js';
import type { Pose } from '../../../geometry/index.js';
import { type Joint, type Member, MOTION_PROPERTIES } from '../../../scene/index.js';
import { angleValue, InputError, partName } from '../../../schema/index.js';
import { SEASON_NAMES } from '../../../treelib/internal.js';
import type { Editor } from './editor.js';
import { writtenValue, writtenWords } from './markup.js';

/** Something that can be keyed. Its values are a keyframe's attributes. */
export interface Property {
  readonly channel: string;
  at(frame: number): Changes;
  /** It jumps at its keyframes, and holds its declared value until the first. */
  readonly steps?: true;
  /** Gives it a value for the whole movie. Missing where only a keyframe will do. */
  readonly declare?: ((draft: Draft, values: Changes) => Draft) | undefined;
  /** For a thing that changes hands, this takes the place of both `declare` and a plain keyframe. */
  readonly carried?: CarriedTrack | undefined;
}

/** What a property is read from. */
type Moment = Pick<Editor, 'draft' | 'frame' | 'newcomer'>;

type MotionWord = keyof typeof MOTION_PROPERTIES;

export const MOTION_WORDS = Object.keys(MOTION_PROPERTIES) as MotionWord[];

export const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals)) + 0;

export const degreesOf = (radians: number): number => rounded((radians * 180) / Math.PI, 1);

/** The course's own programs read only radians. */
export const spellAngle = (draft: Draft, radians: number): string | number =>
  draft.isCourseFile ? rounded(radians, 4) : `${degreesOf(radians)}deg`;

/** A rotation's angle at a frame, in radians. */
export const angleAt = (rotation: Property, frame: number): number =>
  angleValue.parse(String(rotation.at(frame).angle), 0) ?? 0;

const isBeingPlaced = ({ frame, newcomer }: Moment, { name }: Member) =>
  frame === 0 || (newcomer?.name === name && newcomer.frame === frame);

/** The properties that place a thing, or one of its parts. */
export function posing(editor: Moment, member: Member, joint?: Joint) {
  const { draft } = editor;
  const motion = joint?.motion ?? member.thing.motion;
  const name = joint ? partName(member.name, joint.name) : member.name;
  // A channel would override the script, so an actor who has steps gets one only when the user asks for it.
  const isScenery =
    !member.thing.joints || isDirected(draft, member) || (isBeingPlaced(editor, member) && !draft.isCourseFile);
  const declaring = (spell: (values: Changes) => Changes, hasChanged = false) => {
    if (!isScenery || joint) return undefined;
    return (before: Draft, values: Changes) => {
      if (hasChanged)
        throw new InputError(
          `The script has moved ${name} by now. Go to frame 0 to change how ${name} starts, or add a step.`,
        );
      return setThing(before, name, spell(values));
    };
  };
  const [first, now] = [motion.pose(0), motion.pose(editor.frame)];
  const hasGone = member.thing.acting !== undefined && Math.hypot(now.x - first.x, now.y - first.y) >= 1;
  const hasTurned = member.thing.acting !== undefined && now.mirror !== first.mirror;
  const spellPoint = ({ x, y }: Pose) => ({ x: rounded(x, 1), y: rounded(y, 1) });
  const spellTurn = ({ angle }: Pose) => ({ angle: spellAngle(draft, angle) });
  const isCarried = !joint && member.handovers.length > 0;
  const place = isCarried ? new CarriedTrack(draft, member, 'position', spellPoint) : undefined;
  const turn = isCarried ? new CarriedTrack(draft, member, 'rotation', spellTurn) : undefined;
  const poseAt = (at: number): Pose => place?.poseAt(at) ?? motion.pose(at);
  const placing = (before: Draft, { x, y }: Changes) => {
    const { declared } = motion.position;
    return placeBubble(before, member.name, joint?.name ?? '', {
      x: Number(x ?? declared.x),
      y: Number(y ?? declared.y),
    });
  };
  const scalar = (word: MotionWord): Property => ({
    channel: `${name}:${word}`,
    at: (at) => {
      const value = motion[word].at(at) ?? 0;
      return { value: typeof value === 'number' ? rounded(value, 3) : value };
    },
    ...(!MOTION_PROPERTIES[word].mix && { steps: true }),
    declare: declaring(({ value }) => ({ [word]: value }), word === 'mirror' && hasTurned),
  });
  const scalars = Object.fromEntries(MOTION_WORDS.map((word) => [word, scalar(word)])) as Record<MotionWord, Property>;
  return {
    position: {
      channel: `${name}:position`,
      at: (at) => spellPoint(poseAt(at)),
      declare: joint?.isBubble && !draft.isCourseFile ? placing : declaring((values) => values, hasGone),
      carried: place,
    },
    ...scalars,
    rotation: {
      channel: joint ? name : `${name}:rotation`,
      at: (at) => spellTurn(poseAt(at)),
      carried: turn,
      declare: declaring(({ angle }) => ({ rotation: angle })),
    },
  } satisfies Record<string, Property>;
}

/** What an actor says, or a title shows. An actor that has a speech bubble among its parts speaks through that. */
export function speech({ draft }: Editor, { name, thing, element }: Member): Property {
  const keyed = draft.channels.find((channel) => channel.owner === name && channel.name.endsWith(':text'));
  const declared = writtenWords(element);
  return {
    channel: keyed?.name ?? `${name}:text`,
    steps: true,
    at: (frame) => {
      const last = [...(keyed?.keyframes ?? [])].findLast(([at]) => at <= frame)?.[1];
      return { text: last ? (writtenValue(last, 'text') ?? '') : declared };
    },
    declare: thing.joints ? undefined : (before, values) => setThing(before, name, values),
  };
}

export const holding = (editor: Editor, member: Member): Property => ({
  channel: `${member.name}:holder`,
  steps: true,
  at: (frame) => ({ value: member.holder.at(frame).name }),
  declare:
    editor.frame === 0 ? (draft, { value }) => setThing(draft, member.name, { holder: value || undefined }) : undefined,
});

export const surroundings = ({ stage: { wind, season, camera } }: Editor) =>
  ({
    wind: { channel: 'wind', at: (frame) => ({ value: rounded(wind.at(frame), 2) }) },
    season: {
      channel: 'season',
      at: (frame) => ({ value: SEASON_NAMES[season.at(frame)] ?? rounded(season.at(frame), 2) }),
    },
    zoom: { channel: 'camera:zoom', at: (frame) => ({ value: rounded(camera.zoom.at(frame), 3) }) },
    centre: {
      channel: 'camera:position',
      at: (frame) => ({ x: rounded(camera.position.at(frame).x, 1), y: rounded(camera.position.at(frame).y, 1) }),
    },
  }) satisfies Record<string, Property>;

export const keyframesOf = (draft: Draft, { channel }: Property) =>
  draft.channels.find(({ name }) => name === channel)?.keyframes ?? new Map<number, never>();

/** Keys a property as it is at a frame. */
export const withKeyframe = (draft: Draft, { channel, at, carried }: Property, frame: number): Draft =>
  carried ? carried.withKeyframe(draft, frame, at(frame)) : setKeyframes(draft, frame, { [channel]: at(frame) });

/** Changes a property at the playhead, as one step. If the change has to be made a little later, the playhead goes there. */
export function changeProperty(editor: Editor, property: Property, changes: Changes): void {
  const frame = property.carried?.landingOf(editor.frame) ?? editor.frame;
  editor.edit((draft) => withValues(draft, property, frame, changes));
  editor.player.seek(frame);
}

/**
 * Gives a property new values at a frame. Without keyframes, it is declared anew if it can be. Otherwise its first
 * keyframe comes with one at frame 0 that keeps what it was, so that it moves.
 */
export function withValues(draft: Draft, property: Property, frame: number, changes: Changes): Draft {
  const { channel, declare, steps, carried } = property;
  if (carried) return carried.withValues(draft, frame, changes);
  const isStill = keyframesOf(draft, property).size === 0;
  if (isStill && declare) return declare(draft, changes);
  const anchored = isStill && !steps && frame > 0 ? setKeyframes(draft, 0, { [channel]: property.at(0) }) : draft;
  return setKeyframes(anchored, frame, { [channel]: { ...property.at(frame), ...changes } });
}
