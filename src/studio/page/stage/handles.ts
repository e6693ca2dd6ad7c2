import { boundsOf, nodesNamed } from '../../../drawing/index.js';
import { type Box, clamp, compose, isEmpty, type Point, type Pose } from '../../../geometry/index.js';
import type { Joint, Member } from '../../../scene/index.js';
import type { Editor } from '../editor/editor.js';
import type { Screen } from '../picture/screen.js';

/** In pixels of the page. */
export const HANDLE_RADIUS = 6;
const KNOB_DISTANCE = 20;

/** The selection's handles, in the picture's coordinates. A part has only its pivot. */
export interface Handles {
  readonly pivot: Point;
  readonly box?: Box;
  readonly turn?: Point;
  readonly scale?: Point;
}

/** Where a thing's origin, or a part's pivot, is in the picture. */
export function poseOnScreen({ stage, frame }: Editor, member: Member, joint?: Joint): Pose {
  const world = stage.evaluate(frame);
  const { pose, parts } = world.stateOf(member);
  return compose(world.view(member.parallax), (joint && parts[joint.index]?.pose) ?? pose);
}

/** They stay inside the picture, so that a thing that has left it can be dragged back. */
export function handlesOf(editor: Editor, { list, unit }: Screen): Handles | undefined {
  const { member, joint } = editor;
  if (!member) return undefined;
  const margin = (HANDLE_RADIUS + 2) * unit;
  const inside = ({ x, y }: Point) => ({
    x: clamp(x, margin, list.width - margin),
    y: clamp(y, margin, list.height - margin),
  });
  const pivot = inside(poseOnScreen(editor, member, joint));
  const [box] = nodesNamed(list, member.name).map(boundsOf);
  if (joint || !box || isEmpty(box)) return { pivot };
  const turn = inside({ x: (box.left + box.right) / 2, y: box.top - KNOB_DISTANCE * unit });
  return { pivot, box, turn, scale: inside({ x: box.right, y: box.top }) };
}

export function handleAt(handles: Handles | undefined, point: Point, unit: number) {
  return (['pivot', 'turn', 'scale'] as const).find((name) => {
    const handle = handles?.[name];
    return handle && Math.hypot(handle.x - point.x, handle.y - point.y) <= (HANDLE_RADIUS + 3) * unit;
  });
}
