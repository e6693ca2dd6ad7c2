import { useLayoutEffect, useState } from 'preact/hooks';
import { clamp } from '../../../geometry/index.js';
import { dragging } from '../ui/drag.js';

/** The timeline's height, in hundredths of the window's. */
const [LEAST, USUAL, MOST, STEP] = [15, 29, 65, 4];

/** The timeline's top edge. Dragging it, or the up and down arrows, share the window between picture and timeline. */
export function Grip() {
  const [height, setHeight] = useState(USUAL);
  useLayoutEffect(() => document.body.style.setProperty('--timeline', `${height}vh`), [height]);
  const resize = (wanted: number) => setHeight(clamp(Math.round(wanted), LEAST, MOST));
  const onKeyDown = (event: KeyboardEvent) => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way) return;
    event.stopPropagation();
    resize(height + way * STEP);
  };
  return (
    <hr
      class="grip"
      tabIndex={0}
      aria-label="Height of the timeline"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={height}
      onPointerDown={dragging(() => ({ move: ({ clientY }) => resize(100 * (1 - clientY / innerHeight)) }))}
      onKeyDown={onKeyDown}
    />
  );
}
