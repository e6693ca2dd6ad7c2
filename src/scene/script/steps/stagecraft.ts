import { blendOf, GESTURES, gesturing, SIDES, TURN } from '../../../acting/index.js';
import { withAttributes } from '../../../document/index.js';
import { type Point, toInner } from '../../../geometry/index.js';
import {
  channelWords,
  didYouMean,
  namingThings,
  placeOf,
  quote,
  type Reference,
  someText,
} from '../../../schema/index.js';
import { PLAY } from '../../actors/play.js';
import { AUDIO, readSound } from '../../sound.js';
import type { Member } from '../../things/thing.js';
import { KEYFRAME } from '../../timeline/keyframes.js';
import { refuse } from '../hands.js';
import { Plan } from '../plan.js';
import type { Faculty } from '../player.js';
import { type Cue, defineStep, endOf, RANKS } from '../step.js';
import { ACTOR } from './move.js';

export const WAIT = defineStep(
  { doc: 'A pause. It needs a `length`.', rank: RANKS.world, attributes: {} },
  (_, { element, troupe }) => {
    if (!element.attributes.has('length'))
      troupe.set.problems.error(element, 'missing-attribute', '<wait> needs "length", such as 1s');
    return undefined;
  },
);

const { start: _start, end: _end, ...SOUND } = AUDIO.attributes;

export const SOUND_STEP = defineStep(
  {
    doc: 'Starts a sound. It takes no time, unless it has a `length`, at the end of which it is cut off.',
    rank: RANKS.world,
    attributes: SOUND,
  },
  (_, { element, troupe, start, length }) => {
    const { set } = troupe;
    const track = withAttributes(element, { length: undefined, start, end: length ? start + length : undefined });
    troupe.sounds.push(...readSound(track, set, set.library, { ...set.settings, frames: Infinity }));
    return undefined;
  },
);

const { clip, loops, speed, blend } = PLAY.attributes;

