import { SIDES, type Sight, talking } from '../../../acting/index.js';
import { anyText, oneOf, placeOf, quote, readElement, splitPartName, textOf } from '../../../schema/index.js';
import { RECORDED, readLine, VOICED } from '../../speech/index.js';
import { thingValue } from '../../values/names.js';
import type { Player } from '../player.js';
import { type Cue, defineStep, endOf, RANKS } from '../step.js';
import { thingIn } from '../target.js';
import { ABSORBED } from '../troupe.js';
import { MOOD, sightIn, sightValue } from './attend.js';

/** What a `<script>` can set for all its lines. */
export const DELIVERY = {
  show: {
    type: oneOf(['bubble', 'caption', 'none']),
    doc: "How the words show. By default a silent line has a bubble, or a narrator's a caption, and any other none.",
  },
  voice: { ...VOICED.voice, doc: "The narrator's voice. On a `<say>`, it also takes the place of its actor's." },
  pitch: { type: VOICED.pitch.type, doc: 'Goes with `voice`, as on an actor.' },
  pace: { type: VOICED.pace.type, doc: 'Goes with `voice`, as on an actor.' },
} as const;

/** Seconds that a listener takes to notice a speaker. */
const NOTICING = 0.15;

export const SAY = defineStep(
  {
    doc: 'A line. It lasts as long as its sound, or if it has none, its reading time. The others look at the speaker.',
    text: 'The words.',
    rank: RANKS.speech,
    attributes: {
      actor: { type: thingValue, doc: 'Who speaks: an actor, or any other thing. With nobody, a narrator.' },
      to: {
        type: sightValue,
        doc: 'Whom or what to face. By default the last one spoken with, or the nearest actor, or else the `camera`.',
      },
      mood: MOOD,
      text: { type: anyText, doc: 'The words, in place of the text inside it.' },
      ...RECORDED,
      ...DELIVERY,
    },
  },
  (values, cue) => {
    const { troupe, element, start, inherited } = cue;
    const { set } = troupe;
    const member = values.actor === undefined ? undefined : thingIn(set, element, 'actor');
    const player = troupe.playerOf(member);
    if ((values.actor !== undefined && !member) || player?.canUse(['voice'], start, element) === false)
      return undefined;
    const text = wordsOf(element);
    if (text === '' && values.src === undefined) {
      return void set.problems.error(
        element,
        'missing-attribute',
        '<say> needs words between <say> and </say>, or a recording in "src"',
      );
    }
    const usual = readElement(
      { ...element, attributes: inherited, text: undefined, children: [] },
      { doc: '', attributes: DELIVERY },
      set,
    );
    const own = member ? player?.acting.voice : usual;
    const [voice, pitch, pace] = [
      values.voice ?? own?.voice,
      values.pitch ?? own?.pitch ?? 1,
      values.pace ?? own?.pace ?? 1,
    ];
    const line = { text, voice, pitch, pace, src: values.src, cues: values.cues };
    const utterance = readLine(element, line, set, cue.length === undefined ? undefined : cue.length / set.fps);
    const { asset, seconds, mouths } = utterance;
    const end = endOf(cue, seconds);
    const natural = start + seconds * set.fps;
    if (asset !== undefined && natural > end + 0.2 * set.fps) {
      set.problems.warn(
        placeOf(element, 'length'),
        'no-effect',
        `the line takes ${seconds.toFixed(1)} s, so this "length" cuts it off; lengthen it, or say less`,
      );
    }
    // A silent line is mouthed faster if it has less time. With more, it just stays up.
    const hurry = asset === undefined && end > start ? Math.max(1, (natural - start) / (end - start)) : 1;
    const words = utterance.words
      .map((word) => ({ ...word, start: word.start / hurry, end: word.end / hurry }))
      .filter((word) => start + word.start * set.fps < end);
    const asked = values.show ?? usual?.show ?? (asset === undefined ? 'bubble' : 'none');
    const show = asked === 'bubble' && !member ? 'caption' : asked;
    if (asset !== undefined)
      troupe.sounds.push({
        asset,
        start,
        end: Math.min(end, natural),
        gain: 1,
        fadeIn: 0,
        fadeOut: 0,
        loop: false,
        isSpeech: true,
      });
    troupe.lines.add(
      { text, start, end, actor: member?.name, shot: undefined, show, isVoiced: asset !== undefined, place: element },
      member,
      words,
    );
    for (const attribute of ['to', 'mood'].filter((name) => !player && element.attributes.has(name))) {
      set.problems.warn(
        placeOf(element, attribute),
        'no-effect',
        `"${attribute}" is for an <actor>, and ${member ? `${quote(member.name)} is not one` : 'this line has none'}`,
      );
    }
    if (!player) return end;
    if (values.mood) player.performer.feel(values.mood, start);
    player.performer.speak(mouths, start, end, hurry);
    player.use(['voice'], end, element);
    address(player, values.to === undefined ? undefined : sightIn(cue, 'to'), cue, end);
    const { far } = player.bearingFor(player.facingAt(start + set.fps / 2), start);
    const hasHandsFree = SIDES.every((side) => player.isFree(side, start));
    for (const layer of talking(words, start, set.fps, player.performer.seed, far))
      if (hasHandsFree || layer.rank === 'face') player.performer.add(layer);
    return end;
  },
);

export const wordsOf = (element: Cue['element']): string =>
  textOf(element, 'text')?.normalize('NFC') ?? element.text?.value.normalize('NFC').trim().replace(/\s+/g, ' ') ?? '';

/** Has a speaker face whom it speaks to, and the others look at it. */
function address(player: Player, sight: Sight | undefined, { troupe, start, element }: Cue, end: number): void {
  const { set } = troupe;
  const own = player.poseAt(start);
  const others = troupe.players.filter((one) => one !== player && set.shows(one.member, start));
  const distanceOf = (one: Player) => Math.abs(one.poseAt(start).x - own.x);
  const named = set.members.get(splitPartName(textOf(element, 'to') ?? '').thing);
  const nearest =
    others.find((one) => one === player.partner) ??
    others.toSorted((one, other) => distanceOf(one) - distanceOf(other))[0];
  const partner = sight ? others.find(({ member }) => member === named) : nearest;
  const wanted = sight ?? (partner ? troupe.faceOf(partner, start) : 'viewer');
  const isWalking = !player.isFree('feet', start);
  if (sight || (!player.isAttentive(start, ABSORBED) && !isWalking)) {
    // It may have been about to turn after someone who is passing.
    if (!isWalking) player.turn(player.facingAt(start), start);
    if (wanted !== 'viewer') player.turnToward(wanted.planned.x, start);
    player.glance(wanted, start);
    if (isWalking) player.glanceUntil(end);
  }
  if (partner) [player.partner, partner.partner] = [partner, player];
  for (const listener of others) {
    const isAddressed = sight !== undefined && listener === partner;
    const isBusy = !listener.isFree('feet', start) || !listener.isFree('voice', start);
    if (listener.isAttentive(start, isAddressed ? 0.01 : ABSORBED) || (isBusy && !isAddressed)) continue;
    const frame = start + Math.min(NOTICING * set.fps, end - start);
    listener.turnToward(player.poseAt(isWalking ? end : start).x, frame);
    listener.glance(troupe.faceOf(player, start), frame);
    if (isBusy) listener.glanceUntil(end);
  }
}
