import { create } from 'fontkit';
import { quote } from '../../schema/index.js';
import { bytesOfDataUrl } from '../data-url.js';
import type { ImageWarning } from '../image-file.js';
import type { SvgDocument } from './document.js';

interface Face {
  /** As resvg knows it. */
  readonly family: string;
  /** What a `font-family` may call it, in the form that `fold` gives. */
  readonly names: readonly string[];
  readonly bytes: Uint8Array;
  has(codePoint: number): boolean;
}

/** The families that the bundled font is a fair choice for. */
const ANY_SANS = new Set(['', 'sansserif', 'sans', 'systemui']);

const fold = (name: string) => name.replace(/["'\s-]/g, '').toLowerCase();

const FACES = new WeakMap<Uint8Array, Face[]>();

function facesIn(bytes: Uint8Array): Face[] {
  const known = FACES.get(bytes);
  if (known) return known;
  const file = create(bytes);
  const faces = ('fonts' in file ? file.fonts : [file]).map((font) => {
    const family = font.getName('preferredFamily', 'en') ?? font.familyName ?? '';
    // Illustrator names a font by its PostScript name.
    const names = [family, font.familyName, font.fullName, font.postscriptName].map((name) => fold(name ?? ''));
    return { family, names, bytes, has: (codePoint: number) => font.hasGlyphForCodePoint(codePoint) };
  });
  FACES.set(bytes, faces);
  return faces;
}

/** The fonts for an SVG's text: those that it embeds, and then the scene's. The machine's are never used. */
export class SvgFonts {
  readonly #faces: readonly Face[];
  readonly #default: Face | undefined;

  /** The first of `sceneFonts` is for text whose family none of them has. */
  constructor({ fontFaces }: SvgDocument, sceneFonts: readonly Uint8Array[]) {
    const embedded = fontFaces.flatMap((declarations) => {
      const declared = (name: string) => declarations.find(({ property }) => property === name)?.value ?? '';
      const url = /url\(\s*["']?(data:[^"')]*)/.exec(declared('src'))?.[1];
      try {
        const faces = url ? facesIn(bytesOfDataUrl(url)) : [];
        return faces.map((face) => ({ ...face, names: [fold(declared('font-family'))] }));
      } catch {
        // Its text is then warned of, as for any font that is missing.
        return [];
      }
    });
    const scenes = sceneFonts.flatMap(facesIn);
    this.#faces = [...embedded, ...scenes];
    this.#default = scenes[0];
  }

  get files(): Uint8Array[] {
    return [...new Set([this.#default ?? [], this.#faces].flat().map(({ bytes }) => bytes))];
  }

  /** The family that draws text whose `font-family` is `list`. */
  familyFor(list: string): string {
    return (this.#find(list) ?? this.#default)?.family ?? '';
  }

  warningsFor(texts: SvgDocument['texts']): ImageWarning[] {
    const warnings: ImageWarning[] = [];
    const absent = [...texts.keys()].filter((list) => !this.#find(list)).map((list) => list.split(',')[0] ?? '');
    const names = [
      ...new Set(absent.filter((name) => !ANY_SANS.has(fold(name))).map((name) => name.replace(/["']/g, ''))),
    ];
    if (names.length > 0) {
      const cause = `has text in ${names.slice(0, 3).map(quote).join(', ')}, which is drawn in the bundled font; declare that font with <font src="…"/>, or convert the text to outlines`;
      warnings.push({ code: 'system-font', cause });
    }
    const letters = new Set([...texts.values()].join('').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, ''));
    const missing = [...letters].filter((letter) => !this.#faces.some((face) => face.has(letter.codePointAt(0) ?? 0)));
    if (missing.length > 0) {
      const cause = `has text with ${quote(missing.join(''))}, which no font of the scene has; declare one with <font src="…"/>`;
      warnings.push({ code: 'missing-glyph', cause });
    }
    return warnings;
  }

  #find(list: string): Face | undefined {
    const wanted = list.split(',').map(fold).filter(Boolean);
    return wanted.flatMap((name) => this.#faces.filter(({ names }) => names.includes(name)))[0];
  }
}
