import type { Point } from '../geometry/index.js';
import { childrenNamed, InputError, looseName, nameOf } from '../schema/index.js';
import { addElement, freeName, setThing, thingNamed } from './declarations.js';
import type { Draft } from './draft.js';
import { fittedInPicture } from './fitting.js';

/** A drawing with at least this many of these parts is a figure. The layers of any other are just its layers. */
const [BODY_PARTS, LEAST_PARTS] = [/^(Head|Body|(Left|Right) (Arm|Leg))$/, 2];
/** The share of the picture's height that a new figure takes. */
const FIGURE_HEIGHT = 0.5;

/** Adds an image beside the scene, around a point of the world: as an actor if it is a figure in layers, or else as a prop. */
export function addImage(draft: Draft, file: string, at: Point, frame: number): { draft: Draft; name: string } {
  const stem =
    file
      .replace(/\.[^.]*$/, '')
      .replace(/[\s_,-]+/g, ' ')
      .trim() || 'Picture';
  const name = freeName(draft, stem.charAt(0).toUpperCase() + stem.slice(1));
  const place = { x: Math.round(at.x), y: Math.round(at.y) };
  const figure = /\.svg$/i.test(file) ? withFigure(draft, file, name, place, frame) : undefined;
  return {
    draft: fittedInPicture(figure ?? addElement(draft, 'prop', { name, image: file, ...place }), name, frame),
    name,
  };
}

function withFigure(draft: Draft, src: string, name: string, { x, y }: Point, frame: number): Draft | undefined {
  const rigs = new Set([
    'person',
    'harold',
    'sparty',
    ...[draft.root, draft.whole.root]
      .flatMap((root) => childrenNamed(root, 'rig'))
      .map((rig) => looseName(nameOf(rig))),
  ]);
  let rig = name.toLowerCase();
  for (let count = 2; rigs.has(looseName(rig)); count++) rig = `${name.toLowerCase()} ${count}`;
  let cast: Draft;
  try {
    cast = addElement(addElement(draft, 'rig', { name: rig, src }), 'actor', { name, rig });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const { joints, bounds } = thingNamed(cast, name).thing;
  if (!bounds || [...(joints?.keys() ?? [])].filter((part) => BODY_PARTS.test(part)).length < LEAST_PARTS)
    return undefined;
  const height = (FIGURE_HEIGHT * draft.stage.settings.height) / draft.stage.camera.view(frame, 1).scale;
  const scale = Number((height / (bounds.bottom - bounds.top)).toPrecision(2));
  return setThing(cast, name, { x, y: Math.round(y + height / 2), scale });
}
