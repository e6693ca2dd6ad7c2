import {
  AGES,
  BEARDS,
  BOTTOMS,
  BUILDS,
  CLOTH,
  HAIR_COLORS,
  HAIRSTYLES,
  HATS,
  PATTERNS,
  type Person,
  physiqueOf,
  SKINS,
  TOPS,
  traitsOf,
} from '../../people/index.js';
import {
  colorValue,
  didYouMean,
  flagValue,
  looseName,
  nearestName,
  oneOf,
  seedValue,
  type Values,
  type ValueType,
} from '../../schema/index.js';

/** One of a palette's words, or else any CSS colour. */
function paletteValue(palette: Readonly<Record<string, string>>): ValueType<string> {
  const colors = new Map(Object.entries(palette));
  return {
    expected: `one of ${[...colors.keys()].join(', ')}, or a CSS colour`,
    parse: (text, fps) =>
      colors.get(text.toLowerCase().replace('gray', 'grey').replace('blonde', 'blond')) ??
      colorValue.parse(text, fps)?.slice(0, 7),
  };
}

const clothValue = paletteValue(CLOTH);

/** A style, a colour, or a colour and then a style. */
function styled<const Style extends string>(
  styles: readonly Style[],
  colors = clothValue,
): ValueType<{ style?: Style; color?: string }> {
  const styleValue = oneOf(styles);
  return {
    expected: `one of ${styles.join(', ')}; a colour; or both, such as "red ${styles.at(-1)}"`,
    parse(text, fps) {
      const [, first = '', last = ''] = /^(?:(.*\S)\s+)?(\S*)$/s.exec(text) ?? [];
      const style = styleValue.parse(last, fps);
      const color = colors.parse(style === undefined ? text : first, fps);
      if (style === undefined) return color === undefined ? undefined : { color };
      return first === '' ? { style } : color === undefined ? undefined : { style, color };
    },
    cause(text) {
      const last = text.split(/\s+/).at(-1) ?? '';
      return styleValue.parse(last, 0) === undefined && nearestName(last, styles)
        ? didYouMean(last, styles).slice(2)
        : undefined;
    },
  };
}

/** What an actor with `rig="person"` takes. Each overrides what the seed chose. */
export const PERSON_ATTRIBUTES = {
  seed: { type: seedValue, doc: "Names one person for good. By default it comes from the actor's name." },
  age: { type: oneOf(AGES), doc: "A person's. A child is about 200 px tall, and an adult 300." },
  build: { type: oneOf(BUILDS), doc: "A person's." },
  skin: { type: paletteValue(SKINS), doc: "A person's." },
  hair: { type: styled(HAIRSTYLES, paletteValue(HAIR_COLORS)), doc: "A person's." },
  'hair-color': { type: paletteValue(HAIR_COLORS), doc: "Of a person's hair, brows and beard." },
  beard: { type: oneOf(BEARDS), doc: "A person's." },
  top: { type: styled(TOPS), doc: 'What a person wears. A dress takes the place of `bottom`.' },
  pattern: { type: oneOf(PATTERNS), doc: "On a person's top." },
  bottom: { type: styled(BOTTOMS), doc: 'What a person wears.' },
  hat: { type: styled(HATS), doc: 'What a person wears.' },
  shoes: { type: clothValue, doc: "The colour of a person's shoes." },
  glasses: { type: flagValue, doc: 'Whether a person wears them.' },
} as const;

/** A seed for an actor that has none, so that two such actors differ. */
export const seedOfName = (name: string): number =>
  [...looseName(name)].reduce((hash, letter) => (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) >>> 0, 7) %
  100_000;

export function personOf(values: Values<typeof PERSON_ATTRIBUTES>, name: string): Person {
  const { age, build, skin, hair, beard, top, pattern, bottom, hat, shoes, glasses } = values;
  const traits = traitsOf(values.seed ?? seedOfName(name), {
    age,
    build,
    skin,
    hair: hair?.style,
    hairColor: values['hair-color'] ?? hair?.color,
    beard,
    top: top?.style,
    topColor: top?.color,
    pattern,
    bottom: bottom?.style,
    bottomColor: bottom?.color,
    hat: hat?.style,
    hatColor: hat?.color,
    shoeColor: shoes,
    glasses,
  });
  return { traits, physique: physiqueOf(traits) };
}
