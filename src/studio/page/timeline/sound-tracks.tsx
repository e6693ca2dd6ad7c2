import { useEffect, useRef } from 'preact/hooks';
import { changeElement } from '../../../edit/index.js';
import { clamp } from '../../../geometry/index.js';
import { readSound } from '../../../scene/index.js';
import { childrenNamed, type Element, frameValue, Problems, textOf } from '../../../schema/index.js';
import type { EditorProps } from '../editor/editor.js';
import { decodeSound, PEAKS_PER_SECOND } from '../picture/waveform.js';
import { Button } from '../ui/buttons.js';
import { dragging } from '../ui/drag.js';
import type { Scale } from './scale.js';

/** Of a waveform's canvas, in its own pixels. */
const [MOST_COLUMNS, ROWS] = [8192, 40];
const COLOR = '#3f8fb3';

type TracksProps = EditorProps & { readonly scale: Scale };

/** A row for each `<audio>`, with its waveform. Dragging it moves its start. */
export const SoundTracks = ({ editor, scale }: TracksProps) => (
  <>
    {childrenNamed(editor.draft.root, 'audio').map((element, index) => (
      <SoundTrack key={index} editor={editor} scale={scale} element={element} />
    ))}
  </>
);

function SoundTrack({ editor, scale, element }: TracksProps & { element: Element }) {
  const { draft } = editor;
  const { fps } = draft.stage.settings;
  const name = (textOf(element, 'src') ?? '').replace(/.*\//, '');
  const frameOf = (attribute: string) => frameValue.parse(textOf(element, attribute) ?? '', fps);
  const [start, end] = [frameOf('start') ?? 0, frameOf('end')];
  const slide = dragging((press) => {
    const pressed = scale.frameAt(press);
    editor.halt();
    if (editor.draft !== draft) return undefined;
    return {
      move(event) {
        const shift = clamp(scale.frameAt(event) - pressed, -start, scale.frames - 1 - start);
        const changes = { start: start + shift, end: end === undefined ? undefined : end + shift };
        editor.preview = shift === 0 ? draft : changeElement(draft, element, changes);
      },
      drop: (_, hasMoved) => (hasMoved ? editor.keepPreview(draft) : editor.player.seek(pressed)),
      cancel: () => editor.halt(),
    };
  });
  return (
    <div class="track sound">
      <div class="name">
        <span title={name}>{name}</span>
        <Button
          label={`Remove ${name}`}
          act={() => editor.edit((before) => changeElement(before, element))}
          icon="close"
          isBare
        />
      </div>
      <div class="lane" onPointerDown={slide}>
        <Waveform editor={editor} scale={scale} element={element} label={`${name} from frame ${start}`} />
      </div>
    </div>
  );
}

function Waveform({ editor: { draft }, scale, element, label }: TracksProps & { element: Element; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const columns = Math.min(MOST_COLUMNS, Math.ceil(scale.width * devicePixelRatio));
  useEffect(() => {
    const { stage } = draft;
    const [sound] = readSound(
      element,
      { problems: new Problems(), fps: stage.settings.fps },
      stage.library,
      stage.settings,
    );
    let isCurrent = true;
    const paint = (peaks: Float32Array) => {
      const context = isCurrent ? canvas.current?.getContext('2d') : undefined;
      if (!context) return;
      context.clearRect(0, 0, columns, ROWS);
      context.fillStyle = COLOR;
      if (!sound) return;
      const loudest = peaks.reduce((most, peak) => Math.max(most, peak), 0.01);
      const frameAt = (column: number) => (column / columns) * scale.frames;
      const peakAt = (frame: number) =>
        Math.floor(((frame - sound.start + (sound.offset ?? 0)) / stage.settings.fps) * PEAKS_PER_SECOND);
      for (let column = 0; column < columns; column++) {
        const [first, last] = [peakAt(frameAt(column)), peakAt(frameAt(column + 1))];
        if (frameAt(column) < sound.start || frameAt(column) >= sound.end || (!sound.loop && first >= peaks.length))
          continue;
        const from = first % peaks.length;
        const peak = peaks
          .subarray(from, from + Math.max(1, last - first))
          .reduce((most, one) => Math.max(most, one), 0);
        const height = Math.max(2, (ROWS * peak) / loudest);
        context.fillRect(column, (ROWS - height) / 2, 1, height);
      }
    };
    // A sound that this browser cannot decode is reported when it is played.
    if (sound) decodeSound(stage.library.bytes(sound.asset)).then(paint, () => undefined);
    else paint(new Float32Array());
    return () => {
      isCurrent = false;
    };
  }, [draft, columns, scale]);
  return (
    <canvas ref={canvas} class="waveform" role="img" aria-label={label} title={label} width={columns} height={ROWS} />
  );
}
