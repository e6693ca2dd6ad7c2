import { fpsOf, type Inspection, type SceneOutline } from '../scene/index.js';
import { childrenNamed, counted, frameValue, nameOf, placeOf, quote, textOf } from '../schema/index.js';
import type { Notice } from './notice.js';

/** A notice for each channel that goes on after its film or its shot has ended. A keyframe on the end is the end pose. */
export function lateKeyframes(
  { root, shots }: SceneOutline,
  frames: number,
  timings: Inspection['shots'],
  whole = 'the film',
): Notice[] {
  const fps = fpsOf(root);
  const own = childrenNamed(root, 'channel').flatMap((channel): Notice[] => {
    const late = childrenNamed(channel, 'keyframe').filter(
      (keyframe) => (frameValue.parse(textOf(keyframe, 'frame') ?? '0', fps) ?? 0) > frames,
    );
    if (!late[0]) return [];
    const message = `${quote(nameOf(channel))} has ${counted(late.length, 'keyframe')} after ${whole} ends at frame ${frames}, so it never gets there`;
    return [{ code: 'keyframes-past-end', place: placeOf(late[0], 'frame'), message }];
  });
  // A shot with no length of its own is as long as its scripts or its file, which only the film knows.
  const inner = shots.flatMap(({ name, scene, length }) => {
    const timed = timings.find((shot) => shot.name === name);
    const shown = length ?? (timed && timed.end - timed.start);
    return shown === undefined
      ? []
      : lateKeyframes(scene, Math.ceil((shown * fpsOf(scene.root)) / fps), [], `the shot ${quote(name)}`);
  });
  return [...own, ...inner];
}
