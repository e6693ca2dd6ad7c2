// A seed names one person for good: the tables here, their order and the streams that choose from them never change.
// A new style can be added to a list of words, but not to a table of chances.

import { Random } from '../geometry/index.js';

export const AGES = ['child', 'adult', 'elder'] as const;
export const BUILDS = ['slim', 'average', 'sturdy', 'round'] as const;
// biome-ignore format: short styles, and then long ones
export const HAIRSTYLES = [
  'short', 'crop', 'tousled', 'quiff', 'curly', 'afro', 'bald',
  'bob', 'long', 'wavy', 'ponytail', 'bun', 'pigtails', 'puffs', 'braids',
] as const;
export const TOPS = ['t-shirt', 'sweater', 'shirt', 'hoodie', 'cardigan', 'jacket', 'vest', 'coat', 'dress'] as const;
export const BOTTOMS = ['trousers', 'shorts', 'skirt', 'dungarees'] as const;
export const HATS = ['none', 'cap', 'beanie', 'sunhat', 'beret', 'headband', 'headscarf'] as const;
export const PATTERNS = ['plain', 'stripes', 'band', 'dots'] as const;
export const BEARDS = ['none', 'moustache', 'full'] as const;

export const SKINS = {
  pale: '#f8d5bd',
  fair: '#f4c7a3',
  light: '#efbd94',
  olive: '#dfab7c',
  tan: '#cf9462',
  brown: '#b4764a',
  dark: '#955c3a',
  deep: '#79492f',
};

export const HAIR_COLORS = {
  black: '#2c2228',
  dark: '#46302a',
  brown: '#70452c',
  auburn: '#9a4526',
  red: '#d4692e',
  blond: '#cf9430',
  grey: '#a8a6ad',
  white: '#ece7e2',
};

export const CLOTH = {
  red: '#d94a38',
  orange: '#ee8a3c',
  yellow: '#f4bf45',
  green: '#4c9463',
  teal: '#2c9597',
  blue: '#4a88c7',
  navy: '#35496f',
  purple: '#86599f',
  pink: '#ee8f9c',
  brown: '#86573b',
  tan: '#d2a873',
  grey: '#7f8794',
  white: '#fbf3e4',
  black: '#3a3441',
};

type Cloth = keyof typeof CLOTH;

/** Colours that go together: of a top, a bottom, an accent such as a hat, and shoes. */
// biome-ignore format: a row for each outfit
const OUTFITS: readonly (readonly [Cloth, Cloth, Cloth, Cloth])[] = [
  ['red', 'navy', 'yellow', 'brown'], ['red', 'tan', 'teal', 'navy'], ['pink', 'navy', 'yellow', 'red'],
  ['orange', 'teal', 'navy', 'brown'], ['orange', 'navy', 'teal', 'red'], ['yellow', 'blue', 'red', 'red'],
  ['yellow', 'brown', 'teal', 'black'], ['teal', 'brown', 'yellow', 'black'], ['green', 'brown', 'orange', 'black'],
  ['green', 'tan', 'red', 'brown'], ['teal', 'navy', 'orange', 'orange'], ['teal', 'tan', 'pink', 'brown'],
  ['blue', 'black', 'yellow', 'red'], ['blue', 'tan', 'red', 'brown'], ['navy', 'orange', 'red', 'brown'],
  ['purple', 'navy', 'yellow', 'yellow'], ['purple', 'grey', 'pink', 'black'], ['pink', 'teal', 'purple', 'brown'],
];

