import type { Box, Size } from '../../geometry/index.js';
import { messageOf, quote } from '../../schema/index.js';
import { bytesOfDataUrl, dataUrlOf } from '../data-url.js';
import { type ImageWarning, readBitmap, SVG_TYPE } from '../image-file.js';
import { Layers } from '../layers/layers.js';
import { readSvg, type SvgDocument } from './document.js';
import { SvgFonts } from './fonts.js';
import { REM } from './properties.js';
import { createElement, SVG_NAMESPACE, serialize } from './tree.js';

/** What an SVG may use from outside itself. */
export interface SvgSurroundings {
  /** The scene's fonts, the bundled one first. */
  fonts(): readonly Uint8Array[];
  /** The bytes at a path from the SVG's own folder. Throws an `Error` with the cause. */
  read(path: string): Uint8Array;
}

/** Pixels. From this side up, a size is rounded to whole pixels, which changes its shape by half a percent at most. */
const ROUNDED_FROM = 100;

/** Layers are kept, because an editor reads a scene again at every step of a drag. */
const LAYERS = new WeakMap<SvgDocument, Layers>();

function noLinks(): never {
  throw new Error('links are followed one step only');
}

/** A user's SVG, with the images that it links to and the fonts for its text. */
export class SvgImage implements Size {
  readonly mediaType = SVG_TYPE;
  readonly width: number;
  readonly height: number;
  readonly warnings: ImageWarning[];
  /** Empty if it has no text. */
  readonly fonts: Uint8Array[];
  readonly linked: Uint8Array[] = [];
  /** If it is a layer of another image, the box of that which it shows. */
  readonly crop: Box | undefined;
  readonly #document: SvgDocument;
  readonly #surroundings: SvgSurroundings;
  readonly #fonts: SvgFonts | undefined;
  /** For each `href` of an image, the URL that resvg gets. */
  readonly #urls = new Map<string, (() => string) | undefined>();

  constructor(document: SvgDocument, surroundings: SvgSurroundings, crop?: Box) {
    const { width, height, omissions, borrowed, images, texts } = document;
    if (!(width > 0 && height > 0)) throw new Error('it has no width or height');
    const isRounded = Math.min(width, height) >= ROUNDED_FROM;
    this.width = isRounded ? Math.round(width) : width;
    this.height = isRounded ? Math.round(height) : height;
    this.crop = crop;
    this.#document = document;
    this.#surroundings = surroundings;
    this.#fonts = texts.size > 0 ? new SvgFonts(document, surroundings.fonts()) : undefined;
    this.fonts = this.#fonts?.files ?? [];
    this.warnings = omissions.map((cause) => ({ code: 'not-drawn', cause }));
    this.warnings.push(...(this.#fonts?.warningsFor(texts) ?? []));
    for (const href of [...borrowed].slice(0, 1)) {
      const cause = `links to ${quote(href)}, which is not drawn; copy that part into it`;
      this.warnings.push({ code: 'linked-image', cause });
    }
    for (const href of images) this.#urls.set(href, this.#follow(href.trim(), surroundings));
  }

  /** Throws an `Error` with the cause if they cannot be read. */
  get layers(): Layers {
    const layers = LAYERS.get(this.#document) ?? new Layers(this.#document, this);
    LAYERS.set(this.#document, layers);
    return layers;
  }

  /** An image of one layer, cropped to what it draws. Throws an `Error` with the cause if there is none. */
  layer(address: string): SvgImage {
    const { document, crop } = this.layers.cut(address);
    return new SvgImage(document, this.#surroundings, crop);
  }

  /** A document that needs no other file, and shows one part of the image when that is stretched to `size`. */
  markup(size: Size = this, part: Box = { left: 0, top: 0, right: size.width, bottom: size.height }): string {
    const { root, width, height } = this.#document;
    const [across, down] = [width / size.width, height / size.height];
    const shown = { width: part.right - part.left, height: part.bottom - part.top };
    const viewBox = [part.left * across, part.top * down, shown.width * across, shown.height * down].join(' ');
    const own = Object.fromEntries(root.attributes);
    const inner = createElement('svg', { ...own, x: 0, y: 0, width, height, overflow: 'visible' }, root.children);
    const background = createElement('rect', {
      width,
      height,
      fill: own['background-color'] ?? own.background ?? 'none',
    });
    const outer = {
      xmlns: SVG_NAMESPACE,
      ...shown,
      viewBox,
      preserveAspectRatio: 'none',
      'font-family': '',
      'font-size': REM,
    };
    return serialize(createElement('svg', outer, [background, inner]), (name, value) => {
      if (name === 'font-family') return this.#fonts && `'${this.#fonts.familyFor(value)}'`;
      if (name !== 'href' || value.trim().startsWith('#')) return value;
      return this.#urls.get(value)?.();
    });
  }

  #follow(href: string, surroundings: SvgSurroundings): (() => string) | undefined {
    const isEmbedded = /^data:/i.test(href);
    try {
      const bytes = isEmbedded ? embedded(href) : surroundings.read(pathOf(href));
      if (!isEmbedded) this.linked.push(bytes);
      return this.#urlOf(bytes, surroundings);
    } catch (error) {
      const what = isEmbedded ? 'holds an image' : `links to ${quote(href)}`;
      const advice = isEmbedded ? '' : '; put it there, or embed that image';
      const cause = `${what}, which is not drawn: ${messageOf(error)}${advice}`;
      this.warnings.push({ code: isEmbedded ? 'not-drawn' : 'linked-image', cause });
      return undefined;
    }
  }

  #urlOf(bytes: Uint8Array, { fonts }: SvgSurroundings): () => string {
    if (bytes.length === 0) return () => '';
    const bitmap = readBitmap(bytes);
    if (bitmap?.mediaType === 'image/bmp') throw new Error('it is a BMP');
    if (bitmap) return () => dataUrlOf(bitmap.mediaType, bytes);
    const document = readSvg(bytes);
    if (!document) throw new Error('it is not an image');
    const image = new SvgImage(document, { fonts, read: noLinks });
    this.warnings.push(...image.warnings);
    this.fonts.push(...image.fonts.filter((font) => !this.fonts.includes(font)));
    return () => dataUrlOf(SVG_TYPE, new TextEncoder().encode(image.markup()));
  }
}

function embedded(url: string): Uint8Array {
  try {
    return bytesOfDataUrl(url);
  } catch {
    throw new Error('its data is damaged');
  }
}

/** An `href` is a URL, in which a space is `%20`. Inkscape may write an absolute one with `file:`. */
function pathOf(href: string): string {
  if (/^(?!file:)[a-z][a-z\d+.-]+:|^\/\//i.test(href)) throw new Error('appleseed downloads nothing');
  return decodeURI(href.replace(/^file:\/\/(\/(?=[a-z]:))?/i, '').replace(/%(?![\da-f]{2})/gi, '%25')).replaceAll(
    '\\',
    '/',
  );
}
