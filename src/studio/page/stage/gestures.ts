import { type Draft, declareBubble, limbEndingIn, thingNamed, turnsToReach } from '../../../edit/index.js';
import { compose, ORIGIN, type Point, type Pose, toInner } from '../../../geometry/index.js';
import type { Joint, Member } from '../../../scene/index.js';
import type { Editor, Selection } from '../editor/editor.js';
import { angleAt, posing, rounded, spellAngle, withValues } from '../editor/properties.js';
import type { Screen } from '../picture/screen.js';
import type { Drag } from '../ui/drag.js';
import { poseOnScreen } from './handles.js';

/** What a press at some point would take hold of, and what dragging would do to it. */
export interface Grasp extends Selection {
  readonly action: 'move' | 'turn' | 'scale' | 'reach';
}

/** The scene with the pointer at a point. */
type Gesture = (point: Point) => Draft;

const LEAST_SCALE = 0.02;
/** The part that is the bubble which an actor gets for its own `text` channel. */
export const OWN_BUBBLE = 'text';

/** The scene follows the pointer as a preview, and letting go makes that one edit. */
export function dragOf(editor: Editor, screen: Screen, { owner, part, action }: Grasp, from: Point): Drag | undefined {
  const { draft } = editor.work;
  const member = draft.things.get(owner);
  if (!member) return undefined;
  const begin =
    part === OWN_BUBBLE ? movingOwnBubble : { move: moving, turn: turning, scale: scaling, reach: reaching }[action];
  let gesture: Gesture | undefined;
  return {
    move(event) {
      gesture ??= begin(editor, member, from, member.thing.joints?.get(part ?? ''));
      editor.preview = gesture(screen.pointOf(event));
    },
    drop: () => editor.keepPreview(draft),
    cancel: () => editor.halt(),
  };
}

/** Where the origin that a thing or a part is placed from is in the picture. */
function parentOnScreen(
  { draft, frame }: Pick<Editor, 'draft' | 'frame'>,
  member: Member,
  joint: Joint | undefined,
): Pose {
  const world = draft.stage.evaluate(frame);
  const { pose, parts } = world.stateOf(member);
  const above = member.thing.joints?.get(joint?.parent ?? '');
  const group = member.parent ? world.stateOf(member.parent).pose : ORIGIN;
  return compose(world.view(member.parallax), joint ? (parts[above?.index ?? -1]?.pose ?? pose) : group);
}

function moving(editor: Editor, member: Member, from: Point, joint: Joint | undefined, draft = editor.draft): Gesture {
  const { position } = posing({ draft, frame: editor.frame, newcomer: editor.newcomer }, member, joint);
  editor.player.seek(position.carried?.landingOf(editor.frame) ?? editor.frame);
  const { frame } = editor;
  const { x, y } = position.at(frame);
  const parent = parentOnScreen({ draft, frame }, member, joint);
  const start = toInner(parent, from);
  return (point) => {
    const to = toInner(parent, point);
    return withValues(draft, position, frame, { x: Math.round(x + to.x - start.x), y: Math.round(y + to.y - start.y) });
  };
}

function movingOwnBubble(editor: Editor, { name }: Member, from: Point): Gesture {
  const { draft, bubble } = declareBubble(editor.draft, name, editor.frame);
  const actor = thingNamed(draft, name);
  return moving(editor, actor, from, actor.thing.joints?.get(bubble), draft);
}

function turning(editor: Editor, member: Member, from: Point, joint: Joint | undefined): Gesture {
  const { draft, frame } = editor;
  const pivot = poseOnScreen(editor, member, joint);
  const { rotation } = posing(editor, member, joint);
  const angle = angleAt(rotation, frame);
  const isHeld = !joint && draft.stage.evaluate(frame).stateOf(member).holder !== undefined;
  // Under a mirrored parent, or in a mirrored hand, a larger angle is a clockwise turn.
  const isMirrored = isHeld ? isTurnedBackwards(editor, member) : parentOnScreen(editor, member, joint).mirror;
  const bearingOf = ({ x, y }: Point) => Math.atan2(pivot.y - y, x - pivot.x);
  let swept = 0;
  return (to) => {
    // Each move goes the short way round from the last, so that a drag can make several whole turns.
    const step = bearingOf(to) - bearingOf(from) - swept;
    swept += Math.atan2(Math.sin(step), Math.cos(step));
    return withValues(draft, rotation, frame, { angle: spellAngle(draft, angle + (isMirrored ? -swept : swept)) });
  };
}

function isTurnedBackwards({ draft, frame }: Editor, member: Member): boolean {
  const world = draft.stage.evaluate(frame);
  const carrier = draft.things.get(world.stateOf(member).holder?.split(':')[0] ?? '');
  return !member.thing.upright && carrier !== undefined && world.stateOf(carrier).pose.mirror;
}

function scaling(editor: Editor, member: Member, from: Point): Gesture {
  const { draft, frame } = editor;
  const pivot = poseOnScreen(editor, member);
  const property = posing(editor, member).scale;
  const scale = member.thing.motion.scale.at(frame);
  const reachOf = ({ x, y }: Point) => Math.max(1, Math.hypot(x - pivot.x, y - pivot.y));
  return (to) =>
    withValues(draft, property, frame, {
      value: rounded(Math.max(LEAST_SCALE, (scale * reachOf(to)) / reachOf(from)), 2),
    });
}

/** A hand or a foot goes with the pointer, and both bones of its limb get a keyframe. */
function reaching(editor: Editor, member: Member, from: Point, end: Joint | undefined): Gesture {
  const { draft, frame } = editor;
  const limb = end && limbEndingIn(member, end);
  if (!limb) return () => draft;
  const world = draft.stage.evaluate(frame);
  const [state, view, tip] = [world.stateOf(member), world.view(member.parallax), poseOnScreen(editor, member, end)];
  const bones = [limb.upper, limb.lower].map((joint) => ({
    property: posing(editor, member, joint).rotation,
    angle: joint.motion.rotation.at(frame),
  }));
  return (to) => {
    const turns = turnsToReach(state, limb, toInner(view, { x: tip.x + to.x - from.x, y: tip.y + to.y - from.y }));
    return bones.reduce(
      (before, { property, angle }, index) =>
        withValues(before, property, frame, { angle: spellAngle(draft, angle + (turns[index] ?? 0)) }),
      draft,
    );
  };
}