/** Everything that sets one person apart. Colours are `#rrggbb`. */
export interface Traits {
  readonly age: (typeof AGES)[number];
  readonly build: (typeof BUILDS)[number];
  readonly skin: string;
  readonly hair: (typeof HAIRSTYLES)[number];
  readonly hairColor: string;
  readonly beard: (typeof BEARDS)[number];
  readonly top: (typeof TOPS)[number];
  readonly topColor: string;
  readonly pattern: (typeof PATTERNS)[number];
  readonly bottom: (typeof BOTTOMS)[number];
  readonly bottomColor: string;
  readonly hat: (typeof HATS)[number];
  readonly hatColor: string;
  readonly shoeColor: string;
  readonly accent: string;
  readonly glasses: boolean;
  readonly freckles: boolean;
  readonly lashes: boolean;
  readonly eyeColor: string;
  /** The side of the parting. */
  readonly parting: 1 | -1;
  /** Each from -1 to 1. */
  readonly height: number;
  readonly jaw: number;
  readonly nose: number;
  readonly eyes: number;
  readonly brows: number;
}

export type Choices = { readonly [Name in keyof Traits]?: Traits[Name] | undefined };

type Chances<Word extends string> = Partial<Record<Word, number>>;

function pick<Word extends string>(chances: Chances<Word>, share: number): Word {
  const entries = Object.entries(chances) as [Word, number][];
  let left = share * entries.reduce((sum, [, chance]) => sum + chance, 0);
  for (const [word, chance] of entries) {
    left -= chance;
    if (left < 0) return word;
  }
  return (entries.at(-1) as [Word, number])[0];
}

