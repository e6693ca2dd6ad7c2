import type { Painter, ShapeStyle } from '../../drawing/index.js';
import { lerp, type Random, smoothstep } from '../../geometry/index.js';
import { sin } from '../trig.js';
import { type Band, band, drawBand, shortened } from './band.js';
import { Crotches } from './crotches.js';
import { Dashes } from './dashes.js';
import type { Growth } from './growth.js';
import type { Habit } from './habit.js';
import type { Joint } from './joint.js';
import { Knot } from './knot.js';
import { Roots } from './roots.js';
import type { Bough } from './skeleton.js';

const SPROUT = { shade: '#2f6b3f', body: '#4f9448', light: '#b9d96c' };
type Tone = keyof typeof SPROUT;
/** Pixels. Thinner boughs go without a lit side, and without a highlight. */
const SHADED_WIDTH = 8;
const HIGHLIGHT_WIDTH = 15;
/** The heading toward the sun, in radians. */
const SUN = -0.95;
/** The trunk meets the ground in an ellipse, this much less high than wide. */
const FOOT_DEPTH = 0.24;
/** The share of a root's breadth that the sun reaches. */
const LIT_ROOT = 0.62;

/** Paints a skeleton. Each colour goes over all the boughs before the next, so that forks have no seams. */
export class Wood {
  readonly #bark: Habit['bark'];
  readonly #trunk: readonly Joint[];
  readonly #inner: Band[];
  readonly #shade: Band[];
  readonly #body: Band[];
  readonly #light: Band[];
  readonly #grain: Band[];
  /** What a bare tree shows besides: the twigs that leaves hide, and the lit side of the limbs inside the crown. */
  readonly #hidden: Band[];
  readonly #innerBody: Band[];
  readonly #dashes: Dashes | undefined;
  readonly #crotches: Crotches;
  readonly #roots: Roots;
  readonly #knot: Knot | undefined;

