import { ORIGIN } from '../../geometry/index.js';
import type { ElementSpec } from '../../schema/index.js';
import { defineThing, placeIn, type ThingKind } from './kind.js';

/** `children` gives the kinds of things, this one included. */
export const defineGroup = (children: () => Readonly<Record<string, ElementSpec>>): ThingKind =>
  defineThing(
    {
      doc: "Things that move, fade and are masked as one. They are placed from its origin, which by default is the stage's, and keep their own names.",
      attributes: {},
      children,
      holdsThings: true,
    },
    (values, context) => ({ motion: placeIn(values, context, ORIGIN), draw() {} }),
  );
