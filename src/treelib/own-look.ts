import { fadedColor, mixColors, type Sprite, withTint } from '../drawing/index.js';
import { colorValue } from '../schema/index.js';
import type { FruitArt } from './fruit.js';
import { type LeafArt, leafArt } from './leaves/leaf-art.js';
import { rampOf } from './leaves/palette.js';
import { AMBER, GOLD } from './leaves/ramps.js';
import { type Bark, type Blossom, centred, type Look, standing } from './look.js';
import { refusal } from './refusal.js';
import type { SpeciesImage, SpeciesOptions } from './species-options.js';

/** Pixels: the longer side of each of a user's pictures. */
const SIDES = { blade: 26, leaf: 30, blossom: 30, fruit: 36 };

/** How strongly a colour is washed over a picture that has colours of its own. */
const WASH = 0.72;

const UNRIPE = '#a9c85ac8';

/** The look of `base` with a user's images and colours. Its leaves are in the clusters of `habit`. */
export const ownLook = (base: Look, habit: Look, options: SpeciesOptions): Look => ({
  bark: barkOf(base.bark, colorIn(options, 'barkColor')),
  leaves: leavesOf(base.leaves, habit.leaves, options),
  blossom: blossomOf(base.blossom, options),
  fruit: fruitOf(base.fruit, options),
  drop: base.drop,
});

function colorIn(options: SpeciesOptions, option: `${'leaf' | 'autumn' | 'blossom' | 'fruit' | 'bark'}Color`) {
  const text = options[option];
  if (text === undefined) return undefined;
  const color = colorValue.parse(String(text), 0);
  if (color === undefined) throw refusal(option, text, 'a CSS colour');
  return color.slice(0, '#rrggbb'.length);
}

/** The arguments for a sprite of a picture whose longer side is `side` pixels. */
function fitted(option: string, { image, width, height }: SpeciesImage, side: number): [string, number, number] {
  if (typeof image !== 'string')
    throw refusal(`the image of ${option}`, image, 'a name, as in { image, width, height }');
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
