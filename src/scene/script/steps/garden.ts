import { addTo, bending, fixedFocus, hump, reaching, SIDES, unitOf } from '../../../acting/index.js';
import { quote } from '../../../schema/index.js';
import { groundDistance } from '../../ground.js';
import { PickedFruit } from '../../things/picked-fruit.js';
import type { Member } from '../../things/thing.js';
import type { TreeLife } from '../../trees/tree-life.js';
import { thingValue } from '../../values/names.js';
import { approachTo, arrivalOf, touch, walkUp } from '../handling.js';
import { canTake, finish, refuse } from '../hands.js';
import { groundFor, isVacant } from '../places.js';
import { type Cue, defineStep, endOf, RANKS } from '../step.js';
import { thingIn } from '../target.js';
import { ACTOR, planFor } from './move.js';

const TREE = { type: thingValue, required: true, doc: 'A `<tree>`.' } as const;
const GARDENER = { type: thingValue, doc: 'Who does it. With nobody, it just happens.' } as const;

function treeIn(cue: Cue, attribute: string): { member: Member; life: TreeLife } | undefined {
  const member = thingIn(cue.troupe.set, cue.element, attribute);
  const life = member?.thing.life;
  if (member && !life)
    refuse(cue, `${quote(member.name)} is not a <tree>${cue.element.name === 'pick' ? '; use <take> for it' : ''}`);
  return member && life && { member, life };
}

function whyBare({ name }: Member, life: TreeLife, frame: number): string {
  const start = `${quote(name)} has no fruit at frame ${Math.round(frame)}`;
  if (life.start === Infinity) return `${start}, since it has not been planted; put its <plant> first`;
  if (frame >= life.ripe) return `${start}; it may have been harvested, be out of season, or bear none`;
  return `${start}, and is ripe at ${life.ripe}; <wait>, lower its "grow", or give it start="-300" to have it grown from the first frame`;
}

export const PICK = defineStep(
  {
    doc: 'Picks the fruit that is easiest to reach, with a jump if need be. It leaves the tree, and is a prop from then on.',
    rank: RANKS.meeting,
    attributes: {
      actor: ACTOR,
      from: TREE,
      as: { type: thingValue, doc: 'The name of that prop. By default `Fruit`, numbered from the second on.' },
    },
  },
  (_, cue) => {
    const { troupe, element } = cue;
    const { set } = troupe;
    const [tree, prop] = [treeIn(cue, 'from'), troupe.pickedBy(element)];
    const plan = tree && planFor(troupe.playerIn(element), cue);
    if (!tree || !plan || !(prop?.thing instanceof PickedFruit)) return undefined;
    const [{ member, life }, { player }, picked] = [tree, plan, prop.thing];
    const y = groundFor(plan, set.poseOf(member, cue.start).y);
    const fruitAt = (frame: number) => life.fruitAt(frame, (at) => set.poseOf(member, at));
    const easiestAt = (frame: number) =>
      fruitAt(frame)
        .map((fruit) => {
          const approach = approachTo(plan, fruit.pose, y);
          const { stoop, jump, isOnTiptoe } = approach.stance;
          const walk = groundDistance(plan.position, approach.place) / (player.anatomy.height * plan.scale);
          const isCrowded = approach.place !== plan.position && !isVacant(plan, approach.place, fruit.pose);
          return {
            fruit,
            approach,
            effort:
              approach.tooHigh * 100 +
              3 * jump +
              stoop +
              (isOnTiptoe ? 0.3 : 0) +
              0.3 * walk +
              2 * (1 - fruit.ripeness) +
              (isCrowded ? 4 : 0),
          };
        })
        .sort((one, other) => one.effort - other.effort)[0];
    const arrival = arrivalOf(
      plan,
      (frame) => easiestAt(frame)?.approach ?? approachTo(plan, set.poseOf(member, frame), y),
    );
    const easiest = easiestAt(arrival);
    if (!easiest) return refuse(cue, whyBare(member, life, arrival));
    const { fruit, approach } = easiest;
    if (approach.tooHigh > 0) {
      return refuse(
        cue,
        `the lowest fruit of ${quote(member.name)} is ${Math.ceil(approach.tooHigh)} px higher than ${quote(player.name)} can jump; lower the tree's "scale", or have someone taller pick it`,
      );
    }
    if (!canTake(player, approach.side, cue)) return undefined;
    walkUp(plan, approach);
    touch(plan, approach, {
      focus(contact) {
        // It is gone from the frame of the pick on, so it is looked for a moment before.
        picked.pickAt(contact, () => fruitAt(contact - 1e-4).find(({ id }) => id === fruit.id) ?? fruit);
        return { planned: picked.home(), at: picked.home };
      },
      contact(frame) {
        life.pick(fruit.id, frame, (at) => set.poseOf(member, at));
        troupe.handTo(prop, player, approach.side, frame, element);
      },
    });
    return finish(plan, approach.side, prop);
  },
);

/** Seconds for a seed to fall, and the height in its tree's pixels that it falls from. */
const [FALLING, DROP] = [0.3, 46];