  /** `open` holds the joints that are in front of the shaded leaves. `hidden` are the boughs that leaves cover. */
  constructor(
    habit: Habit,
    { boughs, hidden }: Readonly<Record<'boughs' | 'hidden', readonly Bough[]>>,
    trunk: readonly Joint[],
    open: ReadonlySet<Joint>,
    random: Random,
  ) {
    const { twist, knottiness } = habit.trunk;
    this.#bark = habit.bark;
    this.#trunk = trunk;
    this.#knot = random.chance(knottiness) ? new Knot(habit, trunk, random) : undefined;
    const wider = (width: number) =>
      boughs
        .map((bough) => bough.filter((joint) => joint.restWidth > width * 0.6))
        .filter((bough) => bough.length > 2 && (bough[1]?.restWidth ?? 0) > width);
    const sunward = (joint: Joint) => Math.max(-1, Math.min(1, 1.5 * sin(SUN - joint.restHeading)));
    const ends = (index: number, bough: Bough) => (index === bough.length - 1 ? 0 : 1);
    // A highlight stops where a limb leaves on the sunny side, or it would cut that limb off like a seam.
    const isShaded = (joint: Joint | undefined, next: Joint | undefined) =>
      boughs.some(
        ([from, first]) =>
          from === joint && first && next && first.restWidth > HIGHLIGHT_WIDTH && first.restHeading < next.restHeading,
      );
    const openJoints = (joints: readonly Joint[]) => joints.filter((joint) => open.has(joint));
    const inTheOpen = (bands: readonly Band[]) => bands.flatMap((one) => shortened(one, openJoints(one.joints).length));
    const limbs = boughs.map(openJoints).filter((limb) => limb.length > 1);
    this.#crotches = new Crotches(limbs);
    this.#shade = limbs.map((limb) => band(limb, () => [0, 1]));
    this.#inner = boughs.flatMap((bough) => {
      const shown = openJoints(bough).length;
      if (shown === bough.length) return [];
      // It overlaps the last open piece, so that the two leave no seam.
      const first = Math.max(0, shown - 2);
      return band(bough.slice(first), () => [0, 1], first === 0 && bough[0]?.parent !== undefined);
    });
    const body = wider(SHADED_WIDTH).map((bough) =>
      band(bough, (joint, index) => [0.14 * sunward(joint), joint.parent ? 0.73 * ends(index, bough) : 0]),
    );
    const light = wider(HIGHLIGHT_WIDTH).map((bough) =>
      band(bough, (joint, index) => [
        0.28 * sunward(joint),
        index < 2
          ? 0
          : random.real(0.2, 0.32) *
            ends(index, bough) *
            (isShaded(joint, bough[index + 1]) || isShaded(bough[index - 1], joint) ? 0 : 1),
      ]),
    );
    const grain = wider(HIGHLIGHT_WIDTH).flatMap((bough, order) =>
      Array.from({ length: order === 0 ? 4 : 1 }, (_, streak) => {
        const first = order === 0 ? streak : 1;
        const piece = bough.slice(first, first + random.whole(4, 5));
        const round = streak * 2.4 + random.real(0, 0.8);
        return band(
          piece,
          (_joint, index) => [
            0.34 * sin(round + index * twist),
            index === 0 ? 0 : (0.035 + twist * 0.09) * ends(index, piece),
          ],
          false,
        );
      }),
    );
    this.#body = inTheOpen(body);
    this.#light = inTheOpen(light);
    this.#grain = habit.bark.dashes ? [] : inTheOpen(grain);
    this.#hidden = hidden.map((bough) => band(bough, () => [0, 1]));
    this.#innerBody = body.filter(({ joints }) => !joints.every((joint) => open.has(joint)));
    this.#roots = new Roots(trunk, random);
    this.#dashes = habit.bark.dashes && new Dashes(habit.bark.dashes, limbs, random);
  }

  /** The wood deep in the crown. It goes behind all the leaves, where it cannot show as loose sticks. */
  drawInner(painter: Painter, growth: Growth, twigginess: number): void {
    const shade = this.#style('shade', growth, this.#bark.limb);
    if (twigginess > 0) for (const one of this.#hidden) drawBand(painter, one, shade, twigginess);
    for (const one of this.#inner) drawBand(painter, one, shade);
  }

  /** The trunk and the main limbs. The light reaches further in as `bareness` rises to 1. */
  draw(painter: Painter, growth: Growth, bareness: number): void {
    const style = (tone: Tone) => this.#style(tone, growth);
    const [shade, body, light] = [style('shade'), style('body'), style('light')];
    const foot = (this.#trunk[0]?.width ?? 0) / 2;
    painter.ellipse(0, 0, foot, foot * FOOT_DEPTH, shade);
    this.#roots.draw(painter, growth, shade, 1);
    for (const one of this.#shade) drawBand(painter, one, shade);
    if (bareness > 0 && !this.#bark.limb) for (const one of this.#inner) drawBand(painter, one, shade, bareness);
    this.#crotches.draw(painter, body);
    for (const one of this.#body) drawBand(painter, one, body);
    if (bareness > 0) for (const one of this.#innerBody) drawBand(painter, one, body, bareness);
    this.#roots.draw(painter, growth, body, LIT_ROOT);
    for (const one of this.#light) drawBand(painter, one, light);
    for (const one of this.#grain) drawBand(painter, one, shade);
    this.#dashes?.draw(painter, growth);
    this.#knot?.draw(painter, growth);
  }

  /** The style of the finest twigs. */
  twigStyle(growth: Growth): ShapeStyle {
    return this.#style('shade', growth, this.#bark.twig);
  }

  #style(tone: Tone, { life }: Growth, color = this.#bark[tone]): ShapeStyle {
    return { fill: mix(SPROUT[tone], color, smoothstep(25, 85, life)), smooth: true };
  }
}

/** A colour between two `#rrggbb` ones. It is not `mixColors`, because stored baselines have it spelled as `rgb()`. */
function mix(from: string, to: string, share: number): string {
  if (share === 1) return to;
  const channel = (color: string, at: number) => Number.parseInt(color.slice(at, at + 2), 16);
  return `rgb(${[1, 3, 5].map((at) => Math.round(lerp(channel(from, at), channel(to, at), share))).join()})`;
}
