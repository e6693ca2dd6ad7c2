import { dragging } from './drag.js';

/**
 * A handler of `pointerdown` for an item of a list. Dragging carries it along the list, and a line shows where it would
 * land among the other `<li>` elements. A press that does not move is left to be a click.
 */
export function reordering(axis: 'x' | 'y', move: (to: number) => unknown): (press: PointerEvent) => void {
  return dragging((press) => {
    const item = press.currentTarget instanceof HTMLElement ? press.currentTarget.closest('li') : null;
    if (!item) return undefined;
    const all = [...(item.parentElement?.children ?? [])].filter(({ tagName }) => tagName === 'LI');
    const [from, others] = [all.indexOf(item), all.filter((other) => other !== item)];
    const middleOf = (other: Element) => {
      const { x, y, width, height } = other.getBoundingClientRect();
      return axis === 'x' ? x + width / 2 : y + height / 2;
    };
    let to = from;
    const clear = () => {
      item.style.translate = '';
      for (const each of all) each.removeAttribute('data-drag');
    };
    return {
      move(event) {
        clear();
        to = others.filter((other) => middleOf(other) < event[axis]).length;
        item.style.translate = `${axis === 'y' ? '0 ' : ''}${event[axis] - press[axis]}px`;
        item.setAttribute('data-drag', 'carried');
        if (to !== from) all[to]?.setAttribute('data-drag', to < from ? 'before' : 'after');
      },
      drop() {
        clear();
        if (to !== from) move(to);
      },
      cancel: clear,
    };
  });
}
