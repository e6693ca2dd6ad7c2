import { useEffect, useRef } from 'preact/hooks';
import { complain } from './notices.js';

type Paint = () => Promise<HTMLCanvasElement>;

/** Those in sight that have yet to be painted, by the element that each goes in. */
const waiting = new Map<Element, Paint>();
let isPainting = false;

/** They are painted one at a time, with room between for the user's own doings. Those in a dialog go first. */
async function paintAll(): Promise<void> {
  if (isPainting) return;
  isPainting = true;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    const inOrder = [...document.querySelectorAll('dialog .thumb'), ...document.querySelectorAll('.thumb')];
    const holder = inOrder.find((thumb) => waiting.has(thumb));
    const paint = holder && waiting.get(holder);
    if (!holder || !paint) break;
    waiting.delete(holder);
    try {
      holder.replaceChildren(await paint());
    } catch (error) {
      complain(error);
    }
  }
  isPainting = false;
}

/**
 * A picture that is painted once it is in sight, so that a long list of them does not hold up the page. It is painted
 * again when `version` changes.
 */
export function Thumbnail({ paint, version }: { paint: Paint; version?: unknown }) {
  const element = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const holder = element.current;
    if (!holder) return undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting) return void waiting.delete(holder);
      waiting.set(holder, () => {
        observer.disconnect();
        return paint();
      });
      void paintAll();
    });
    observer.observe(holder);
    return () => {
      observer.disconnect();
      waiting.delete(holder);
    };
  }, [version]);
  return <span class="thumb" ref={element} />;
}
