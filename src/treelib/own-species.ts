import { fadedColor, mixColors, type Sprite, withTint } from '../drawing/index.js';
import type { Size } from '../geometry/index.js';
import { colorValue } from '../schema/index.js';
import type { FruitArt } from './fruit.js';
import { faultsOf, type Grammar, type GrammarRule, MOST_GENERATIONS } from './grammar/grammar.js';
import { GrammarPlant } from './grammar/plant.js';
import { type LeafArt, leafArt } from './leaves/leaf-art.js';
import { rampOf } from './leaves/palette.js';
import { AMBER, GOLD } from './leaves/ramps.js';
import { type Bark, type Blossom, centred, type Look, type Range, standing } from './look.js';
import type { Habit } from './orchard/habit.js';
import { refusal } from './refusal.js';
import { hasHabit, SPECIES_NAMES, type Species, STOCK, speciesOf } from './species.js';

/** An image by the name that your painter knows it by. Only the shape of its size matters. */
export interface Picture extends Size {
  readonly image: string;
}

/** A species of your own. What it leaves out is as in the stock species that it is `from`. Colours are CSS colours. */
export interface SpeciesOptions {
  readonly name: string;
  /** `apple` by default. */
  readonly from?: string | undefined;
  /** A stock species whose way of growing it takes. */
  readonly habit?: string | undefined;
  /** Multiplies the crown's width: from 0.6 to 1.4. */
  readonly spread?: number | undefined;
  /** How many fruit it bears, if its crown has room: from 0 to 60. */
  readonly crop?: number | undefined;
  readonly evergreen?: boolean | undefined;
  /** A leaf points up, and a fruit hangs from the middle of its top edge. */
  readonly leaf?: Picture | undefined;
  readonly blossom?: Picture | undefined;
  readonly fruit?: Picture | undefined;
  readonly leafColor?: string | undefined;
  readonly autumnColor?: string | undefined;
  readonly blossomColor?: string | undefined;
  readonly fruitColor?: string | undefined;
  readonly barkColor?: string | undefined;
  /** With an axiom it grows by a Lindenmayer grammar, in place of a habit. */
  readonly axiom?: string | undefined;
  readonly rules?: readonly GrammarRule[] | undefined;
  /** Radians; 25 degrees by default. */
  readonly angle?: number | undefined;
  /** 4 by default. */
  readonly generations?: number | undefined;
}

export const SPREADS: Range = [0.6, 1.4];
export const MOST_CROP = 60;
const GRAMMAR_DEFAULTS = { angle: (25 * Math.PI) / 180, generations: 4 } as const;
export const HABIT_NAMES = SPECIES_NAMES.filter((name) => hasHabit(STOCK[name]));

/** Pixels: the longer side of each of a user's pictures. */
const SIDES = { blade: 26, leaf: 30, blossom: 30, fruit: 36 };
/** How strongly a colour is washed over a picture that has colours of its own. */
const WASH = 0.72;
const UNRIPE = '#a9c85ac8';

export function stockNamed(option: string, name: string, names: readonly string[] = SPECIES_NAMES): Habit | Look {
  const known = SPECIES_NAMES.find((one) => one === name && names.includes(one));
  if (known === undefined) throw refusal(option, name, `one of ${names.join(', ')}`);
  return STOCK[known];
}

export const grammarOf = ({ axiom = '', rules = [], angle, generations }: SpeciesOptions): Grammar => ({
  axiom,
  rules,
  angle: angle ?? GRAMMAR_DEFAULTS.angle,
  generations: generations ?? GRAMMAR_DEFAULTS.generations,
});

export function ownSpecies(options: SpeciesOptions): Species {
  const { name, from = 'apple', spread = 1, crop } = options;
  const base = stockNamed('from', from);
  const shape = options.habit === undefined ? base : stockNamed('habit', options.habit, HABIT_NAMES);
  const look: Look = {
    bark: barkOf(base.bark, colorIn(options, 'barkColor')),
    leaves: leavesOf(base.leaves, shape.leaves, options),
    blossom: blossomOf(base.blossom, options),
    fruit: fruitOf(base.fruit, options),
    drop: base.drop,
  };
  if (options.axiom !== undefined) {
    const grammar = checked(grammarOf(options));
    return { name, plant: (seed) => new GrammarPlant(grammar, look, seed) };
  }
  if (options.rules?.length) throw refusal('axiom', undefined, 'given, since there are rules');
  if (!hasHabit(shape)) return speciesOf(name, look);
  checkWithin('spread', spread, SPREADS);
  if (crop !== undefined) checkWithin('crop', crop, [0, MOST_CROP], true);
  const [narrowest, widest] = shape.crown.halfWidth;
  return speciesOf(name, {
    ...shape,
    ...look,
    crown: { ...shape.crown, halfWidth: [narrowest * spread, widest * spread] },
    crop: crop === undefined ? (hasHabit(base) ? base : shape).crop : [crop, crop],
  });
}

