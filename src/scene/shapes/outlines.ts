import { boxAround, boxPath, ellipsePath, ORIGIN, type Path } from '../../geometry/index.js';
import type { AttributeSpecs, Element, Problems, Values } from '../../schema/index.js';
import type { Channels } from '../timeline/channels.js';
import { BOX_PROPERTIES, RECT_PROPERTIES } from '../timeline/properties.js';
import type { Track } from '../timeline/track.js';
import { pathValue } from '../values/path-data.js';
import { AnimatedShape, type PAINTED } from './animated-shape.js';

/** One kind of shape. It can be a thing, or a part of an actor. */
export interface OutlineKind {
  readonly doc: string;
  readonly attributes: AttributeSpecs;
  /** `values` holds what `attributes` and `PAINTED` describe. */
  read(element: Element, values: Values<typeof PAINTED>, channels: Channels, problems: Problems): AnimatedShape;
}

function defineOutline<const Attributes extends AttributeSpecs>(
  doc: string,
  attributes: Attributes,
  read: (values: Values<Attributes>, channels: Channels) => (frame: number) => Path,
): OutlineKind {
  return {
    doc,
    attributes,
    read(element, values, channels, problems) {
      const shape = new AnimatedShape(values, channels, read(values as unknown as Values<Attributes>, channels));
      shape.warnOfNoStroke(element, problems);
      return shape;
    },
  };
}

/** Gives the same path for as long as its measures stay the same, so that it is measured once. */
function sized(tracks: readonly Track<number>[], make: (...measures: number[]) => Path): (frame: number) => Path {
  let last: { measures: number[]; path: Path } | undefined;
  return (frame) => {
    const measures = tracks.map((track) => track.at(frame));
    if (!last?.measures.every((measure, index) => measure === measures[index]))
      last = { measures, path: make(...measures) };
    return last.path;
  };
}

/** By their elements' names. */
export const OUTLINE_KINDS: Readonly<Record<string, OutlineKind>> = {
  rect: defineOutline(
    'A rectangle, which stands on its centre. Its outline runs clockwise from the top left.',
    RECT_PROPERTIES,
    (values, channels) => {
      const tracks = channels.tracks(RECT_PROPERTIES, values);
      return sized([tracks.width, tracks.height, tracks.radius], (width, height, wanted) => {
        const radius = Math.min(wanted, width / 2, height / 2);
        return boxPath(boxAround(ORIGIN, { width, height }), { x: radius, y: radius });
      });
    },
  ),
  ellipse: defineOutline(
    'An ellipse, which stands on its centre. Its outline runs clockwise from the top.',
    BOX_PROPERTIES,
    (values, channels) => {
      const tracks = channels.tracks(BOX_PROPERTIES, values);
      return sized([tracks.width, tracks.height], (width, height) => ellipsePath(boxAround(ORIGIN, { width, height })));
    },
  ),
  path: defineOutline(
    "Any outline. It stands on the origin of its data, which by default is the stage's or its group's.",
    { d: { type: pathValue, required: true, doc: 'The outline.' } },
    ({ d }) =>
      () =>
        d,
  ),
};
