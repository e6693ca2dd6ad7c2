/** No path holds this character. */
const SEPARATOR = '\0';

/** The name, in a display tree, of one of several things in a file: a frame of an animation, a font's face or glyph. */
export const variantName = (asset: string, label: string): string => `${asset}${SEPARATOR}${label}`;

/** The inverse of `variantName`. The label is empty for a whole file. */
export function splitVariant(name: string): { readonly asset: string; readonly label: string } {
  const at = name.indexOf(SEPARATOR);
  return at < 0 ? { asset: name, label: '' } : { asset: name.slice(0, at), label: name.slice(at + 1) };
}

/** An image's name as a scene would type it, such as `mia.svg#Head` for a layer. */
export const typedName = (image: string): string => image.replace(SEPARATOR, '');
