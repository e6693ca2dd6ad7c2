import { clamp } from '../../../geometry/index.js';
import { h, refresh, withAttributes } from '../ui/dom.js';
import { onDrag } from '../ui/drag.js';

/** The timeline's height, in hundredths of the window's. */
const [LEAST, USUAL, MOST, STEP] = [15, 29, 65, 4];

/** The timeline's top edge. Dragging it, or the up and down arrows, share the window between picture and timeline. */
export function grip(): HTMLElement {
  let height = USUAL;
  const element = h('div', {
    class: 'grip',
    role: 'separator',
    tabindex: 0,
    'aria-label': 'Height of the timeline',
    'aria-valuemin': LEAST,
    'aria-valuemax': MOST,
  });
  const resize = (wanted: number) => {
    height = clamp(Math.round(wanted), LEAST, MOST);
    document.body.style.setProperty('--timeline', `${height}vh`);
    refresh();
  };
  onDrag(element, () => ({ move: ({ clientY }) => resize(100 * (1 - clientY / innerHeight)) }));
  element.addEventListener('keydown', (event) => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way) return;
    event.stopPropagation();
    resize(height + way * STEP);
  });
  resize(height);
  return withAttributes(element, () => ({ 'aria-valuenow': height }));
}
