import { useEffect, useRef } from 'preact/hooks';
import { complain } from './notices.js';

/** Thumbnails are painted one at a time, with room between for the user's own doings. */
let queue: Promise<unknown> = Promise.resolve();

interface ThumbnailProps {
  readonly paint: () => Promise<HTMLCanvasElement>;
  /** It is painted again when this changes, and keeps the picture before until then. */
  readonly version?: unknown;
}

/** A picture that is painted once it is in sight, so that a long list of them does not hold up the page. */
export function Thumbnail({ paint, version }: ThumbnailProps) {
  const element = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    let holder = element.current;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      queue = queue
        .then(() => new Promise((resolve) => setTimeout(resolve)))
        .then(async () => holder?.replaceChildren(await paint()))
        .catch(complain);
    });
    if (holder) observer.observe(holder);
    return () => {
      holder = null;
      observer.disconnect();
    };
  }, [version]);
  return <span class="thumb" ref={element} />;
}
