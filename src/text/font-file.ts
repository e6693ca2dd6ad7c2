import { create, type Font as FontkitFont, type Glyph } from 'fontkit';
import { looseName } from '../schema/index.js';
import { FontError, withFontErrors } from './font-error.js';

/** Which of the fonts in a file is meant. */
export interface FaceChoice {
  /** Its index in a collection; 0 by default. */
  readonly face?: number | undefined;
  /** A value on a variable font's `wght` axis; the font's own default by default. */
  readonly weight?: number | undefined;
}

/** One font of a file. */
export interface Face {
  /** Its PostScript name, its full name and its family's name, where it has them. */
  readonly names: readonly string[];
  /** The range of its `wght` axis, if it has one. */
  readonly weights: { readonly minValue: number; readonly maxValue: number } | undefined;
}

/** fontkit's font, with the members that its types leave out. The package is pinned to one version for their sake. */
interface Internals extends FontkitFont {
  directory: { tables: Record<string, { offset: number; length: number } | undefined> };
  fvar?: { axis: { axisTag: string; minValue: number; maxValue: number }[] };
  _getTableStream(tag: string): { buffer: Uint8Array; pos: number } | null;
}

/** A font that fontkit can shape, and the bytes of its colour tables, which fontkit reads only in part. */
export interface OpenFont {
  readonly shaper: FontkitFont;
  readonly colorTables: ReadonlyMap<string, DataView>;
}

export const DAMAGED = 'it is damaged or truncated';

const OUTLINE_TABLES = ['glyf', 'CFF ', 'CFF2'];
const COLOR_TABLES = ['COLR', 'CPAL', 'CBLC', 'CBDT', 'sbix', 'SVG '];
const EMOJI_SELECTOR = 0xfe0f;
const SIGNATURES = ['\0\x01\0\0', 'true', 'OTTO', 'ttcf', 'wOFF', 'wOF2'];

/** The fonts in a file: several in a collection, and otherwise one. */
export function facesOf(bytes: Uint8Array): Face[] {
  return withFontErrors(DAMAGED, () =>
    fontsIn(bytes).map(({ postscriptName, fullName, familyName, fvar }) => ({
      names: [postscriptName, fullName, familyName].filter((name) => typeof name === 'string'),
      // `variationAxes` throws for a font whose axes have lost their names in subsetting.
      weights: fvar?.axis.find(({ axisTag }) => axisTag === 'wght'),
    })),
  );
}

/** The index of the face that has a name, or a number counted from 0. -1 if there is none. */
export function findFace(faces: readonly Face[], name: string): number {
  if (/^\d+$/.test(name)) return Number(name) < faces.length ? Number(name) : -1;
  return faces.findIndex(({ names }) => names.some((known) => looseName(known) === looseName(name)));
}

export function openFont(bytes: Uint8Array, { face = 0, weight }: FaceChoice): OpenFont {
  const plain = fontsIn(bytes)[face];
  // Reading any table also unpacks a WOFF2 file, which `tableOf` relies on.
  if (!plain?.unitsPerEm) throw new FontError(DAMAGED);
  const font = (weight === undefined ? plain : plain.getVariation({ wght: weight })) as Internals;
  const { tables } = font.directory;
  const present = (tags: readonly string[]) => tags.filter((tag) => tables[tag]);
  const colorTables = new Map(present(COLOR_TABLES).map((tag) => [tag, tableOf(font, tag)]));
  // With these in sight, fontkit gives no outline for any glyph.
  delete tables.COLR;
  delete tables.sbix;
  if (present(OUTLINE_TABLES).length === 0) {
    if (colorTables.size === 0) throw new FontError('it has neither outlines nor colour pictures of its characters');
    font.getGlyph = blankGlyphs(font);
  }
  if (colorTables.size > 0 && font.hasGlyphForCodePoint(EMOJI_SELECTOR)) {
    // fontkit merges a selector into the glyph before it, but Twemoji's ligatures have it as a glyph of its own.
    font.glyphsForString = (text) => Array.from(text, (each) => font.glyphForCodePoint(each.codePointAt(0) ?? 0));
  }
  return { shaper: font, colorTables };
}

function fontsIn(bytes: Uint8Array): Internals[] {
  if (!SIGNATURES.includes(String.fromCharCode(...bytes.subarray(0, 4)))) {
    throw new FontError('it is not a TrueType, OpenType or WOFF font, or a collection of them');
  }
  const file = create(bytes);
  return ('fonts' in file ? file.fonts : [file]) as Internals[];
}

function tableOf(font: Internals, tag: string): DataView {
  const stream = font._getTableStream(tag);
  const length = font.directory.tables[tag]?.length ?? 0;
  if (!stream || stream.pos + length > stream.buffer.length) throw new FontError(DAMAGED);
  return new DataView(stream.buffer.buffer, stream.buffer.byteOffset + stream.pos, length);
}

/** fontkit has no glyphs for a font of bitmaps alone. These have all that its shaping and our tracing read. */
function blankGlyphs(font: Internals): FontkitFont['getGlyph'] {
  const metrics = tableOf(font, 'hmtx');
  const bbox = { minX: 0, minY: 0, maxX: 0, maxY: 0, width: 0, height: 0 };
  return (id, codePoints = []) => {
    const advanceWidth = metrics.getUint16(4 * Math.min(id, font.hhea.numberOfMetrics - 1));
    return { id, codePoints, advanceWidth, bbox, cbox: bbox, path: { commands: [] } } as unknown as Glyph;
  };
}
