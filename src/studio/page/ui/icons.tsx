/** Strokes on a 20×20 grid. The style sheet fills some of them. */
const PATHS = {
  play: 'M6.5 4.5v11l9-5.5z',
  pause: 'M6 4.5h1.5v11H6zM12.5 4.5H14v11h-1.5z',
  stop: 'M5.5 5.5h9v9h-9z',
  record: 'M10 5a5 5 0 1 0 0 10a5 5 0 0 0 0-10z',
  first: 'M5 5v10M15 5v10l-7-5z',
  last: 'M15 5v10M5 5v10l7-5z',
  back: 'M12 5l-5 5 5 5',
  forward: 'M8 5l5 5-5 5',
  up: 'M5 12l5-5 5 5',
  down: 'M5 8l5 5 5-5',
  film: 'M3 4.5h14v11H3zM6.5 4.5v11M13.5 4.5v11M3 10h3.5M13.5 10H17',
  script: 'M4 5.5h12M4 10h12M4 14.5h7',
  keyBefore: 'M6 6l-4 4 4 4M13.5 6l4 4-4 4-4-4z',
  keyAfter: 'M14 6l4 4-4 4M6.5 6l4 4-4 4-4-4z',
  key: 'M10 4.5l5.5 5.5-5.5 5.5-5.5-5.5z',
  loop: 'M4 10V9a3 3 0 0 1 3-3h9l-2.5-2.5M16 10v1a3 3 0 0 1-3 3H4l2.5 2.5',
  onion: 'M12.5 5a5 5 0 1 0 0 10a5 5 0 0 0 0-10zM6 5.2a5 5 0 0 0 0 9.6',
  sound: 'M3 8v4h3l4 3.5v-11L6 8zM13 7.5a3.5 3.5 0 0 1 0 5M15.2 5a7 7 0 0 1 0 10',
  undo: 'M7 4L3.5 7.5 7 11M4 7.5h8a4.25 4.25 0 0 1 0 8.5H8',
  redo: 'M13 4l3.5 3.5L13 11M16 7.5H8A4.25 4.25 0 0 0 8 16h4',
  plus: 'M10 5v10M5 10h10',
  minus: 'M5 10h10',
  close: 'M5.5 5.5l9 9M14.5 5.5l-9 9',
  bin: 'M4 6h12M8 6V4h4v2M5.5 6l.8 10h7.4l.8-10',
  dice: 'M6 3.5h8A2.5 2.5 0 0 1 16.5 6v8a2.5 2.5 0 0 1-2.5 2.5H6A2.5 2.5 0 0 1 3.5 14V6A2.5 2.5 0 0 1 6 3.5zM7 7h.1M10 10h.1M13 13h.1',
  grid: 'M4 4h4.5v4.5H4zM11.5 4H16v4.5h-4.5zM4 11.5h4.5V16H4zM11.5 11.5H16V16h-4.5z',
  sprout: 'M10 17v-6M10 11c0-4 2-6 6-6 0 4-2 6-6 6zM10 13c0-3-2-5-6-5 0 3 2 5 6 5z',
  basket: 'M3 9h14l-2 7H5zM6 9a4 5 0 0 1 8 0',
  download: 'M10 3.5V13M6 9.5l4 4 4-4M4 16.5h12',
  copy: 'M7.5 7.5H16V16H7.5zM4 12.5V4h8.5',
  help: 'M7 7.2a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M10 15.7v.1',
  warning: 'M10 3.5l7.5 13h-15zM10 8.5v3.5M10 14.3v.1',
} as const;

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class={`icon icon-${name}`} viewBox="0 0 20 20" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
