import type { Side } from '../acting/index.js';
import { drawArm } from './arm.js';
import { drawBody } from './body.js';
import { drawHead } from './head.js';
import { drawLeg } from './leg.js';
import type { Figure, Piece } from './person.js';

/** The `order` of each of a person's pieces. A part that is hung on one is painted just after it. */
export const ORDERS = { backHair: 1, farArm: 2, farLeg: 3, nearLeg: 4, body: 5, head: 6, farForearm: 7, nearArm: 8 };

/** The name of a part of the standard skeleton, such as `Left Arm`. */
export const sided = (side: Side, part: string): string => `${side === 'left' ? 'Left' : 'Right'} ${part}`;

/** Back to front. */
export function drawPerson(figure: Figure): Piece[] {
  const { far, near } = figure.act.bearing;
  const head = drawHead(figure);
  const limb = (part: string, order: number, nodes: Piece['nodes']): Piece => ({ part, isRigid: false, order, nodes });
  const rigid = (part: string, nodes: Piece['nodes'], order = ORDERS.head): Piece => ({
    part,
    isRigid: true,
    order,
    nodes,
  });
  const isInFront = figure.act.posture.arms[far].front >= 0.5;
  return [
    rigid('Head', head.behind, ORDERS.backHair),
    limb(sided(far, 'Arm'), ORDERS.farArm, drawArm(figure, far)),
    limb(sided(far, 'Leg'), ORDERS.farLeg, drawLeg(figure, far)),
    limb(sided(near, 'Leg'), ORDERS.nearLeg, drawLeg(figure, near)),
    limb('Body', ORDERS.body, drawBody(figure)),
    rigid('Head', head.face),
    ...head.features.flatMap(({ side, eye, brow }) => [
      rigid(sided(side, 'Eye'), eye),
      rigid(sided(side, 'Brow'), brow),
    ]),
    rigid('Mouth', head.mouth),
    rigid('Head', head.over),
    limb(sided(far, 'Elbow'), ORDERS.farForearm, isInFront ? drawArm(figure, far, 0.56) : []),
    limb(sided(near, 'Arm'), ORDERS.nearArm, drawArm(figure, near)),
  ].filter(({ nodes }) => nodes.length > 0);
}
