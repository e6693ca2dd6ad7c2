import type { Painter, Passage } from '../../drawing/index.js';
import { IDENTITY, type Matrix, matrixOf, ORIGIN, transformBox } from '../../geometry/index.js';
import type { Builder, Film, Selector } from '../film.js';

/** Words as a frame shows them. Their lines are in the picture, in stage pixels. */
export interface ShownPassage extends Passage {
  /** Of the thing or part that draws them, such as `Orchard/Harold:Says`. */
  readonly name: string;
  readonly opacity: number;
}

/** These cost much to draw, and have no words but their own signs. */
const WORDLESS = [
  'tree',
  'basket',
  'backdrop',
  'prop',
  'pinata',
  'marbles',
  'race',
  'jewels',
  'rect',
  'ellipse',
  'path',
];
const mayHaveWords: Selector = ({ element, isScenery }) => (element ? !WORDLESS.includes(element.name) : !isScenery);

/** The titles, captions and bubbles of a frame, back to front. Nothing is painted. */
export const passagesAt = (film: Film, frame: number): ShownPassage[] => film.draw(frame, READER, mayHaveWords).flat();

const moved = (passage: ShownPassage, matrix: Matrix, opacity: number): ShownPassage => ({
  ...passage,
  lines: passage.lines.map((line) => transformBox(matrix, line)),
  opacity: passage.opacity * opacity,
});

const ignore = () => undefined;

const READER: Builder<ShownPassage[]> = {
  group: (_, children, { matrix = IDENTITY, opacity = 1 }) => children.flat().map((one) => moved(one, matrix, opacity)),
  content(name, onScreen, content) {
    if (typeof content !== 'function') return undefined;
    const found: ShownPassage[] = [];
    const painter: Painter = {
      within(pose, draw) {
        const { opacity = 1, scale = 1 } = pose;
        const first = found.length;
        if (opacity > 0 && scale !== 0) draw();
        found.push(...found.splice(first).map((one) => moved(one, matrixOf({ ...ORIGIN, ...pose }), opacity)));
      },
      read: (passage) => void found.push({ ...passage, name, opacity: 1 }),
      line: ignore,
      shape: ignore,
      ellipse: ignore,
      image: ignore,
      text: ignore,
    };
    painter.within(onScreen, () => content(painter));
    return found.length > 0 ? found : undefined;
  },
};
