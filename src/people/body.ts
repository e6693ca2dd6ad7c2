import { type DisplayNode, fadedColor } from '../drawing/index.js';
import { lerp, smoothstep } from '../geometry/index.js';
import { blushed } from './arm.js';
import { clothOf, GARMENTS, legwearOf, sleeveColorOf, trimOf } from './garments.js';
import type { Figure } from './person.js';
import { CREAM, cornered, type Knot, linear, lit, Sketch, shade, shaded } from './sketch.js';
import { drawSkirt, sideShade } from './skirt.js';
import { Torso } from './torso.js';
import { CLOTH } from './traits.js';

/** The clothed trunk and the neck. */
export function drawBody(figure: Figure): DisplayNode[] {
  const { traits, physique } = figure;
  const garment = GARMENTS[traits.top];
  const sketch = new Sketch();
  const torso = new Torso(figure, garment.ease + 0.3);
  const hasBib = traits.bottom === 'dungarees' && !garment.skirt;
  const hem = hasBib
    ? 0.2
    : traits.bottom === 'skirt' && !garment.isOpen && !garment.skirt
      ? Math.max(garment.hem, garment.hasCuffs && !garment.hasButtons ? 0.08 : 0.2)
      : garment.hem;
  const cloth = clothOf(figure, traits.topColor);
  const flare = physique.hip * 0.36;
  drawBottom(sketch, figure, flare);
  if (garment.skirt) {
    const dots = traits.pattern === 'dots' ? trimOf(traits) : undefined;
    drawSkirt(sketch, figure, torso, {
      waist: hem + 0.02,
      length: garment.skirt,
      flare: flare * (traits.top === 'coat' ? 0.7 : 1.15),
      paint: cloth,
      dots,
    });
  } else sketch.fill(new Torso(figure, 0).panel(hem - 0.035, hem + 0.05), shade(0.16));
  const whole = torso.panel(hem, 1);
  sketch.fill(whole, traits.top === 'vest' ? clothOf(figure, sleeveColorOf(traits)) : cloth);
  drawPattern(sketch, figure, torso, hem);
  drawFront(sketch, figure, torso, hem);
  if (hasBib) drawBib(sketch, figure, torso);
  sketch.fill(whole, sideShade(figure, torso.at(-3, 0.45), torso.at(3, 0.45)));
  drawNeck(sketch, figure, torso);
  return sketch.nodes;
}

function drawBottom(sketch: Sketch, figure: Figure, flare: number): void {
  const { traits } = figure;
  if (traits.top === 'dress') return;
  const isUnderCoat = traits.top === 'coat';
  const torso = new Torso(figure, 0);
  const legwear = legwearOf(traits);
  if (legwear === 'bare' || legwear === 'tights') {
    drawSkirt(sketch, figure, torso, {
      waist: 0.26,
      length: traits.age === 'child' ? 0.46 : traits.age === 'elder' ? 0.66 : 0.54,
      flare: isUnderCoat ? flare * 0.45 : flare,
      paint: traits.bottomColor,
    });
    return;
  }
  const seat = [
    ...cornered([0.3, 0.15, 0].map((level) => torso.at(-3, level))),
    torso.at(-1, -0.055),
    torso.at(-0.25, -0.1),
    torso.at(0.5, -0.055),
  ];
  sketch.fill([...seat, ...cornered([0, 0.15, 0.3].map((level) => torso.at(3, level)))], traits.bottomColor);
  if (traits.top !== 'shirt' || traits.bottom === 'dungarees') return;
  sketch.fill(torso.panel(0.055, 0.13), shaded(CLOTH.brown, 0.25));
  sketch.fill(torso.panel(0.06, 0.12, -0.13, 0.13), CLOTH.yellow);
}

