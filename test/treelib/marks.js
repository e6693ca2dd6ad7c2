import { Recorder } from '../../dist/drawing/index.js';
import { TreeFactory } from '../../dist/treelib/index.js';

export const factory = new TreeFactory();
export const ORCHARD_SPECIES = ['apple', 'orange', 'grape'];
export const NEWER_SPECIES = ['maple', 'birch', 'cherry', 'willow', 'pine'];

const recorder = new Recorder(() => {
  throw new Error('treelib draws no text');
});

/** What a tree draws at a moment, as a group of the display tree. */
export const record = (tree, moment) => recorder.record('', (painter) => tree.draw(painter, moment));

export function bytesOf(tree, moment) {
  const { numbers, strings, assets } = record(tree, moment);
  return [Buffer.from(numbers.buffer).toString('base64'), ...strings, ...assets].join();
}

/** The images, lines and shapes that `draw` makes, as plain objects. Marks under `within` keep their own coordinates. */
export function marksOf(draw) {
  const marks = { images: [], lines: [], shapes: [] };
  draw({
    within: (_pose, inner) => inner(),
    image: ({ image, width, height }, x, y, angle = 0, scaleX = 1, scaleY = scaleX) =>
      marks.images.push({ image, x, y, angle, width: width * Math.abs(scaleX), height: height * Math.abs(scaleY) }),
    line: (x1, y1, x2, y2, width, color) => marks.lines.push({ x1, y1, x2, y2, width, color }),
    shape: (points) => marks.shapes.push(Array.from(points)),
    ellipse: (x, y, radiusX, radiusY) => marks.shapes.push([x - radiusX, y - radiusY, x + radiusX, y + radiusY]),
  });
  return marks;
}

export const imagesOf = (tree, moment) => marksOf((painter) => tree.draw(painter, moment)).images;

const FRUIT = ['apple', 'orange', 'grapes', 'maple-keys', 'catkin-birch', 'cherries', 'catkin-willow', 'pine-cone'];
export const isRipeFruit = ({ image }) => FRUIT.includes(image);
export const isUnripeFruit = ({ image }) => image.endsWith('-unripe');
export const isBlossom = ({ image }) => image.startsWith('blossom-');
export const isTuft = ({ image }) => image.startsWith('tuft-') && image !== 'tuft-grass';

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** How far a box reaches outside another, in pixels; negative when it is inside. */
export const overhang = (inner, outer) =>
  Math.max(outer.left - inner.left, outer.top - inner.top, inner.right - outer.right, inner.bottom - outer.bottom);
