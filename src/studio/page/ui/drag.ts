import { attempt } from './notices.js';

/** Screen pixels that a press may wander and still be a click. */
const CLICK_SLACK = 3;

export interface Drag {
  /** Not called until the pointer has left the place of the press. */
  move(event: PointerEvent): void;
  drop?(event: PointerEvent, hasMoved: boolean): unknown;
  /** After Escape, or when the system takes the pointer away. */
  cancel?(): void;
}

/** A handler of `pointerdown` that asks `start` what each press of the main button begins. */
export function dragging(start: (press: PointerEvent) => Drag | undefined): (press: PointerEvent) => void {
  return (press) => {
    if (press.button !== 0) return;
    // What is half typed belongs to the frame and the selection that this press may change.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    void attempt(() => {
      const drag = start(press);
      if (drag) follow(press, drag);
    });
  };
}

/** It listens to the window, because the element that was pressed may be rebuilt meanwhile. */
function follow(press: PointerEvent, drag: Drag): void {
  const over = new AbortController();
  const options = { signal: over.signal, capture: true };
  let hasMoved = false;
  const finish = (last: () => unknown) => {
    over.abort();
    void attempt(last);
  };
  const move = (event: PointerEvent) => {
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_SLACK;
    if (hasMoved) void attempt(() => drag.move(event));
  };
  const type = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key === 'Escape') finish(() => drag.cancel?.());
  };
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', (event) => finish(() => drag.drop?.(event, hasMoved)), options);
  addEventListener('pointercancel', () => finish(() => drag.cancel?.()), options);
  addEventListener('keydown', type, options);
}