/** The person of a seed, but for what has been chosen. Each trait has a stream of its own, so a choice changes little else. */
export function traitsOf(seed: number, chosen: Choices = {}): Traits {
  const real = (stream: number) => new Random(seed, stream).real();
  const signed = (stream: number) => 2 * real(stream) - 1;
  /** A step that is no simple fraction puts neighbouring seeds far apart, and covers the range evenly. */
  const spread = (step: number, first: number) => (first + seed * step) % 1;
  const age = chosen.age ?? pick({ child: 36, adult: 44, elder: 20 }, spread(0.41421356, 0.32));
  const [isChild, isElder] = [age === 'child', age === 'elder'];
  const isFeminine = spread(0.54368901, 0.45) < 0.5;
  const tone = Math.floor(spread(0.61803399, 0.33) * 8);
  const isDark = tone >= 5;
  const [topColor, bottomColor, accent, shoeColor] = (
    OUTFITS[Math.floor(spread(0.30277564, 0.2) * OUTFITS.length)] ?? []
  ).map((name) => CLOTH[name]) as [string, string, string, string];
  const young = isChild ? 1 : 0;
  const hairstyles: Chances<Traits['hair']> = isFeminine
    ? {
        bob: 3,
        long: isElder ? 0.5 : 3,
        wavy: 2.5,
        ponytail: isElder ? 0 : 3,
        bun: isElder ? 6 : 2,
        pigtails: 3 * young,
        puffs: isDark ? 5 * young : 0,
        braids: isChild ? 2.5 : isDark ? 0 : 1.5,
        afro: isDark ? 2.5 : 0,
        curly: isElder ? 3 : 0.5,
      }
    : {
        short: isDark ? 1 : 4,
        crop: tone < 2 ? 0 : 2,
        tousled: isDark ? 0.5 : 3,
        quiff: isDark ? 0.5 : 2,
        curly: isDark ? 4 : 1.5,
        afro: isDark && !isElder ? 2 : 0,
        bald: isElder ? 9 : 0.6 - 0.6 * young,
      };
  const hair = chosen.hair ?? pick(hairstyles, spread(0.75487767, 0.1));
  const hairColors: Chances<keyof typeof HAIR_COLORS> = isElder
    ? { grey: 1, white: 1.2 }
    : tone >= 3
      ? { black: 3, dark: 2.5, brown: isDark ? 0 : 1.5, auburn: isDark ? 0 : 0.5 }
      : { black: 1.6, dark: 1, brown: 1.6, auburn: 1, red: 1.4, blond: isFeminine || isChild ? 2 : 0 };
  const hasBigHair = ['afro', 'bun', 'puffs', 'quiff'].includes(hair);
  const hats: Chances<Traits['hat']> = {
    none: 17,
    cap: isElder ? 0 : 2.2,
    beanie: 1.5,
    sunhat: 1.2,
    beret: isChild ? 0 : 1,
    headband: isFeminine ? 2 : 0,
    headscarf: isFeminine && !isChild ? 3.5 : 0,
  };
  const hat = chosen.hat ?? (hasBigHair || chosen.hair ? 'none' : pick(hats, spread(0.6823278, 0.35)));
  // Who wears a headscarf is given long sleeves and trousers to go with it.
  const bare = hat === 'headscarf' ? 0 : 1;
  const top =
    chosen.top ??
    pick<Traits['top']>(
      {
        't-shirt': isElder ? 0 : 3 * bare,
        sweater: 3,
        shirt: isChild ? 0.5 : 2,
        hoodie: isElder ? 0 : 1 + young,
        cardigan: isElder ? 3 : 1,
        jacket: 1.5,
        vest: isChild ? 0 : 1.2,
        coat: 1,
        dress: isFeminine && !chosen.bottom ? 4 * bare : 0,
      },
      spread(0.56984029, 0.7),
    );
  const isSimple = top === 't-shirt' || top === 'sweater' || top === 'shirt';
  const bottom =
    chosen.bottom ??
    pick(
      {
        trousers: 5,
        shorts: (isChild ? 3 : isElder ? 0 : 0.5) * bare,
        skirt: isFeminine ? 4 * bare : 0,
        dungarees: isSimple && !chosen.top ? 1.2 + 2 * young : 0,
      },
      real(5),
    );
  const hairColor = chosen.hairColor ?? HAIR_COLORS[pick(hairColors, real(2))];
  const looksBare =
    bottomColor === (isDark ? CLOTH.brown : CLOTH.tan) || (bottom === 'dungarees' && bottomColor === CLOTH.tan);
  return {
    age,
    build: chosen.build ?? pick({ slim: 2, average: 4, sturdy: isFeminine ? 1 : 2.5, round: 2 }, real(1)),
    skin: chosen.skin ?? (Object.values(SKINS)[tone] as string),
    hair,
    hairColor,
    beard:
      chosen.beard ??
      (isFeminine || isChild || top === 'dress'
        ? 'none'
        : pick({ none: isElder ? 3 : 6, moustache: isElder ? 3 : 1, full: 3 }, real(3))),
    top,
    topColor:
      chosen.topColor ?? (hairColor === HAIR_COLORS.blond && topColor === CLOTH.yellow ? CLOTH.purple : topColor),
    pattern:
      chosen.pattern ??
      (top === 'dress'
        ? pick({ plain: 1, dots: topColor === CLOTH.pink && !isChild ? 0 : 1.2 }, real(4))
        : isSimple && top !== 'shirt'
          ? pick({ plain: 1, stripes: 1.2, band: 1 }, real(4))
          : 'plain'),
    bottom,
    bottomColor:
      chosen.bottomColor ?? (looksBare ? (isDark || topColor === CLOTH.blue ? CLOTH.grey : CLOTH.blue) : bottomColor),
    hat,
    hatColor: chosen.hatColor ?? accent,
    shoeColor: chosen.shoeColor ?? shoeColor,
    accent,
    glasses: chosen.glasses ?? real(7) < (isElder ? 0.42 : 0.16),
    freckles: !isElder && real(8) < 0.2,
    lashes: isFeminine,
    eyeColor: pick({ '#4a2c1e': 3, '#6b4423': 2, '#3f6f9a': tone < 3 ? 2 : 0, '#4f7a4a': tone < 4 ? 1 : 0 }, real(9)),
    parting: real(10) < 0.5 ? -1 : 1,
    height: signed(11),
    jaw: signed(12) * 0.7 + (isFeminine ? -0.3 : 0.3),
    nose: signed(13) * 0.7 + (isFeminine ? -0.3 : 0.3),
    eyes: signed(14),
    brows: signed(15) * 0.5 + (isFeminine ? -0.5 : 0.5),
  };
}
