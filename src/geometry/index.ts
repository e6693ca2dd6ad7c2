export {
  type Box,
  boxOfPoints,
  EVERYWHERE,
  intersection,
  isEmpty,
  NOWHERE,
  type Point,
  padded,
  type Rectangle,
  type Size,
  sizeOfBox,
  translated,
  union,
} from './box.js';
export { type Interval, IntervalIndex } from './intervals.js';
export {
  IDENTITY,
  inverseOf,
  isIdentity,
  type Matrix,
  matrixOf,
  movedBy,
  multiply,
  stretchAbout,
  transformBox,
  transformPoint,
} from './matrix.js';
export { measureOf, PathMeasure } from './measure.js';
export { clamp, countUpTo, lerp, smoothstep } from './numbers.js';
export { boxAround, boxPath, ellipsePath, joinPaths, polygonPath } from './outlines.js';
export { type Path, type Pen, pathBounds, tracePath } from './path.js';
export { compose, ORIGIN, type Pose, relativeTo, shifted, toInner, toOuter, withAngle, withOpacity } from './pose.js';
export { Random } from './random.js';
export { roundedBox } from './rounded-box.js';
