import { clamp } from '../../../geometry/index.js';
import { quote } from '../../../schema/index.js';
import { thingValue } from '../../values/names.js';
import { handOver } from '../hand-over.js';
import { approachTo, arrivalOf, touch, walkUp } from '../handling.js';
import { begin, canTake, carries, finish, refuse, sideWith, tooHigh } from '../hands.js';
import { groundFor } from '../places.js';
import { defineStep, RANKS } from '../step.js';
import { ACTOR } from './move.js';

export const WHAT = { type: thingValue, required: true, doc: 'A thing.' } as const;

export const TAKE = defineStep(
  {
    doc: 'Walks up, bends, stretches or jumps, and takes a thing, from another actor too.',
    rank: RANKS.meeting,
    attributes: { actor: ACTOR, what: WHAT },
  },
  (_, cue) => {
    const begun = begin(cue);
    if (!begun) return undefined;
    const { plan, thing } = begun;
    const [{ player }, { troupe, element, start }] = [plan, cue];
    const { set } = troupe;
    const holder = troupe.holderOf(thing);
    if (holder?.player === player)
      return void set.problems.warn(
        element,
        'no-effect',
        `${quote(player.name)} is already holding ${quote(thing.name)}`,
      );
    if (carries(cue, thing, player.member))
      return refuse(cue, `${quote(player.name)} cannot take ${quote(thing.name)}, which it is on or in`);
    if (holder) return handOver(plan, holder.player, thing, holder.player, holder.side);
    const approachAt = (frame: number) =>
      approachTo(plan, set.gripOf(thing, frame), groundFor(plan, set.boundsOf(thing, frame).bottom));
    const arrival = arrivalOf(plan, approachAt);
    const approach = approachAt(arrival);
    if (approach.tooHigh > 0) return tooHigh(cue, quote(thing.name), player, approach);
    if (!canTake(player, approach.side, cue)) return undefined;
    walkUp(plan, approach);
    touch(plan, approach, {
      arrival,
      focus: (contact) => ({
        planned: set.gripOf(thing, contact),
        at: (frame) => set.gripOf(thing, clamp(frame, start, contact)),
      }),
      contact: (frame) => troupe.handTo(thing, player, approach.side, frame, element),
    });
    return finish(plan, approach.side, thing);
  },
);

export const GIVE = defineStep(
  {
    doc: 'Walks up to another actor, who turns, and their hands meet.',
    rank: RANKS.meeting,
    attributes: {
      actor: ACTOR,
      what: { ...WHAT, doc: 'A thing that the actor holds.' },
      to: { type: thingValue, required: true, doc: 'Who gets it.' },
    },
  },
  (_, cue) => {
    const [begun, other] = [begin(cue), cue.troupe.playerIn(cue.element, 'to')];
    if (!begun || !other) return undefined;
    const { plan, thing } = begun;
    const side = sideWith(plan.player, thing, cue);
    if (other === plan.player || carries(cue, thing, other.member))
      return refuse(cue, `${quote(thing.name)} cannot be given to ${quote(other.name)}; name another actor`);
    return side && handOver(plan, other, thing, plan.player, side);
  },
);
