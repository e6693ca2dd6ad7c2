import { isEmpty } from '../geometry/index.js';
import { type Layer, type Layers, shapesIn } from '../images/index.js';
import {
  type Attribute,
  type Element,
  LIMITS,
  looseName,
  Names,
  type Problems,
  quote,
  thousands,
} from '../schema/index.js';
import { Corrections } from './corrections.js';
import type { Figure } from './figure.js';
import { hangParts } from './hang.js';
import { Joints } from './joints.js';
import { partsOf } from './parts.js';
import { type InspectedLayer, reportLayers } from './report.js';
import { Grid } from './silhouette.js';
import { isStandardName, sortLayers } from './sort-layers.js';

export interface ExpandedRig {
  readonly element: Element;
  readonly layers: readonly InspectedLayer[];
}

/**
 * A `<rig src>` with its drawing's layers as ordinary parts. No part takes one of the `reserved` names. Throws an `Error`
 * with the cause if the drawing cannot be a rig.
 */
export function expandPuppet(
  rig: Element,
  src: Attribute,
  layers: Layers,
  reserved: readonly string[],
  problems: Problems,
): ExpandedRig {
  const bounds = layers.cropOf(shapesIn(layers.root));
  if (isEmpty(bounds)) throw new Error('it draws nothing on the page');
  const countNames = ({ name, isMarker, children }: Layer): number =>
    children.reduce((sum, child) => sum + countNames(child), name && !isMarker ? 1 : 0);
  if (countNames(layers.root) > LIMITS.layers)
    throw new Error(`it has more named layers than the limit of ${thousands(LIMITS.layers)}`);

  const corrections = new Corrections(rig, layers, problems);
  const taken = new Names(
    [...reserved, ...[...corrections.choices.values()].map(({ part }) => part)].map((name) => [name, true]),
  );
  const counts = new Map<string, number>();
  const freeName = (written: string) => {
    const wanted = written.replaceAll(':', ' ').trim() || 'Layer';
    let name = wanted;
    while (taken.get(name) || isStandardName(name)) {
      counts.set(looseName(wanted), (counts.get(looseName(wanted)) ?? 1) + 1);
      name = `${wanted} ${counts.get(looseName(wanted))}`;
    }
    taken.set(name, true);
    return name;
  };
  const sorting = sortLayers(layers, corrections.choices, freeName);
  const { figure, unused } = sorting;
  warnOfLosses(figure, src, problems);
  const grid = new Grid(bounds);
  hangParts(sorting, layers, grid);
  corrections.rehang(figure);
  // A pivot that is typed in one direction alone is guessed in the other.
  const guesses = new Joints(figure, grid);
  for (const piece of figure.pieces) {
    const [x, y] = [corrections.pivotOf(piece, 'x'), corrections.pivotOf(piece, 'y')];
    if (x !== undefined || y !== undefined)
      piece.marker = { x: x ?? guesses.pivotOf(piece).x, y: y ?? guesses.pivotOf(piece).y };
  }
  const puppet = { src, layers, figure, joints: new Joints(figure, grid), corrections, freeName };
  const children = [...partsOf(puppet), ...rig.children.filter((child) => !corrections.corrects(child))];
  return { element: { ...rig, children }, layers: reportLayers(puppet, unused) };
}

function warnOfLosses({ pieces }: Figure, src: Attribute, problems: Problems): void {
  const drawing = quote(src.value.trim());
  if (!pieces.some(({ kind }) => kind)) {
    const message = `no layer of ${drawing} is named for a part, such as Head or Left Arm, so it moves as one piece; name its layers, and export it with their names or ids`;
    problems.warn(src, 'unknown-part', message);
  }
  for (const { name, element } of pieces.flatMap(({ layers }) => layers)) {
    if ((element.attributes.get('mix-blend-mode') ?? 'normal') === 'normal') continue;
    const message = `the layer ${quote(name)} of ${drawing} has a blend mode, which does not act on other parts; put it, without a name, inside the layer that it shades`;
    problems.warn(src, 'not-drawn', message);
  }
}