function checkWithin(option: string, value: number, [low, high]: Range, isWhole = false): void {
  if (typeof value === 'number' && value >= low && value <= high && (!isWhole || Number.isInteger(value))) return;
  throw refusal(option, value, `a ${isWhole ? 'whole ' : ''}number from ${low} to ${high}`);
}

function checked(grammar: Grammar): Grammar {
  checkWithin('generations', grammar.generations, [0, MOST_GENERATIONS], true);
  if (!Number.isFinite(grammar.angle)) throw refusal('angle', grammar.angle, 'a number of radians');
  for (const { chance = 0 } of grammar.rules) checkWithin('chance', chance, [0, 1]);
  const [fault] = faultsOf(grammar);
  if (fault) throw new RangeError(fault.message);
  return grammar;
}

function colorIn(options: SpeciesOptions, option: `${'leaf' | 'autumn' | 'blossom' | 'fruit' | 'bark'}Color`) {
  const text = options[option];
  if (text === undefined) return undefined;
  const color = colorValue.parse(String(text), 0);
  if (color === undefined) throw refusal(option, text, 'a CSS colour');
  return color.slice(0, '#rrggbb'.length);
}

/** The arguments for a sprite of a picture whose longer side is `side` pixels. */
function fitted(option: string, { image, width, height }: Picture, side: number): [string, number, number] {
  if (!(width > 0 && height > 0)) throw refusal(`the size of ${option}`, `${width}x${height}`, 'above 0 each way');
  const scale = side / Math.max(width, height);
  return [image, width * scale, height * scale];
}

const washed = (sprite: Sprite, color: string | undefined): Sprite =>
  color === undefined ? sprite : withTint(sprite, fadedColor(color, WASH));

function barkOf(bark: Bark, color: string | undefined): Bark {
  if (color === undefined) return bark;
  const [shade, light] = [mixColors(color, '#20141c', 0.28), mixColors(color, '#ffe9c8', 0.18)];
  return { shade, body: color, light, ...(bark.dashes && { dashes: bark.dashes }) };
}

/** The leaves of one species, in the clusters of another. */
function leavesOf(art: LeafArt, { spec: { tuft, sprig, fringe } }: LeafArt, options: SpeciesOptions): LeafArt {
  const { spec } = art;
  const { leaf, evergreen = spec.colors.autumn.length === 0 && options.autumnColor === undefined } = options;
  const [summer, turned] = [colorIn(options, 'leafColor'), colorIn(options, 'autumnColor')];
  const usual = spec.colors.autumn.length > 0 ? spec.colors.autumn : [GOLD, AMBER];
  const autumn =
    turned === undefined ? usual : [rampOf(mixColors(turned, GOLD[1], 0.3)), rampOf(turned), rampOf(turned)];
  const loose = leaf !== undefined || tuft !== spec.tuft || sprig !== spec.sprig;
  return leafArt({
    name: spec.name,
    tuft,
    sprig,
    fringe,
    loose,
    painted: loose || summer !== undefined ? undefined : spec.painted,
    colors: { summer: summer === undefined ? spec.colors.summer : rampOf(summer), autumn: evergreen ? [] : autumn },
    leaf: washed(leaf ? standing(...fitted('leaf', leaf, SIDES.leaf)) : spec.leaf, summer),
    blade: leaf && washed(centred(...fitted('leaf', leaf, SIDES.blade)), summer),
  });
}

function blossomOf(blossom: Blossom, options: SpeciesOptions): Blossom {
  const color = colorIn(options, 'blossomColor');
  const picture = options.blossom && centred(...fitted('blossom', options.blossom, SIDES.blossom));
  const own = picture ? { sprite: picture, shade: blossom.shade, share: 0.8, petal: blossom.petal } : blossom;
  const { sprite, cloud, petal }: Blossom = own;
  return {
    ...own,
    sprite: washed(sprite, color),
    cloud: cloud && washed(cloud, color),
    petal: petal && washed(petal, color),
  };
}

function fruitOf(art: FruitArt, options: SpeciesOptions): FruitArt {
  const color = colorIn(options, 'fruitColor');
  if (!options.fruit) return { ...art, ripe: washed(art.ripe, color) };
  const sprite = centred(...fitted('fruit', options.fruit, SIDES.fruit));
  return { ripe: washed(sprite, color), unripe: withTint(sprite, UNRIPE), stalk: sprite.pivotY };
}
