import { type KeyedChannel, moveKeyframesAndFollowers, removeKeyframes, setKeyframes } from '../../../edit/index.js';
import { InputError } from '../../../schema/index.js';
import type { Editor } from './editor.js';
import { angleAt, changeProperty, keyframesOf, type Property, posing, spellAngle, withKeyframe } from './properties.js';

export const namesOf = (channels: readonly KeyedChannel[]): string[] => channels.map(({ name }) => name);

/** The frames at which any of these channels has a keyframe, in order. */
export const keyedFrames = (channels: readonly KeyedChannel[]): number[] =>
  [...new Set(channels.flatMap(({ keyframes }) => [...keyframes.keys()]))].sort((one, other) => one - other);

/** Keys a property as it is now, or takes away the keyframe that it has here. */
export function toggleKeyframe(editor: Editor, property: Property): void {
  const { frame } = editor;
  editor.edit((draft) =>
    keyframesOf(draft, property).has(frame)
      ? removeKeyframes(draft, frame, [property.channel])
      : withKeyframe(draft, property, frame),
  );
}

/** Holds the selection's pose at the playhead: a part's angle, or a thing's place and all else of it that moves. */
export function keyPose(editor: Editor): void {
  const { member, joint, frame, draft } = editor;
  if (!member) throw new InputError('Select something to set a keyframe for.');
  const joints = joint ? [joint] : [undefined, ...(member.thing.joints?.values() ?? [])];
  const moving = joints
    .flatMap((each): Property[] => Object.values(posing(editor, member, each)))
    .filter((property) => !property.steps && keyframesOf(draft, property).size > 0);
  const main = posing(editor, member, joint)[joint ? 'rotation' : 'position'];
  const missing = [main, ...moving].filter((property) => !keyframesOf(draft, property).has(frame));
  const plain = missing.filter(({ carried }) => !carried).map((property) => [property.channel, property.at(frame)]);
  const carried = missing.filter((property) => property.carried);
  editor.edit((before) =>
    carried.reduce(
      (keyed, property) => withKeyframe(keyed, property, frame),
      setKeyframes(before, frame, Object.fromEntries(plain)),
    ),
  );
}

function keyedHere(editor: Editor): string[] {
  if (editor.keyedHere.length === 0) throw new InputError(`Nothing selected has a keyframe at frame ${editor.frame}.`);
  return namesOf(editor.keyedHere);
}

export const deleteKeyframe = (editor: Editor): void =>
  editor.edit((draft) => removeKeyframes(draft, editor.frame, keyedHere(editor)));

/** The playhead goes with it. */
export function moveKeyframe(editor: Editor, to: number): void {
  const { frames } = editor.stage.settings;
  if (to > frames) throw new InputError(`Frame ${to} is past the end of the movie, which has ${frames} frames.`);
  editor.edit((draft) => moveKeyframesAndFollowers(draft, editor.frame, to, keyedHere(editor)));
  editor.player.seek(to);
}

export function easeKeyframe(editor: Editor, ease: string): void {
  const values = keyedHere(editor).map((name) => [name, { ease: ease === 'linear' ? undefined : ease }]);
  editor.edit((draft) => setKeyframes(draft, editor.frame, Object.fromEntries(values)));
}

/** The nearest keyframe or moment of the selection, or of anything, before (-1) or after (1) the playhead. */
export function neighbour(editor: Editor, way: -1 | 1): number | undefined {
  const { selection, member, draft, frame } = editor;
  const things = selection ? (member && !selection.part && !selection.channel ? [member] : []) : draft.stage.members;
  const moments = things.flatMap(({ thing }) => thing.moments ?? []).map((moment) => moment.frame);
  return [...keyedFrames(selection ? editor.channels : draft.channels), ...moments]
    .filter((other) => (other - frame) * way > 0 && other >= 0 && other <= draft.stage.settings.frames)
    .sort((one, other) => (one - other) * way)[0];
}

export function nudge(editor: Editor, dx: number, dy: number): void {
  const { member, frame } = editor;
  if (!member) return;
  const { position } = posing(editor, member);
  const { x, y } = position.at(frame);
  changeProperty(editor, position, { x: x + dx, y: y + dy });
}

export function turn(editor: Editor, radians: number): void {
  const { member, joint, frame } = editor;
  if (!member) return;
  const { rotation } = posing(editor, member, joint);
  const angle = angleAt(rotation, frame);
  changeProperty(editor, rotation, { angle: spellAngle(editor.draft, angle + radians) });
}
