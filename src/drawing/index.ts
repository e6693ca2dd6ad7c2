export { boundsOf, filterReach } from './bounds.js';
export type { Backend, Context, Drawable, Surface } from './canvas.js';
export { outlinePainter, stageToCanvas } from './canvas-marks.js';
export { CLEAR, colorOf, fadedColor, isClear, isOpaque, levelsIn, mixColors, opacityOf } from './colors.js';
export { leavesOf, nodesNamed } from './find.js';
export { hashTree, paintsAlike, rangesPaintAlike } from './identity.js';
export {
  isStrokedOrText,
  Mark,
  type Marks,
  type MarkVisitor,
  markBounds,
  markEnd,
  TEXT_OUTLINE_WIDTH,
  visitMarks,
} from './marks.js';
export {
  ALIGNMENT,
  overriding,
  type Painter,
  type Passage,
  type ShapeStyle,
  type Sprite,
  type TextStyle,
  withTint,
} from './painter.js';
export { rasterSize, rasterStep, wash } from './raster.js';
export { Recorder } from './recorder.js';
export { Replayer } from './replay.js';
export { SurfacePool } from './surface-pool.js';
export {
  assetsOf,
  BLEND_MODES,
  type BlendMode,
  type DisplayNode,
  type DisplayTree,
  type Filter,
  filledPath,
  type Gradient,
  type Group,
  type GroupStyle,
  groupOf,
  type Paint,
  type Shadow,
  type Shape,
} from './tree.js';
export { BUNDLED_FONT, type TextRun, type Typeface } from './typeface.js';
export { splitVariant, typedName, variantName } from './variants.js';
export { boxOfSize, FRINGE, pixelBox, pixelsWithin, type View } from './view.js';
