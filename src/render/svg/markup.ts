import type { Matrix, Pen } from '../../geometry/index.js';
import { escapeXml } from '../../schema/index.js';

export type Attributes = Readonly<Record<string, string | number | undefined>>;

export function pathData(trace: (pen: Pen) => void): string {
  let path = '';
  const command =
    (letter: string) =>
    (...numbers: number[]) => {
      path += letter + numbers.map(short).join(' ');
    };
  const [moveTo, lineTo, closePath] = [command('M'), command('L'), command('Z')];
  trace({ moveTo, lineTo, quadraticCurveTo: command('Q'), bezierCurveTo: command('C'), closePath });
  return path;
}

/** SVG 1.1 readers do not know `#rrggbbaa`, so a colour's alpha goes in an attribute of its own. */
export function paintAttributes(kind: 'fill' | 'stroke', color: string | undefined, opacity = 1): Attributes {
  if (color === undefined) return { [kind]: 'none' };
  const solid = color.startsWith('#') ? color.slice(0, 7) : color;
  return { [kind]: solid, [`${kind}-opacity`]: partial(opacity * alphaOf(color)) };
}

export const alphaOf = (color: string) =>
  /^#[\da-f]{8}$/i.test(color) ? Number.parseInt(color.slice(7), 16) / 255 : 1;
export const partial = (opacity: number) => (opacity < 1 ? opacity : undefined);
export const short = (value: number) => String(Number(value.toPrecision(6)));
export const transformOf = ({ a, b, c, d, e, f }: Matrix) => `matrix(${[a, b, c, d, e, f].map(short).join(' ')})`;

export function tag(name: string, attributes: Attributes, end = '/>'): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? short(value) : escapeXml(value)}"`,
  );
  return `<${name}${written.join('')}${end}`;
}

/** The `<defs>` of a document. Each is written once, however often it is used. */
export class Definitions {
  readonly lines: string[] = [];
  readonly #ids = new Map<string, string>();

  /** Gives its id. `key` tells it from the others; without one it is never shared. */
  add(write: (id: string) => string, key = String(this.#ids.size)): string {
    const known = this.#ids.get(key);
    if (known) return known;
    const id = `d${this.#ids.size}`;
    this.#ids.set(key, id);
    this.lines.push(write(id));
    return id;
  }
}
