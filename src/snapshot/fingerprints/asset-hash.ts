import { createHash } from 'node:crypto';
import { splitVariant } from '../../drawing/index.js';
import { SVG_TYPE, SvgImage } from '../../images/index.js';
import type { Library } from '../../scene/index.js';
import { InputError, messageOf } from '../../schema/index.js';

/** Of an image's or a font's bytes, wherever the file is. An SVG is text, whose line ends a checkout may change. */
export function hashOfAsset(library: Library, asset: string): number {
  try {
    const image = library.isFont(asset) ? undefined : library.images.get(asset);
    // A layer goes by its own shapes, so that a change to another layer is not blamed on it.
    const bytes = image instanceof SvgImage && image.crop ? Buffer.from(image.markup()) : library.bytes(asset);
    const isText = image?.mediaType === SVG_TYPE;
    const hash = createHash('sha256');
    if (isText) hash.update(Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
    else hash.update(bytes);
    for (const dependency of library.images.dependenciesOf(asset)) hash.update(dependency);
    return hash.update(splitVariant(asset).label).digest().readInt32BE();
  } catch (error) {
    const message = `cannot use the image: ${messageOf(error)}`;
    throw new InputError([{ code: 'bad-image', file: library.fileOf(asset), message }]);
  }
}
