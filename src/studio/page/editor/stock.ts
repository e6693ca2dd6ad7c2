import type { Changes, Markup } from '../../../document/index.js';
import { addElement, fittedInPicture, freeName, setThing } from '../../../edit/index.js';
import { ATTRACTIONS } from '../../../fairground/index.js';
import { type Point, toInner } from '../../../geometry/index.js';
import { readScene } from '../../../load/index.js';
import { GRIPS } from '../../../scene/index.js';
import { TreeFactory } from '../../../treelib/index.js';
import { rollSeed } from '../lab/seed-dialog.js';
import type { Supplies } from '../link/supplies.js';
import { enterShot } from '../shots/commands.js';
import { capitalized } from '../ui/fields.js';
import type { Editor } from './editor.js';
import { markupOf } from './markup.js';

/** Something that can be added to any scene. */
export interface Stock {
  readonly label: string;
  readonly kind: string;
  readonly attributes: Changes;
  readonly children?: readonly Markup[] | undefined;
  /** How far down the picture it is put, from 0 to 1. Without this it finds its own place. */
  readonly level?: number;
  /** On a stage `USUAL_HEIGHT` high. */
  readonly scale?: number;
}

const USUAL_HEIGHT = 720;
const [SKY, MIDDLE, AIR, GROUND] = [0.2, 0.4, 0.6, 0.92];
/** Places across the picture, as shares of its width. A new thing takes the one with the most room. */
const SPOTS = [0.5, 0.3, 0.7, 0.15, 0.85, 0.4, 0.6];
/** A tree that is mature before the movie starts can be seen, and placed, at once. */
const GROWN = -300;
const ATTRACTION_SCALE = 0.8;
/** Added while a whole film of shots shows, these lie over all the shots. The rest go into the shot that is on screen. */
const OVERLAYS = ['title', 'caption', 'rect', 'ellipse', 'path'];

const prop = (level: number) => (image: string) => ({
  label: capitalized(image),
  kind: 'prop',
  attributes: { image },
  level,
});

export const stockOf = (supplies: Supplies): Readonly<Record<string, readonly Stock[]>> => ({
  Actors: [
    { label: 'Person', kind: 'actor', attributes: { rig: 'person', seed: 7 }, level: GROUND, scale: 1 },
    { label: 'Harold', kind: 'actor', attributes: { rig: 'harold', shadow: true }, level: GROUND, scale: 0.8 },
    { label: 'Sparty', kind: 'actor', attributes: { rig: 'sparty', shadow: true }, level: GROUND, scale: 0.7 },
  ],
  Orchard: [
    ...TreeFactory.species.map((species) => ({
      label: `${capitalized(species)} tree`,
      kind: 'tree',
      attributes: { species, start: GROWN },
      level: GROUND,
      scale: 0.9,
    })),
    { label: 'Basket', kind: 'basket', attributes: {}, level: GROUND, scale: 1 },
  ],
  'Text and shapes': [
    { label: 'Title', kind: 'title', attributes: { text: 'Title', outline: '#fff4dc' } },
    { label: 'Caption', kind: 'caption', attributes: { text: 'Caption' } },
    {
      label: 'Rectangle',
      kind: 'rect',
      attributes: { width: 240, height: 160, radius: 16, fill: '#f2b441' },
      level: MIDDLE,
    },
    { label: 'Ellipse', kind: 'ellipse', attributes: { width: 180, height: 180, fill: '#d9402f' }, level: MIDDLE },
    {
      label: 'Arrow',
      kind: 'path',
      attributes: { d: 'M-110 30Q0 -70 110 30', stroke: '#2f6b3f', 'stroke-width': 12, arrow: 'end' },
      level: MIDDLE,
    },
  ],
  Scenery: [
    ...['orchard', 'winter', 'orchard-wide', 'orchard-night', 'street', 'room', 'stage'].map((image) => ({
      label: capitalized(image),
      kind: 'backdrop',
      attributes: { image },
    })),
    ...['sun', 'cloud'].map(prop(SKY)),
    ...['fence', 'flowers', 'grass', 'mound', 'seed'].map(prop(GROUND - 0.04)),
  ],
  Fairground: attractions(supplies),
  Props: [...GRIPS.keys()].map(prop(AIR)),
});

/** Each as its sample scene declares it, less the cues. */
function attractions({ files, samples }: Supplies): Stock[] {
  return samples.flatMap(([kind, file]) => {
    const element = readScene(files, { file }).root?.children.find(({ name }) => name === kind);
    if (!element) return [];
    const layout = element.children.filter((child) => !child.attributes.has('frame'));
    const { attributes, children } = markupOf({ ...element, children: layout });
    const { name, x, y, scale, ...own } = attributes;
    return { label: capitalized(kind), kind, attributes: own, children, level: GROUND, scale: ATTRACTION_SCALE };
  });
}

/** Adds a thing in sight of the camera, and selects it. A backdrop takes the place of a scene's only one. */
export function addStock(editor: Editor, { label, kind, attributes, children, level, scale }: Stock): void {
  if (!OVERLAYS.includes(kind)) enterShot(editor);
  const { stage, frame } = editor;
  const [backdrop, ...others] = stage.members.filter(({ element }) => element.name === 'backdrop');
  const replaced = kind === 'backdrop' && others.length === 0 ? backdrop : undefined;
  const name = replaced?.name ?? freeName(editor.work.draft, kind === 'backdrop' ? 'Backdrop' : label);
  const seed = kind === 'tree' ? { seed: rollSeed() } : {};
  const size = scale && Number(((scale * stage.settings.height) / USUAL_HEIGHT).toFixed(2));
  const place = level === undefined ? {} : { ...freeSpot(editor, level), scale: size === 1 ? undefined : size };
  editor.edit((draft) => {
    if (replaced) return setThing(draft, name, attributes);
    const added = addElement(draft, kind, { name, ...seed, ...attributes, ...place }, children);
    return kind in ATTRACTIONS ? fittedInPicture(added, name, frame) : added;
  });
  editor.newcomer = { name, frame };
  editor.select({ owner: name });
}

function freeSpot({ stage, frame }: Editor, level: number): Point {
  const { width, height } = stage.settings;
  const view = stage.camera.view(frame, 1);
  const taken = stage.members
    .filter(({ element }) => element.name !== 'backdrop')
    .map((member) => stage.evaluate(frame).stateOf(member).pose);
  const roomAt = (spot: Point) =>
    taken.reduce((room, { x, y }) => Math.min(room, Math.hypot(x - spot.x, y - spot.y)), width);
  const { x, y } = SPOTS.map((share) => toInner(view, { x: width * share, y: height * level })).reduce((best, spot) =>
    roomAt(spot) > roomAt(best) ? spot : best,
  );
  return { x: Math.round(x), y: Math.round(y) };
}