export const PLANT = defineStep(
  {
    doc: 'Crouches and drops a seed where a tree stands. The tree starts then, in place of its own `start`.',
    rank: RANKS.meeting,
    attributes: { actor: GARDENER, tree: TREE },
  },
  ({ actor }, cue) => {
    const { troupe, element, start } = cue;
    const tree = treeIn(cue, 'tree');
    if (!tree) return undefined;
    const { member, life } = tree;
    if (life.start < Infinity)
      return refuse(cue, `${quote(member.name)} has been planted already; add another <tree> for this step`);
    if (member.element.attributes.has('start'))
      troupe.set.problems.warn(
        element,
        'no-effect',
        `${quote(member.name)} starts when it is planted, so its own "start" does nothing; remove that`,
      );
    if (actor === undefined) return void life.plant(start, start, DROP);
    const plan = planFor(troupe.playerIn(element), cue);
    if (!plan) return void life.plant(start, start, DROP);
    const root = troupe.set.poseOf(member, start);
    const drop = 0.13 * plan.player.anatomy.height * plan.scale;
    const point = { x: root.x, y: root.y - drop };
    const approach = approachTo(plan, point, groundFor(plan, root.y));
    if (!canTake(plan.player, approach.side, cue)) return void life.plant(start, start, DROP);
    walkUp(plan, approach);
    const fall = Math.min(FALLING * troupe.set.fps, (cue.length ?? Infinity) / 8);
    touch(
      plan,
      approach,
      {
        focus: () => fixedFocus(point),
        contact: (frame) => life.plant(frame, Math.ceil(frame + fall), drop / unitOf(root.scale)),
      },
      FALLING + 0.2,
    );
    const end = finish(plan, approach.side);
    plan.player.glance(
      { planned: root, at: (frame) => life.topAt(troupe.set.poseOf(member, frame), frame) },
      end - fall,
      true,
    );
    return end;
  },
);

/** Seconds that a tree is shaken for, and in which its fruit then comes down. */
const [SHAKING, FALL] = [1.1, 0.7];
const SHAKES = 4;

export const HARVEST = defineStep(
  {
    doc: 'Shakes a tree, and all its fruit flies to its basket, or drops.',
    rank: RANKS.meeting,
    attributes: { actor: GARDENER, tree: TREE },
  },
  ({ actor }, cue) => {
    const { troupe, element, start } = cue;
    const { set } = troupe;
    const tree = treeIn(cue, 'tree');
    if (!tree) return undefined;
    const { member, life } = tree;
    const harvestAt = (frame: number) => {
      if (life.fruitAt(frame, (at) => set.poseOf(member, at)).length === 0)
        set.problems.warn(element, 'no-effect', whyBare(member, life, frame));
      else life.harvest(frame, (at) => set.poseOf(member, at));
    };
    if (actor === undefined) {
      harvestAt(start);
      return endOf(cue, 1.3);
    }
    const plan = planFor(troupe.playerIn(element), cue);
    if (!plan?.player.canUse(SIDES, start, element)) return undefined;
    const { player, scale } = plan;
    const root = set.poseOf(member, start);
    const y = groundFor(plan, root.y);
    const height = Math.min(-(player.anatomy.hips.y + 0.55 * player.anatomy.neck.y) * scale, 135 * root.scale);
    const approach = approachTo(
      plan,
      { x: root.x, y: y - height },
      y,
      player.bearingFor(root.x < plan.position.x ? -1 : 1, start).near,
    );
    walkUp(plan, approach);
    const frames: number[] = [];
    for (const seconds of [0.45, SHAKING * 0.4, SHAKING * 0.6]) plan.add(seconds, (from) => frames.push(from));
    plan.add(FALL, (leaves, end) => {
      const [from = 0, grips = 0, falls = 0] = frames;
      const swing = (frame: number) =>
        hump(grips, leaves, frame) ** 0.5 * Math.sin((2 * Math.PI * SHAKES * (frame - grips)) / (leaves - grips));
      const out = (end - leaves) * 0.7;
      player.performer.do(bending(approach.stance), from, leaves + out, grips - from, out);
      player.performer.do(
        {
          rank: 'gesture',
          apply: (posture, weight, { frame }) =>
            addTo(posture, { lean: 0.06 + 0.07 * swing(frame), sink: 0.05, shift: 0.03 * swing(frame) }, weight),
        },
        from,
        leaves + out,
        grips - from,
        out,
      );
      for (const side of SIDES.filter((one) => !player.heldIn(one))) {
        const at = (frame: number) => ({
          x: root.x - approach.way * (6 * root.scale - 4 * swing(frame)),
          y: y - height - (side === approach.side ? 0 : 0.22 * height),
        });
        player.performer.do(reaching(side, { planned: at(from), at }), from, leaves + out, grips - from, out);
      }
      member.thing.motion.rotation.addLayer({
        start: grips,
        end: leaves,
        apply: (angle, frame) => angle - approach.way * 0.016 * swing(frame),
      });
      player.gaze(fixedFocus(life.topAt(root, falls)), from, leaves);
      harvestAt(falls);
      player.use(SIDES, end, element);
    });
    return finish(plan, approach.side);
  },
);
