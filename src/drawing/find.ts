import { IDENTITY, isIdentity, type Matrix, multiply } from '../geometry/index.js';
import { type DisplayNode, type Group, groupOf } from './tree.js';

type Parent = Pick<Group, 'children'>;

const placed = (node: DisplayNode, matrix: Matrix): DisplayNode =>
  isIdentity(matrix) ? node : groupOf(node.name, [node], { matrix });

/** The outermost nodes that have a name, back to front. Each can be painted or measured alone, in its place. */
export function nodesNamed({ children }: Parent, name: string, matrix: Matrix = IDENTITY): DisplayNode[] {
  return children.flatMap((node) => {
    if (node.name === name) return placed(node, matrix);
    return node.kind === 'group' ? nodesNamed(node, name, multiply(matrix, node.matrix)) : [];
  });
}

/**
 * The nodes that are not groups, back to front. Each is in its place, and has none of its ancestors' effects. One without
 * a name has that of the nearest ancestor with one.
 */
export function leavesOf({ children }: Parent, matrix: Matrix = IDENTITY, inherited = ''): DisplayNode[] {
  return children.flatMap((node) => {
    const name = node.name || inherited;
    if (node.kind === 'group') return leavesOf(node, multiply(matrix, node.matrix), name);
    return name === node.name ? placed(node, matrix) : groupOf(name, [node], { matrix });
  });
}
