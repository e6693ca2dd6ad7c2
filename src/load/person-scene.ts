import { escapeXml } from '../schema/index.js';

/** Pixels, at a scale of 1: the room for one person, and for its label. */
const CELL = { width: 200, height: 360, label: 40 };
const PORTRAIT_SCALE = 2;

/** The text of a scene with a labelled person for each seed, in rows. `attributes` are those of each `<actor>`. */
export function peopleScene(
  seeds: readonly number[],
  attributes: Readonly<Record<string, string>>,
  mood: string | undefined,
  widest: number,
): string {
  const columns = Math.min(seeds.length, Math.ceil(Math.sqrt(seeds.length * 2.6)));
  const rows = Math.ceil(seeds.length / columns);
  const scale = Math.min(
    seeds.length === 1 ? PORTRAIT_SCALE : 1,
    widest / (columns * CELL.width),
    widest / (rows * (CELL.height + CELL.label)),
  );
  const [width, height, label] = [CELL.width, CELL.height + CELL.label, CELL.label].map((side) =>
    Math.floor(side * scale),
  ) as [number, number, number];
  const own = Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escapeXml(value)}"`)
    .join('');
  const things = seeds.flatMap((seed, index) => {
    const [name, x, bottom] = [
      `Person ${index + 1}`,
      ((index % columns) + 0.5) * width,
      (Math.floor(index / columns) + 1) * height,
    ];
    return [
      `<actor name="${name}" rig="person" seed="${seed}" x="${x}" y="${bottom - label * 1.2}" scale="${scale}"${own}/>`,
      `<title text="${seed}" size="${Math.max(1, label * 0.55)}" x="${x}" y="${bottom - label * 0.5}"/>`,
      ...(mood === undefined ? [] : [`<script><feel actor="${name}" mood="${mood}" length="1"/></script>`]),
    ];
  });
  return `<anim version="1" numframes="1" width="${columns * width}" height="${rows * height}" background="#fff4dc">\n${things.join('\n')}\n</anim>\n`;
}
