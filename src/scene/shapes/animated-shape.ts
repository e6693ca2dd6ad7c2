import {
  boundsOf,
  type DisplayNode,
  fadedColor,
  filledPath,
  groupOf,
  isClear,
  isOpaque,
  opacityOf,
  type Paint,
  type Shape,
} from '../../drawing/index.js';
import { boxPath, measureOf, type Path, padded } from '../../geometry/index.js';
import {
  type Element,
  LIMITS,
  listOf,
  numberIn,
  oneOf,
  type Problems,
  placeOf,
  type Values,
  type ValueType,
} from '../../schema/index.js';
import type { Channels } from '../timeline/channels.js';
import { SHAPE_PROPERTIES } from '../timeline/properties.js';
import type { Tracks } from '../timeline/property.js';
import type { BoxPaint } from '../values/paint.js';
import { ARROWS, withArrowheads } from './arrows.js';
import { fitGradient } from './gradient.js';

/** Pixels, and a count. Finer or more dashes than these could not be seen, and would take long to paint. */
const [SHORTEST_PATTERN, MOST_DASHES] = [0.5, 20];

const lengths = listOf(numberIn(0, LIMITS.side * 100), '', /[\s,]+/);
const dashesValue: ValueType<number[]> = {
  expected: `up to ${MOST_DASHES} lengths of dashes and gaps by turns, such as "12 6", that add up to ${SHORTEST_PATTERN} or more; or none`,
  parse(text, fps) {
    const dashes = lengths.parse(/^none$/i.test(text) ? '' : text, fps);
    const whole = dashes?.reduce((sum, length) => sum + length, 0) ?? 0;
    return dashes && dashes.length <= MOST_DASHES && (dashes.length === 0 || whole >= SHORTEST_PATTERN)
      ? dashes
      : undefined;
  },
};

/** The attributes of any shape, whatever its outline. They have SVG's names and defaults. */
export const PAINTED = {
  ...SHAPE_PROPERTIES,
  'fill-rule': {
    type: oneOf(['nonzero', 'evenodd']),
    default: 'nonzero',
    doc: '`evenodd` leaves a hole wherever contours overlap.',
  },
  'stroke-linecap': { type: oneOf(['butt', 'round', 'square']), default: 'butt', doc: 'The ends of lines and dashes.' },
  'stroke-linejoin': { type: oneOf(['miter', 'round', 'bevel']), default: 'miter', doc: 'The corners of the outline.' },
  'stroke-dasharray': { type: dashesValue, default: 'none', doc: 'Dashes the outline.' },
  arrow: {
    type: oneOf(ARROWS),
    default: 'none',
    doc: 'Where the outline has arrowheads. One at the end rides the end that is being drawn.',
  },
} as const;

/** A shape through time, around its own origin. */
export class AnimatedShape {
  readonly outlineAt: (frame: number) => Path;
  readonly #values: Values<typeof PAINTED>;
  readonly #tracks: Tracks<typeof SHAPE_PROPERTIES>;

  constructor(values: Values<typeof PAINTED>, channels: Channels, outlineAt: (frame: number) => Path) {
    this.outlineAt = outlineAt;
    this.#values = values;
    this.#tracks = channels.tracks(SHAPE_PROPERTIES, values);
  }

  /** Warns of each attribute of a line that a shape with no line has. */
  warnOfNoStroke(element: Element, problems: Problems): void {
    const { stroke } = this.#tracks;
    if (stroke.declared !== undefined || !stroke.isStill) return;
    for (const name of [...element.attributes.keys()].filter((one) => one === 'arrow' || one.startsWith('stroke-'))) {
      problems.warn(placeOf(element, name), 'no-effect', `"${name}" does nothing without a "stroke", such as black`);
    }
  }

  /** Its fill, its stroke and its arrowheads, as far as it has them. */
  nodesAt(frame: number, name: string): DisplayNode[] {
    const tracks = this.#tracks;
    const share = tracks.draw.at(frame);
    if (share <= 0) return [];
    const path = this.outlineAt(frame);
    const stroke = tracks.stroke.at(frame);
    const fill = tracks.fill.at(frame) ?? (stroke === undefined ? '#000000' : undefined);
    const width = tracks['stroke-width'].at(frame);
    const {
      arrow,
      'fill-rule': rule,
      'stroke-linecap': cap,
      'stroke-linejoin': join,
      'stroke-dasharray': dashes,
    } = this.#values;
    const nodes = painted(fill, path, 0, share, (paint) => [filledPath(name, path, paint, rule)]);
    if (width <= 0) return nodes;
    const stroked = (paint: Paint): Shape[] => {
      const measure = share < 1 || arrow !== 'none' ? measureOf(path) : undefined;
      const { line = path, heads } = measure ? withArrowheads(measure, share * measure.length, arrow, width) : {};
      const pen = { paint, width, cap, join, dashes, dashOffset: tracks['stroke-dashoffset'].at(frame) };
      return [
        { kind: 'shape', name, path: line, fillRule: rule, fill: undefined, stroke: pen },
        ...(heads?.verbs ? [filledPath(name, heads, paint)] : []),
      ];
    };
    // A faint line would show through its own arrowheads, so they are faded as one.
    if (arrow !== 'none' && typeof stroke === 'string' && !isOpaque(stroke) && !isClear(stroke))
      return [...nodes, groupOf(name, stroked(stroke.slice(0, 7)), { opacity: opacityOf(stroke) })];
    return [...nodes, ...painted(stroke, path, width / 2, 1, stroked)];
  }
}

/** Shapes in a paint. A gradient is laid over the box of `path`, and `margin` more. */
function painted(
  paint: BoxPaint | undefined,
  path: Path,
  margin: number,
  opacity: number,
  shapesIn: (paint: Paint) => Shape[],
): DisplayNode[] {
  if (typeof paint !== 'object')
    return paint === undefined || isClear(paint) ? [] : shapesIn(fadedColor(paint, opacity));
  const { bounds } = measureOf(path);
  if (bounds.left > bounds.right) return [];
  const { gradient, squash } = fitGradient(paint, padded(bounds, margin), opacity);
  if (squash === 1) return shapesIn(gradient);
  // A canvas has only round gradients. This one is squashed on a sheet of its own, which the shapes then mask.
  const mask = groupOf('', shapesIn('#000000'));
  const matrix = { a: 1, b: 0, c: 0, d: squash, e: 0, f: gradient.from.y * (1 - squash) };
  const { left, top, right, bottom } = padded(boundsOf(mask), 1);
  const sheet = boxPath({ left, top: (top - matrix.f) / squash, right, bottom: (bottom - matrix.f) / squash });
  return left > right ? [] : [groupOf('', [groupOf('', [filledPath('', sheet, gradient)], { matrix })], { mask })];
}