function drawPattern(sketch: Sketch, { traits }: Figure, torso: Torso, hem: number): void {
  const trim = trimOf(traits);
  if (traits.pattern === 'stripes') {
    for (let level = hem + 0.13; level < 0.82; level += 0.19)
      sketch.fill(torso.panel(level, level + 0.07), fadedColor(trim, 0.88));
  } else if (traits.pattern === 'band') {
    sketch.fill(torso.panel(0.48, 0.66), trim);
    sketch.fill(torso.panel(0.54, 0.6), traits.accent === trim ? traits.bottomColor : traits.accent);
  } else if (traits.pattern === 'dots') {
    for (let [level, row] = [0.8, 0]; level > hem + 0.08; [level, row] = [level - 0.2, row + 1]) {
      for (const round of row % 2 ? [-0.8, 0, 0.7] : [-0.45, 0.4])
        sketch.oval(...(torso.at(round, level) as [number, number]), 2.1, 2.1, trim);
    }
  }
}

/** What is down the front: an opening, buttons, a pocket or a belt. */
function drawFront(sketch: Sketch, figure: Figure, torso: Torso, hem: number): void {
  const { traits, physique } = figure;
  const { top, topColor } = traits;
  const garment = GARMENTS[top];
  const button = (round: number, level: number, color: string, size = 0.052) =>
    sketch.oval(...(torso.at(round, level) as [number, number]), physique.head * size, physique.head * size, color);
  if (garment.isOpen) {
    const gap = (level: number) =>
      lerp(top === 'jacket' ? 0.3 : 0.2, 0.34, smoothstep(0.3, 0.85, level)) + 0.8 * smoothstep(0.86, 1, level);
    const wide = (level: number) =>
      gap(level) + (top === 'jacket' ? 0.06 + 0.36 * smoothstep(0.45, 0.85, level) : 0.17);
    sketch.fill(
      torso.panel(hem, 0.99, (level) => -wide(level), wide),
      shade(0.18),
    );
    sketch.fill(
      torso.panel(hem, 0.1, (level) => -gap(level), gap),
      traits.bottomColor,
    );
    sketch.fill(
      torso.panel(0.07, 1, (level) => -gap(level), gap),
      clothOf(figure, trimOf(traits)),
    );
    if (top === 'cardigan') for (const level of [0.12, 0.3, 0.48]) button(-gap(level) - 0.09, level, CREAM, 0.04);
  }
  if (top === 'vest') {
    const armhole = (level: number) => lerp(3, 0.85, smoothstep(0.3, 0.74, level)) + 0.6 * smoothstep(0.88, 1, level);
    const opening = (level: number) => (0.62 * Math.max(0, level - 0.5)) / 0.42 + 0.5 * smoothstep(0.9, 1, level);
    sketch.fill(
      torso.panel(
        hem,
        0.98,
        (level) => -armhole(level),
        (level) => -opening(level) + 0.01,
      ),
      clothOf(figure, topColor),
    );
    sketch.fill(torso.panel(hem, 0.98, opening, armhole), clothOf(figure, topColor));
  }
  if (garment.hasButtons) {
    const highest = top === 'vest' ? 0.46 : 0.76;
    sketch.line(
      [hem, (hem + highest) / 2, highest + 0.05].map((level) => torso.at(0.12, level)),
      shade(0.16),
      0.9,
    );
    for (let level = highest; level > hem + 0.04; level -= top === 'vest' ? 0.16 : 0.22)
      button(0, level, top === 'coat' ? shaded(topColor, 0.5) : trimOf(traits), top === 'coat' ? 0.075 : 0.048);
  }
  if (top === 'hoodie')
    sketch.fill(
      torso.panel(
        0.08,
        0.36,
        (level) => -0.85 + level,
        (level) => 0.85 - level,
      ),
      shade(0.13),
    );
  if (top === 'coat') {
    sketch.fill(torso.panel(hem - 0.01, hem + 0.085), shaded(topColor, 0.3));
    sketch.fill(torso.panel(hem, hem + 0.075, -0.14, 0.14), CLOTH.yellow);
  }
  if (top === 'dress') sketch.fill(torso.panel(hem - 0.01, hem + 0.075), traits.accent);
  if (top === 'sweater' || top === 'hoodie') sketch.fill(torso.panel(hem, hem + 0.075), shade(0.17));
}

