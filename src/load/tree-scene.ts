import { type Box, type Size, union } from '../geometry/index.js';
import { speciesMarkup } from '../scene/index.js';
import { escapeXml } from '../schema/index.js';
import { type SpeciesOptions, TreeFactory } from '../treelib/index.js';

/** One tree, as `appleseed tree` shows it. Every value has been checked. */
export interface TreeShow {
  readonly seed: number;
  readonly species: string | SpeciesOptions;
  /** The last frame. */
  readonly frame: number;
  readonly wind: number;
  readonly harvest?: number | undefined;
  readonly season?: string | number | undefined;
  /** The frames of a loop, throughout which the tree is as old as `frame`. */
  readonly loop?: number | undefined;
}

export const TREE_DEFAULTS = { seed: TreeFactory.defaultSeed, species: 'apple', frame: 300, wind: 0 } as const;
export const TREE_PICTURE: Size = { width: 1280, height: 800 };

/** Where the basket stands, from the root, and what it may cover there. */
const BASKET = { x: 150, y: 14, covers: { left: 0, top: -160, right: 240, bottom: 24 } };
/** Shares of a picture: the root's distance from the top, and the margin that the tree keeps out of. */
const [GROUND, MARGIN] = [0.9, 0.025];
const BACKDROP_ASPECT = 1280 / 720;
const CELL = { width: 390, height: 320, label: 34 };

/** The text of a scene with one tree. It is framed by its seed and species alone, so growth and wind show. */
export function treeScene(show: TreeShow, { width, height }: Size = TREE_PICTURE): string {
  const backdropY = height - Math.max(height, width / BACKDROP_ASPECT) / 2;
  return sceneOf(show, { width, height }, [
    `<backdrop image="orchard" y="${backdropY}"/>`,
    ...treeAndBasket(show, { left: 0, top: 0, right: width, bottom: height }, ''),
  ]);
}

/** The text of a scene with a labelled tree for each seed, in rows. */
export function sheetScene(show: TreeShow, seeds: readonly number[], widest: number): string {
  const columns = Math.min(seeds.length, Math.ceil(Math.sqrt((seeds.length * 4) / 3)));
  const fit = Math.min(1, widest / (columns * CELL.width));
  const [width, height, label] = [Math.floor(CELL.width * fit), Math.floor(CELL.height * fit), CELL.label * fit];
  const cells = seeds.flatMap((seed, index) => {
    const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
    const bottom = top + height - label;
    return [
      ...treeAndBasket({ ...show, seed }, { left, top, right: left + width, bottom }, ` ${index + 1}`),
      `<title text="${seed}" size="${label * 0.7}" x="${left + width / 2}" y="${bottom + label * 0.3}"/>`,
    ];
  });
  return sceneOf(show, { width: columns * width, height: Math.ceil(seeds.length / columns) * height }, cells);
}

function sceneOf(
  { species, frame, wind, season, loop }: TreeShow,
  { width, height }: Size,
  things: readonly string[],
): string {
  const channels = Object.entries({ wind, season }).flatMap(([name, value]) =>
    value === undefined ? [] : `<channel name="${name}"><keyframe frame="0" value="${value}"/></channel>`,
  );
  const lines = [...(typeof species === 'string' ? [] : [speciesMarkup(species)]), ...things, ...channels];
  const length = loop === undefined ? `numframes="${Math.max(1, frame)}"` : `numframes="${loop}" loop="true"`;
  const root = `<anim version="1" ${length} width="${width}" height="${height}" background="#fff4dc">`;
  return `${root}\n${lines.map((line) => `  ${line}\n`).join('')}</anim>\n`;
}

function treeAndBasket({ seed, species, harvest, frame, loop }: TreeShow, cell: Box, suffix: string): string[] {
  const bounds = union(new TreeFactory().createTree({ seed, species }).bounds, BASKET.covers);
  const [width, height] = [cell.right - cell.left, cell.bottom - cell.top];
  const scale = Math.min(
    (width * (0.5 - MARGIN)) / Math.max(-bounds.left, bounds.right),
    (height * (GROUND - MARGIN)) / -bounds.top,
    (height * (1 - GROUND)) / bounds.bottom,
  );
  const at = (x: number, y: number) =>
    `x="${cell.left + width / 2 + x * scale}" y="${cell.top + height * GROUND + y * scale}" scale="${scale}"`;
  const name = escapeXml(typeof species === 'string' ? species : species.name);
  const held = loop === undefined ? '' : ` start="${-Math.max(1, frame)}" max-age="${Math.max(1, frame)}"`;
  const tree = `<tree name="Tree${suffix}" seed="${seed}" species="${name}" ${at(0, 0)}${held}`;
  if (harvest === undefined) return [`${tree}/>`];
  return [
    `${tree} harvest="${harvest}" basket="Basket${suffix}"/>`,
    `<basket name="Basket${suffix}" ${at(BASKET.x, BASKET.y)}/>`,
  ];
}
