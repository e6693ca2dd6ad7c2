import type { Files } from '../../document/index.js';
import type { Typeface } from '../../drawing/index.js';
import type { Problems, Reference } from '../../schema/index.js';
import { AssetFiles } from './asset-files.js';
import { Fonts } from './fonts.js';
import { Images } from './images.js';

/** A scene's images, fonts and sounds, each loaded once. An asset is a bundled name, a file, or a variant of one. */
export class Library {
  readonly files: AssetFiles;
  readonly fonts: Fonts;
  readonly images: Images;
  /** How much the scene's voices have been given to say so far. */
  spokenCharacters = 0;

  constructor(files: Files, problems: Problems) {
    this.files = new AssetFiles(files, problems);
    this.fonts = new Fonts(this.files);
    this.images = new Images(this.files, this.fonts, problems);
  }

  fileOf(asset: string): string {
    return this.files.fileOf(asset);
  }

  bytes(asset: string): Uint8Array {
    return this.fonts.glyphImage(asset) ?? this.files.borrow(asset);
  }

  isFont(asset: string): boolean {
    return this.fonts.has(asset);
  }

  typeface(asset: string): Typeface {
    return this.fonts.typeface(asset);
  }

  /** Reports what goes wrong at the reference's place, and then returns undefined. */
  loadSound(reference: Reference): string | undefined {
    return this.files.load('sounds', reference, (asset) => {
      // This throws if the file cannot be read.
      this.files.bytes(asset);
      return asset;
    });
  }
}
