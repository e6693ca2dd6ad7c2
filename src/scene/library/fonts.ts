import { BUNDLED_FONT, splitVariant } from '../../drawing/index.js';
import type { Reference } from '../../schema/index.js';
import { type Face, type FaceChoice, Font, facesOf } from '../../text/index.js';
import { type FontName, readFontName, writeFontName } from '../text/font-names.js';
import { Typesetter } from '../text/typesetter.js';
import type { AssetFiles } from './asset-files.js';

/** An editor reads a scene again at every step of a drag, and a font's tables would be a third of that work. */
const OPENED = new WeakMap<Uint8Array, Map<string, Font>>();
const FACES = new WeakMap<Uint8Array, readonly Face[]>();

function typefaceOf(bytes: Uint8Array, { face = 0, weight }: FaceChoice = {}): Font {
  const fonts = OPENED.get(bytes) ?? new Map<string, Font>();
  const key = `${face} ${weight}`;
  const font = fonts.get(key) ?? new Font(bytes, { face, weight });
  OPENED.set(bytes, fonts.set(key, font));
  return font;
}

/** Picks one of a file's faces. `declared` is what the file's first `<font>` picked, if it has one. */
type Chooser = (faces: readonly Face[], declared: FaceChoice | undefined) => FaceChoice;

/** The fonts of a scene, by their names in display trees. */
export class Fonts {
  readonly #files: AssetFiles;
  readonly #loaded = new Set<string>();
  readonly #fallbacks: FontName[] = [];
  readonly #typefaces = new Map<string, Font>();
  readonly #typesetters = new Map<string, Typesetter>();

  constructor(files: AssetFiles) {
    this.#files = files;
  }

  /** The bundled font, and then the file of each `<font>`, in order. */
  get files(): Uint8Array[] {
    const assets = new Set([BUNDLED_FONT, ...this.#fallbacks.map(({ asset }) => asset)]);
    return [...assets].map((asset) => this.#files.bytes(asset));
  }

  /** Whether an asset of a display tree is a font, and not an image. */
  has(name: string): boolean {
    return this.#isInFont(name) && readFontName(name).glyph === undefined;
  }

  typeface(name: string): Font {
    const known = this.#typefaces.get(name);
    if (known) return known;
    const { asset, face, weight } = readFontName(name);
    const font = typefaceOf(this.#files.bytes(asset), { face, weight });
    this.#typefaces.set(name, font);
    return font;
  }

  /** The PNG or SVG file of a colour glyph, if `name` names one. */
  glyphImage(name: string): Uint8Array | undefined {
    if (!this.#isInFont(name)) return undefined;
    const { asset, face, weight, glyph, color = 'black' } = readFontName(name);
    if (glyph === undefined) return undefined;
    return this.typeface(writeFontName({ asset, face, weight })).colorGlyph(glyph)?.file(color);
  }

  /** Sets text in a font. That falls back on the declared fonts, in order, and last on the bundled one. */
  typesetter(first: string = BUNDLED_FONT): Typesetter {
    const known = this.#typesetters.get(first);
    if (known) return known;
    const fallbacks = [...this.#fallbacks.map(writeFontName), BUNDLED_FONT];
    const typesetter = new Typesetter(first, fallbacks, (name) => this.typeface(name));
    this.#typesetters.set(first, typesetter);
    return typesetter;
  }

  /** Adds a fallback font. All are declared before any text is set. */
  declare(reference: Reference, choose: Chooser): void {
    const name = this.load(reference, choose);
    if (name !== undefined) this.#fallbacks.push(readFontName(name));
  }

  /** Gives a font's name. Reports what goes wrong at the reference's place, and then returns undefined. */
  load(reference: Reference, choose: Chooser): string | undefined {
    return this.#files.load('fonts', reference, (asset) => {
      const bytes = this.#files.bytes(asset);
      const faces = FACES.get(bytes) ?? facesOf(bytes);
      FACES.set(bytes, faces);
      const declared = this.#fallbacks.find((font) => font.asset === asset);
      const name = writeFontName({ asset, ...choose(faces, declared) });
      this.typeface(name);
      this.#loaded.add(asset);
      return name;
    });
  }

  #isInFont(name: string): boolean {
    const { asset } = splitVariant(name);
    return this.#loaded.has(asset) || this.#files.bundled.fonts.has(asset);
  }
}
