import { ORIGIN } from '../../geometry/index.js';
import { PAINTED } from '../shapes/animated-shape.js';
import { OUTLINE_KINDS, type OutlineKind } from '../shapes/outlines.js';
import { defineThing, inTheMiddle, placeIn, type ThingKind } from './kind.js';

const thingKindOf = (element: string, { doc, attributes, read }: OutlineKind): ThingKind =>
  defineThing({ doc, attributes: { ...attributes, ...PAINTED } }, (values, context) => {
    const { name, channels, settings } = context;
    const shape = read(context.element, values, channels, context.problems);
    return {
      motion: placeIn(values, context, element === 'path' ? ORIGIN : inTheMiddle(settings)),
      outlineAt: shape.outlineAt,
      draw: ({ frame, pose }, sketch) => sketch(name, pose, shape.nodesAt(frame, name)),
    };
  });

export const SHAPE_KINDS: Readonly<Record<string, ThingKind>> = Object.fromEntries(
  Object.entries(OUTLINE_KINDS).map(([name, kind]) => [name, thingKindOf(name, kind)]),
);
