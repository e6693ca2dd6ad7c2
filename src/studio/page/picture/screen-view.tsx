import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSize } from '../ui/size.js';
import type { Screen } from './screen.js';

interface ScreenViewProps {
  readonly label: string;
  readonly screen: Screen;
  /** What lies over the picture, and has its size. */
  readonly children?: ComponentChildren;
}

export function ScreenView({ label, screen, children }: ScreenViewProps) {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useSize(box);
  const { art, film, frame } = screen.showing();
  const fitting = [room, devicePixelRatio, film.settings.width, film.settings.height, art];
  useLayoutEffect(() => {
    if (canvas.current && room.width > 0) screen.fit(canvas.current, room);
  }, fitting);
  useLayoutEffect(() => screen.paint(), [...fitting, screen.repaints, film, frame]);
  const { width, height } = screen.view;
  return (
    <div class="screen" ref={box}>
      <div class="mount" style={{ width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` }}>
        <canvas ref={canvas} role="img" aria-label={label} aria-busy={screen.isBusy} />
        {children}
      </div>
    </div>
  );
}