export const PLAY_STEP = defineStep(
  {
    doc: `Plays a clip, for its \`loops\`, or over and over for a \`length\`. The stock gestures are ${Object.keys(
      GESTURES,
    )
      .map((name) => `\`${name}\``)
      .join(', ')}. One who sits stays seated until a step needs its legs.`,
    rank: RANKS.gesture,
    attributes: { actor: ACTOR, clip, loops: { ...loops, doc: 'How many cycles.' }, speed, blend },
  },
  (values, cue) => {
    const { troupe, element, start } = cue;
    const { fps } = troupe.set;
    const player = troupe.playerIn(element);
    const found = player?.acting.clips.find(element, values.clip);
    if (!player || !found) return undefined;
    if ('play' in found) {
      const end = endOf(cue, (values.loops * found.frames) / values.speed / fps);
      found.play({ start, end, speed: values.speed, blend: values.blend });
      return end;
    }
    const { stock, name } = found;
    if (typeof stock === 'string')
      return refuse(
        cue,
        `in a script, an actor goes somewhere with <${stock} actor=${quote(player.name)} to="…"/>, and not with a clip`,
      );
    const hand = player.handFor(player.facingAt(start + TURN * fps), start);
    const faculties: Faculty[] = [
      ...(stock.hands === 2 ? SIDES : stock.hands === 1 ? [hand] : []),
      ...(stock.needsFeet ? (['feet'] as const) : []),
    ];
    if (!player.canUse(faculties, start, element)) return undefined;
    if (stock.needsFeet) player.setAbout(start);
    else if (faculties.length > 0) player.relax(start);
    const plan = new Plan(player, cue);
    const sits = stock === GESTURES.sit;
    if (stock.needsFeet && !sits) plan.standUp();
    const loop = (stock.seconds * fps) / values.speed;
    plan.add(
      cue.length === undefined ? (values.loops * loop) / fps : Math.max(1e-3, cue.length / fps - plan.seconds),
      (from, end) => {
        const fade = values.blend ?? Math.min(blendOf(stock) * fps, sits ? end - from : Infinity);
        const whole = (end - from) / Math.max(1, Math.round((end - from) / loop));
        const showing = {
          start: from,
          end: sits ? Infinity : end,
          loop: cue.length === undefined ? loop : whole,
          blend: fade,
          hand,
        };
        const layers =
          sits && player.seat.length > 0 ? [] : gesturing(stock, showing).map((layer) => player.performer.add(layer));
        if (sits) player.seat = [...player.seat, ...layers];
        player.acting.clips.note({ frame: from, label: name, end });
      },
    );
    const end = plan.play();
    player.use(faculties, end, element);
    return end;
  },
);

const { frame: _frame, ...VALUES } = KEYFRAME.attributes;

export const ANIMATE = defineStep(
  {
    doc: "Tweens any channel, from where it is to a keyframe's values, in 1 s by default. What cannot tween changes at once.",
    rank: RANKS.world,
    attributes: {
      channel: {
        type: namingThings(someText('a name such as Sun:position')),
        required: true,
        doc: 'As a `<channel>` is named.',
      },
      ...VALUES,
      ease: { ...VALUES.ease, doc: 'Shapes the way there. Linear by default.' },
    },
  },
  ({ channel }, cue) => {
    const { troupe, element, start } = cue;
    const { set } = troupe;
    const words = channelWords(channel);
    const found = set.channels.find(words);
    if (!('track' in found)) {
      const advice = found.word === 'text' ? '; an actor speaks with <say>' : didYouMean(found.word, found.known);
      return void set.problems.error(
        placeOf(element, 'channel'),
        'unknown-name',
        `there is no channel ${quote(channel)}, since nothing there is named ${quote(found.word)}${advice}`,
      );
    }
    const { track, property } = found;
    const keyframe = property.read(
      withAttributes(element, { channel: undefined, length: undefined, start: undefined, end: undefined, frame: 0 }),
      set,
    );
    const end = endOf(cue, property.mix ? 1 : 0);
    if (!keyframe || (track.isKeyed && !troupe.warnOfChannel(element, channel))) return end;
    const { value, ease } = keyframe;
    const member = set.members.get(words[0]);
    const { motion } = member?.thing ?? {};
    const player = member?.thing.acting?.performer && troupe.playerOf(member);
    if (member && track === member.holder) return changeHands(cue, member, value as Reference) ?? end;
    if (player && track === motion?.mirror) {
      const turned = endOf(cue, TURN);
      player.performer.turn(value ? -1 : 1, start, turned);
      return turned;
    }
    const isPlace = member !== undefined && track === motion?.position;
    if (isPlace && member.holder.at(start).name)
      set.problems.warn(
        element,
        'no-effect',
        `${quote(member.name)} is being held, so it cannot move by itself; <put> it down first`,
      );
    if (isPlace && player?.canUse(['feet'], start, element)) player.use(['feet'], end, element);
    const from = isPlace && member.handovers.length > 0 ? placeInGroup(cue, member) : track.ownAt(start);
    const { mix } = property;
    track.takeOver(start, (frame) =>
      mix && from !== undefined && frame < end ? mix(from, value, ease((frame - start) / (end - start))) : value,
    );
    found.onChange?.(value, set.problems);
    return end;
  },
);

/** Where a thing that has been carried is, as its position channel counts. */
function placeInGroup({ troupe: { set }, start }: Cue, member: Member): Point {
  const pose = set.poseOf(member, start);
  return member.parent ? toInner(set.poseOf(member.parent, start), pose) : pose;
}

function changeHands({ troupe, element, start }: Cue, member: Member, { name, place }: Reference): undefined {
  if (!troupe.canHandle(member, start, element)) return;
  const fade = 0.3 * troupe.set.fps;
  const before = troupe.holderOf(member);
  before?.player.letGo(before.side, start, fade);
  before?.player.relax(start);
  troupe.handOver(member, start, name, place);
  troupe.set.checkHolders();
  const after = troupe.holderOf(member);
  after?.player.hold(after.side, member, start, fade);
}
