// What the steps that handle a thing check first, and how they end.

import { SIDES, type Side } from '../../acting/index.js';
import { quote, splitPartName } from '../../schema/index.js';
import type { Member } from '../things/thing.js';
import type { Approach } from './handling.js';
import type { Plan } from './plan.js';
import type { Player } from './player.js';
import type { Cue } from './step.js';
import { planFor } from './steps/move.js';
import { thingIn } from './target.js';

export const refuse = ({ troupe, element }: Cue, message: string): undefined =>
  void troupe.set.problems.error(element, 'impossible-step', message);

/** Whether a hand is free to take something. Reports if it is busy or full. */
export function canTake(player: Player, side: Side, cue: Cue): boolean {
  if (!player.canUse([side], cue.start, cue.element)) return false;
  if (!player.heldIn(side)) return true;
  const things = SIDES.flatMap((one) => player.heldIn(one) ?? []).map(({ name }) => quote(name));
  refuse(cue, `${quote(player.name)} has no hand free, with ${things.join(' and ')} to hold; <put> one down first`);
  return false;
}

export function finish(plan: Plan, side: Side, thing?: Member): number {
  const { player, cue } = plan;
  player.glance(undefined, cue.start);
  const end = plan.play();
  player.use([side, 'feet'], end, cue.element);
  cue.troupe.drawEyes(player, cue.start, end);
  if (thing) cue.troupe.handled(thing, end, cue.element);
  return end;
}

export const tooHigh = (cue: Cue, what: string, player: Player, { tooHigh: by }: Approach) =>
  refuse(
    cue,
    `${what} is ${Math.ceil(by)} px higher than ${quote(player.name)} can jump; lower it, or make the actor bigger`,
  );

/** The hand in which an actor has a thing. Reports if it has it in neither. */
export function sideWith(player: Player, thing: Member, cue: Cue): Side | undefined {
  const holder = cue.troupe.holderOf(thing);
  if (holder?.player === player) return player.canUse([holder.side], cue.start, cue.element) ? holder.side : undefined;
  const advice = `put <take actor=${quote(player.name)} what=${quote(thing.name)}/> before this step`;
  return refuse(
    cue,
    `${quote(player.name)} is not holding ${quote(thing.name)}${holder ? `, since ${quote(holder.player.name)} is` : ''}; ${advice}`,
  );
}

/** The plan and the thing of a step that handles one. */
export function begin(cue: Cue): { plan: Plan; thing: Member } | undefined {
  const { troupe, element, start } = cue;
  const [player, thing] = [troupe.playerIn(element), thingIn(troupe.set, element, 'what')];
  const plan = thing && troupe.canHandle(thing, start, element) ? planFor(player, cue) : undefined;
  return plan && thing && { plan, thing };
}

/** Whether a thing would end up carrying itself. */
export const carries = (cue: Cue, thing: Member, other: Member | undefined): boolean =>
  other !== undefined &&
  (other === thing ||
    carries(cue, thing, other.parent) ||
    other.handovers.some(({ holder }) =>
      carries(cue, thing, cue.troupe.set.members.get(splitPartName(holder.name).thing)),
    ));
