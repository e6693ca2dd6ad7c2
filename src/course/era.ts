import type { Point, Size } from '../geometry/index.js';
import { looseName, textOf } from '../schema/index.js';
import { type CourseActor, firstPoint } from './channels.js';

/** What one generation of the course's programs had compiled in. */
export interface Era {
  readonly stageSize: Size;
  readonly backdrop: Point & Size;
  /** Where the stock figures stand until they are keyed. */
  readonly figures: Readonly<Record<'harold' | 'sparty', Point>>;
  /** The x of the first trees and of the basket, if the file does not say. Further trees go behind these. */
  readonly roots: readonly number[];
  readonly basket: number;
  readonly ground: number;
  readonly treeScale: number;
}

const MFC: Era = {
  stageSize: { width: 1100, height: 600 },
  backdrop: { x: -100, y: 0, width: 1200, height: 600 },
  figures: { harold: { x: 400, y: 500 }, sparty: { x: 200, y: 500 } },
  roots: [700, 900, 200, 440],
  basket: 600,
  ground: 500,
  treeScale: 0.8,
};

const WX_WIDGETS: Era = {
  stageSize: { width: 1500, height: 800 },
  backdrop: { x: 0, y: 0, width: 1500, height: 800 },
  figures: { harold: { x: 300, y: 600 }, sparty: { x: 550, y: 620 } },
  roots: [900, 1230, 270, 580],
  basket: 760,
  ground: 660,
  treeScale: 1,
};

export const isBackground = ({ name }: CourseActor): boolean => looseName(name) === 'background';

/** The MFC programs put their background at x = -100; the later ones put it at 0, and wrote angles to six decimals. */
export function eraOf(actors: readonly CourseActor[]): Era {
  const position = actors.find(isBackground)?.channels.find(({ part, property }) => !part && property === 'position');
  const x = firstPoint(position)?.x;
  if (x === MFC.backdrop.x) return MFC;
  if (x === WX_WIDGETS.backdrop.x) return WX_WIDGETS;
  const angles = actors.flatMap(({ channels }) =>
    channels.flatMap(({ element }) => element.children.flatMap((keyframe) => textOf(keyframe, 'angle') ?? [])),
  );
  return angles.length > 0 && angles.every((angle) => /\.\d{6}$/.test(angle)) ? WX_WIDGETS : MFC;
}
