// The words that artists use for the parts of a figure, and for the other drawings of a mouth, an eye or a hand.

/** From a table of meanings and their words, the meaning of each word. */
const byWord = <Meaning extends string>(table: Record<Meaning, string>): ReadonlyMap<string, Meaning> =>
  new Map(
    Object.entries<string>(table).flatMap(([meaning, words]) =>
      words.split(' ').map((word) => [word, meaning as Meaning]),
    ),
  );

/** The parts of the standard skeleton, without their sides. Each has its parent, and comes after it. */
export const PARENTS = {
  Hips: undefined,
  Body: 'Hips',
  Head: 'Body',
  Leg: 'Hips',
  Knee: 'Leg',
  Foot: 'Knee',
  Arm: 'Body',
  Elbow: 'Arm',
  Hand: 'Elbow',
  Mouth: 'Head',
  Eye: 'Head',
  Brow: 'Head',
} as const;

export type Kind = keyof typeof PARENTS;

export const BOTH_SIDES = ['Left', 'Right'] as const;
export type Side = (typeof BOTH_SIDES)[number];

export const LOWER_HALVES: Partial<Record<Kind, Kind>> = { Arm: 'Elbow', Leg: 'Knee' };

export const KINDS = Object.keys(PARENTS) as Kind[];
export const isPaired = (kind: Kind): boolean => !['Hips', 'Body', 'Head', 'Mouth'].includes(kind);

export const NOUNS = byWord<Kind>({
  Hips: 'hips hip pelvis waist',
  Body: 'body torso chest trunk belly neck spine',
  Head: 'head face skull',
  Leg: 'leg legs thigh upperleg upleg',
  Knee: 'knee shin calf lowerleg',
  Foot: 'foot feet shoe shoes boot boots ankle',
  Arm: 'arm arms upperarm shoulder bicep biceps wing wings',
  Elbow: 'elbow forearm lowerarm',
  Hand: 'hand hands wrist palm glove fist finger fingers thumb',
  Mouth: 'mouth mouths lips lip viseme visemes teeth tongue',
  Eye: 'eye eyes eyeball eyeballs pupil pupils iris eyelid eyelids lid lids lashes eyelashes blink',
  Brow: 'brow brows eyebrow eyebrows',
});

/** Nouns for both of a pair. */
export const PLURALS = /^(?!iris|biceps)\w+s$|^feet$/;
/** Nouns for something on a part, and not for the whole of it. */
export const DETAILS = /^(teeth|tongue|fingers?|thumb|pupils?|iris|(eye)?(lids?|lashes))$/;

/** A figure faces right, so its right side is the near one. */
export const SIDES = byWord<Side>({ Left: 'left l lf lft lt', Right: 'right r rt rgt' });
export const DEPTHS = byWord<Side>({ Left: 'far back rear behind', Right: 'near front' });

const MOODS = {
  glad: 'glad smile smiling happy grin laugh',
  sad: 'sad frown unhappy',
  cross: 'cross angry mad',
  amazed: 'amazed surprised surprise shocked gasp',
  worried: 'worried scared nervous afraid',
};

/** The swaps of a part by their words. A mouth's are the sounds that it makes. */
export const POSES: Partial<Record<Kind, ReadonlyMap<string, string>>> = {
  Mouth: byWord({
    A: 'mbp bmp pbm mb m p shut closed close',
    B: 'etc ee i d s t k th ch cdgknrsthyz',
    C: 'e eh uh half ajar small',
    D: 'ai a aa ah open opened wide talk talking',
    E: 'o oh r round',
    F: 'u oo w wq woo q pucker',
    G: 'fv f v',
    H: 'l',
    X: 'x rest neutral idle default normal',
    ...MOODS,
  }),
  Eye: byWord({ shut: 'shut closed close blink blinking asleep', open: 'open opened', ...MOODS }),
  Hand: byWord({
    open: 'open opened flat wave',
    grip: 'grip fist closed close shut hold holding grab',
    point: 'point pointing',
  }),
};

/** What hangs from a part whatever it overlaps. What belongs to the `ground` hangs from none. */
export const ACCESSORIES = byWord({
  Head: 'hair hat cap ear ears nose beard moustache mustache glasses fringe bangs ponytail pigtail pigtails braid cheek cheeks horn horns crown helmet',
  Hips: 'skirt tail shorts',
  ground: 'shadow ground floor background backdrop bg',
});
