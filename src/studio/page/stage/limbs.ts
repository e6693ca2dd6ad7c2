import { boundsOf, type DisplayTree, nodesNamed } from '../../../drawing/index.js';
import { limbPressed } from '../../../edit/index.js';
import { type Box, type Point, toInner } from '../../../geometry/index.js';
import type { Joint } from '../../../scene/index.js';
import { partName } from '../../../schema/index.js';
import type { Editor, Selection } from '../editor/editor.js';
import { type Grasp, OWN_BUBBLE } from './gestures.js';

/** A part under this share of its actor's size, as an eye or a hand is, is not a limb of its own. */
const SMALL_SHARE = 0.12;

const sizeOf = ({ left, top, right, bottom }: Box) => Math.max(right - left, bottom - top);

/** What a press on a part takes hold of. A bubble moves, a hand or a foot pulls its limb along, and a limb turns. */
export function graspOf(editor: Editor, tree: DisplayTree, hit: Selection, point: Point): Grasp {
  const { owner, part } = hit;
  const member = editor.draft.things.get(owner);
  const joints = member?.thing.joints;
  const pressed = joints?.get(part ?? '');
  if (pressed?.isBubble || (joints && part === OWN_BUBBLE)) return { owner, part, action: 'move' };
  const world = editor.stage.evaluate(editor.frame);
  const pulled =
    member && pressed && limbPressed(world.stateOf(member), pressed, toInner(world.view(member.parallax), point));
  if (pulled) return { owner, part: pulled.end.name, action: 'reach' };
  const limb = limbOf(editor, tree, hit);
  return { owner, part: limb?.name, action: limb ? 'turn' : 'move' };
}

/**
 * The part that a press on some part should turn. Small parts, and clothes, which share their parent's pivot, stand
 * for their parent. The body gives none: it moves the actor. A selected part always stands for itself.
 */
function limbOf(editor: Editor, tree: DisplayTree, { owner, part }: Selection): Joint | undefined {
  const joints = editor.draft.things.get(owner)?.thing.joints;
  const [figure] = nodesNamed(tree, owner);
  const limbFor = (joint: Joint | undefined): Joint | undefined => {
    if (!joint || joint === editor.joint) return joint;
    const [limb] = figure ? nodesNamed({ children: [figure] }, partName(owner, joint.name)) : [];
    if (!figure || !limb || joint.parent === undefined) return undefined;
    const { x, y } = joint.motion.position.declared;
    const isMinor = (x === 0 && y === 0) || sizeOf(boundsOf(limb)) < SMALL_SHARE * sizeOf(boundsOf(figure));
    return isMinor ? limbFor(joints?.get(joint.parent)) : joint;
  };
  return limbFor(joints?.get(part ?? ''));
}