function drawBib(sketch: Sketch, { traits, physique }: Figure, torso: Torso): void {
  const color = traits.bottomColor;
  const edge = (level: number) => lerp(3, 0.62, smoothstep(0.16, 0.42, level));
  sketch.fill(
    torso.panel(0.12, 0.66, (level) => -edge(level), edge),
    color,
  );
  sketch.fill(torso.panel(0.36, 0.54, -0.3, 0.3), lit(color, 0.16));
  for (const way of [-1, 1]) {
    sketch.line(
      [torso.at(way * 0.48, 0.62), torso.at(way * 0.56, 0.82), torso.at(way * 0.95, 0.96)],
      color,
      physique.head * 0.15,
    );
    sketch.oval(...(torso.at(way * 0.48, 0.615) as [number, number]), 1.9, 1.9, CLOTH.yellow);
  }
}

function drawNeck(sketch: Sketch, figure: Figure, torso: Torso): void {
  const { traits, physique, head, body } = figure;
  const { neck: kind, isOpen } = GARMENTS[traits.top];
  const [baseX, baseY] = torso.at(-0.42 * figure.act.bearing.profile, 1);
  const [cos, sin] = [Math.cos(body.angle), Math.sin(body.angle)];
  /** From the base of the neck, in its half widths. What is lower is further round toward the front. */
  const at = (x: number, y: number, corner?: 1): Knot => {
    const [across, down] = [
      (x + 0.34 * Math.max(0, y) * figure.act.bearing.profile) * physique.neck,
      (y - 0.14) * physique.neck,
    ];
    const [knotX, knotY] = [baseX + across * cos + down * sin, baseY - across * sin + down * cos];
    return corner ? [knotX, knotY, 1] : [knotX, knotY];
  };
  const color = isOpen ? trimOf(traits) : traits.top === 'vest' ? sleeveColorOf(traits) : traits.topColor;
  const scoop = (width: number, depth: number) => [
    at(-width, -0.1, 1),
    at(-width * 0.7, depth * 0.7),
    at(0, depth),
    at(width * 0.7, depth * 0.7),
    at(width, -0.1, 1),
  ];
  if (kind === 'hood')
    sketch.fill(
      [at(-2.5, -0.5), at(-1.7, 0.9), at(0, 1.7), at(1.5, 0.9), at(1.9, -0.4), at(0, -1.1)],
      shaded(color, 0.16),
    );
  else if (kind !== 'collar')
    sketch.line(
      scoop(1.08, 0.95).map(([x, y]) => [x, y + 0.2 * physique.neck]),
      shaded(color, 0.18),
      physique.neck * (kind === 'ribbed' ? 0.55 : 0.38),
    );
  const top = (way: number): Knot => [
    head.x + way * physique.neck * 0.94 * Math.cos(head.angle),
    head.y - way * physique.neck * 0.94 * Math.sin(head.angle),
    1,
  ];
  const skin = linear([head.x, head.y], at(0, 1), [0.35, blushed(traits.skin, 0.26)], [1, blushed(traits.skin, 0.05)]);
  sketch.fill([top(-1), ...scoop(1, kind === 'collar' ? 1.05 : 0.85), top(1)], skin);
  if (kind === 'hood') for (const x of [-0.45, 0.3]) sketch.line([at(x, 1.5), at(x - 0.5, 3.3)], CREAM, 1.3);
  if (kind !== 'collar') return;
  const collar = traits.top === 'coat' ? shaded(color, 0.2) : lit(color, 0.45);
  for (const way of [-1, 1]) {
    const size = traits.top === 'coat' ? 1.25 : 1;
    sketch.fill(
      [
        at(way * 0.98, -0.45, 1),
        at(way * 1.55 * size, 0.15),
        at(way * 1.05 * size, 1.6 * size, 1),
        at(0, 1.05, 1),
        at(way * 0.7, 0.45),
      ],
      collar,
    );
  }
}
