import type { Changes } from '../../../document/index.js';
import type { Point } from '../../../geometry/index.js';
import type { Joint, Member } from '../../../scene/index.js';
import { InputError, quote } from '../../../schema/index.js';
import type { Editor, Selection } from '../editor/editor.js';
import { type Property, posing, rounded, spellAngle, withValues } from '../editor/properties.js';
import type { Screen } from '../picture/screen.js';
import type { Drag } from '../ui/drag.js';
import { poseOnScreen } from './handles.js';

/** What a press at some point would take hold of, and what dragging would do to it. */
export interface Grasp extends Selection {
  readonly action: 'move' | 'turn' | 'scale';
}

/** A property, and its values with the pointer at a point. */
type Gesture = readonly [Property, (point: Point) => Changes];

const LEAST_SCALE = 0.02;

/** The scene follows the pointer as a preview, and letting go makes that one edit. */
export function dragOf(editor: Editor, screen: Screen, { owner, part, action }: Grasp, from: Point): Drag | undefined {
  const { frame, work } = editor;
  const member = work.draft.things.get(owner);
  if (!member) return undefined;
  const gesture = { move: moving, turn: turning, scale: scaling }[action];
  const [property, valuesAt] = gesture(editor, member, from, member.thing.joints?.get(part ?? ''));
  let values: Changes | undefined;
  return {
    move(event) {
      values = valuesAt(screen.pointOf(event));
      editor.preview = withValues(work.draft, property, frame, values);
    },
    drop() {
      const last = values;
      if (last) editor.edit((draft) => withValues(draft, property, frame, last));
    },
    cancel: () => editor.halt(),
  };
}

function moving(editor: Editor, member: Member, from: Point): Gesture {
  const { stage, frame } = editor;
  const { position } = posing(editor, member);
  const { x, y } = position.at(frame);
  const zoom = stage.camera.view(frame, member.parallax).scale;
  const holder = stage.evaluate(frame).stateOf(member).holder;
  return [
    position,
    (to) => {
      if (holder)
        throw new InputError(`${quote(member.name)} goes where ${quote(holder)} takes it. Move that instead.`);
      return { x: Math.round(x + (to.x - from.x) / zoom), y: Math.round(y + (to.y - from.y) / zoom) };
    },
  ];
}

function turning(editor: Editor, member: Member, from: Point, joint: Joint | undefined): Gesture {
  const { draft, frame } = editor;
  const pivot = poseOnScreen(editor, member, joint);
  const own = (joint ?? member.thing).motion.pose(frame);
  // Under a mirrored parent, a larger angle is a clockwise turn.
  const way = pivot.mirror === own.mirror ? 1 : -1;
  const bearingOf = ({ x, y }: Point) => Math.atan2(pivot.y - y, x - pivot.x);
  let swept = 0;
  return [
    posing(editor, member, joint).rotation,
    (to) => {
      // Each move goes the short way round from the last, so that a drag can make several whole turns.
      const step = bearingOf(to) - bearingOf(from) - swept;
      swept += Math.atan2(Math.sin(step), Math.cos(step));
      return { angle: spellAngle(draft, own.angle + way * swept) };
    },
  ];
}

function scaling(editor: Editor, member: Member, from: Point): Gesture {
  const pivot = poseOnScreen(editor, member);
  const scale = member.thing.motion.scale.at(editor.frame);
  const reachOf = ({ x, y }: Point) => Math.max(1, Math.hypot(x - pivot.x, y - pivot.y));
  return [
    posing(editor, member).scale,
    (to) => ({ value: rounded(Math.max(LEAST_SCALE, (scale * reachOf(to)) / reachOf(from)), 2) }),
  ];
}
