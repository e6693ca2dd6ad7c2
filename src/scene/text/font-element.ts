import { pastLimit } from '../../document/index.js';
import {
  childrenNamed,
  defineElement,
  didYouMean,
  type Element,
  fileValue,
  numberIn,
  type ParseContext,
  type Problems,
  placeOf,
  quote,
  readElement,
  someText,
  type Values,
} from '../../schema/index.js';
import { type Face, type FaceChoice, findFace } from '../../text/index.js';
import type { Fonts } from '../library/fonts.js';

/** In one scene. A character that none of them has is looked for in each. */
const MOST_FONTS = 256;

/** The attributes that pick one font out of a file. */
export const FACE_CHOICE = {
  face: {
    type: someText("a font's name, or its number counted from 0"),
    doc: 'Which font of a collection (`.ttc`), such as `Noto Sans CJK KR`. By default, the first.',
  },
  weight: {
    type: numberIn(1, 1000),
    doc: "Of a variable font: 400 is regular, and 700 bold. By default, the font's own.",
  },
} as const;

export const FONT = defineElement({
  doc: 'A font for the characters that the font of some text lacks. Fonts are tried in order.',
  attributes: {
    src: {
      type: fileValue('a path relative to this file'),
      required: true,
      doc: 'A TrueType, OpenType, WOFF or WOFF2 file, or a collection. It may be a colour font.',
    },
    ...FACE_CHOICE,
  },
});

/** Adds each `<font>` of a root to the scene's fallback fonts. */
export function declareFonts(root: Element, fonts: Fonts, context: ParseContext): void {
  const elements = childrenNamed(root, 'font');
  const extra = elements[MOST_FONTS];
  if (extra) throw pastLimit(extra, 'the scene has more fonts', MOST_FONTS);
  for (const element of elements) {
    const values = readElement(element, FONT, context);
    if (!values) continue;
    const reference = { name: values.src, place: placeOf(element, 'src') };
    fonts.declare(reference, (faces) => chooseFace(element, values, faces, context.problems));
  }
}

/** What an element's `face` and `weight` pick from a file's faces. Whichever it leaves out is as in `inherited`. */
export function chooseFace(
  element: Element,
  values: Values<typeof FACE_CHOICE>,
  faces: readonly Face[],
  problems: Problems,
  inherited: FaceChoice = {},
): FaceChoice {
  const face = values.face === undefined ? (inherited.face ?? 0) : findFace(faces, values.face);
  if (face < 0) {
    const known = faces.map(({ names }, index) => names.at(-1) ?? String(index));
    const advice = didYouMean(values.face ?? '', known) || `; it has ${known.map(quote).join(', ')}`;
    problems.error(placeOf(element, 'face'), 'bad-font', `the font has no face ${quote(values.face ?? '')}${advice}`);
    return {};
  }
  const { weight = inherited.weight } = values;
  const range = faces[face]?.weights;
  const warn = (message: string) => problems.warn(placeOf(element, 'weight'), 'no-effect', message);
  if (weight !== undefined && !range) {
    warn('the font is not a variable font with a weight axis, so "weight" is ignored; use a file of that weight');
  } else if (weight !== undefined && range && (weight < range.minValue || weight > range.maxValue)) {
    warn(`the font's weights run from ${range.minValue} to ${range.maxValue}, so the nearest to ${weight} is used`);
  }
  return { face, weight: range && weight };
}
