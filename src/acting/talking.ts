import { clamp, Random } from '../geometry/index.js';
import type { SpokenWord } from '../speech/index.js';
import type { Side } from './anatomy.js';
import { hump, type Layer } from './layer.js';
import { type ArmPoses, addTo, type Carriage, poseArms } from './posture.js';

interface TalkingPose {
  readonly arms: ArmPoses;
  readonly hands: 'far' | 'near' | 'both';
  readonly carriage: Partial<Carriage>;
}

const offering = { angle: 0.95, extension: 0.7, wrist: -0.2, grip: 0.1 };
const opening = { angle: -0.48, extension: 0.82, bend: -0.75, wrist: -0.25, grip: 0.1, thumb: -1 };

const PLAIN: readonly TalkingPose[] = [
  { hands: 'far', arms: { far: offering, near: opening }, carriage: { lean: 0.03, tilt: -0.04 } },
  {
    hands: 'near',
    arms: { far: offering, near: { ...offering, angle: 0.72, extension: 0.66 } },
    carriage: { tilt: 0.05 },
  },
  {
    hands: 'far',
    arms: { far: { ...offering, angle: 1.2, extension: 0.56, wrist: 0 }, near: opening },
    carriage: { lean: -0.015 },
  },
];
const ASKING: TalkingPose = {
  hands: 'both',
  arms: { far: offering, near: opening },
  carriage: { tilt: 0.09, brow: 0.45, shrug: 0.35 },
};
const EXCLAIMING: TalkingPose = {
  hands: 'both',
  arms: {
    far: { ...offering, angle: 1.35, extension: 0.74, wrist: 0 },
    near: { ...offering, angle: 0.8, extension: 0.6 },
  },
  carriage: { lean: -0.03, brow: 0.35, shrug: 0.25 },
};
const wagging = { angle: 1.25, extension: 0.6, wrist: 0.1, grip: 1, point: 1 };
const SCOLDING: ArmPoses = { far: wagging, near: wagging };

/** Seconds. */
const CHANGE = 0.34;
const SHORTEST_PHRASE = 0.55;
const LONGEST_PHRASE = 3;
const BEAT = 0.42;

/** The head, brows and hands of a speaker: a pose for each phrase, and a beat on each stress. */
export function talking(words: readonly SpokenWord[], start: number, fps: number, seed: number, far: Side): Layer[] {
  const random = new Random(seed, start);
  const at = (seconds: number) => start + seconds * fps;
  let choice = random.whole(0, PLAIN.length - 1);
  let last: TalkingPose | undefined;
  return phrasesOf(words).flatMap((phrase): Layer[] => {
    const [from, to] = [phrase[0]?.start ?? 0, phrase.at(-1)?.end ?? 0];
    const ending = phrase.at(-1)?.text ?? '';
    const marked = /[?？؟]/.test(ending) ? ASKING : /[!！]/.test(ending) ? EXCLAIMING : undefined;
    const pose = marked && marked !== last ? marked : (PLAIN[choice++ % PLAIN.length] as TalkingPose);
    last = pose;
    const stressed = phrase.filter(({ stress }) => stress >= 0.5);
    const beatAt = (frame: number) =>
      Math.min(
        1,
        stressed.reduce(
          (sum, word) => sum + word.stress * hump(at(word.start - 0.1), at(word.start - 0.1 + BEAT), frame),
          0,
        ),
      );
    const side: Side = (pose.hands === 'far') === (far === 'left') ? 'left' : 'right';
    const sides: Side[] = pose.hands === 'both' ? ['left', 'right'] : [side];
    const timing = {
      start: Math.max(start, at(from - 0.2)),
      end: at(to + 0.65),
      fadeIn: CHANGE * fps,
      fadeOut: 0.5 * fps,
    };
    return [
      {
        ...timing,
        rank: 'speech',
        apply(posture, weight, instant) {
          const beat = beatAt(instant.frame) * weight;
          // The mood is in the posture already. Who is cross wags a finger, and who is low hardly lifts a hand.
          const [anger, gloom] = [clamp(-1.3 * posture.slant, 0, 1), clamp(posture.slant - 0.3, 0, 0.7)];
          poseArms(posture, instant, pose.arms, weight * (1 - anger) * (1 - gloom), sides);
          poseArms(posture, instant, SCOLDING, weight * anger, [far]);
          if (!sides.includes(far)) posture.arms[far].angle *= 1 - 0.17 * beat * anger;
          for (const one of sides) posture.arms[one].angle *= 1 - 0.17 * beat;
          addTo(posture, pose.carriage, weight);
          posture.lean += 0.014 * beat;
        },
      },
      {
        ...timing,
        rank: 'face',
        apply: (posture, weight, { frame }) => addTo(posture, { nod: 0.1, brow: 0.3 }, beatAt(frame) * weight),
      },
    ];
  });
}

/** Words in runs that end at punctuation, and are long enough for a pose to show. */
function phrasesOf(words: readonly SpokenWord[]): SpokenWord[][] {
  const phrases: SpokenWord[][] = [[]];
  for (const word of words) {
    const phrase = phrases.at(-1) as SpokenWord[];
    phrase.push(word);
    const seconds = word.end - (phrase[0]?.start ?? 0);
    if (seconds > (/\p{P}$/u.test(word.text) ? SHORTEST_PHRASE : LONGEST_PHRASE)) phrases.push([]);
  }
  return phrases.filter((phrase) => phrase.length > 0);
}
