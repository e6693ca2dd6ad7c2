import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Editor, EditorProps, Selection } from '../editor/editor.js';
import { Button } from '../ui/buttons.js';
import { dragging } from '../ui/drag.js';
import { useSize } from '../ui/size.js';
import { ScriptBars, ShotBars } from './bars.js';
import { type LaneProps, Marks } from './marks.js';
import { Scale } from './scale.js';
import { SoundTracks } from './sound-tracks.js';

/** The least room between two numbers on the ruler, in pixels. */
const TICK_ROOM = 56;
const ZOOM_STEP = 2;

type ScaleProps = EditorProps & { readonly scale: Scale };

/** A row for each thing, and under the selected one a row for each of its channels. */
export function Timeline({ editor }: EditorProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  const { width } = useSize(ruler);
  const { frames, fps } = editor.stage.settings;
  const scale = useMemo(() => new Scale(frames, width, ruler), [frames, width]);
  /** 1 fits the whole movie. */
  const [zoom, setZoom] = useState(1);
  const zoomBy = (factor: number) => () => setZoom(Math.max(1, zoom * Math.min(factor, scale.zoomLeft)));
  return (
    <div class="timeline" ref={scroller}>
      <div class="sheet" style={{ '--zoom': zoom }}>
        <div class="track head">
          <div class="name corner">
            <Button
              label={editor.shot ? 'Shot' : 'Movie'}
              act={() => editor.select(undefined)}
              isOn={!editor.selection && !editor.step}
              tip="Its length, weather and camera"
            />
            <Button label="Zoom out" act={zoomBy(1 / ZOOM_STEP)} icon="minus" isBare isEnabled={zoom > 1} />
            <Button label="Zoom in" act={zoomBy(ZOOM_STEP)} icon="plus" isBare isEnabled={scale.zoomLeft > 1.01} />
          </div>
          <div
            class="lane ruler"
            ref={ruler}
            title="Drag to scrub. Shift+drag marks a range to loop."
            onPointerDown={scrubbing(editor, scale)}
          >
            {ticksOf(scale, fps).map((frame) => (
              <span key={frame} class="tick" style={scale.place(frame)}>
                {frame}
              </span>
            ))}
            <Playhead editor={editor} scale={scale} />
          </div>
        </div>
        <ShotBars editor={editor} scale={scale} scrub={scrubbing(editor, scale)} />
        <ScriptBars editor={editor} scale={scale} scrub={scrubbing(editor, scale)} />
        {rowsOf(editor).map((row) => (
          <Track key={row.channel ?? `${row.owner}:`} editor={editor} scale={scale} row={row} />
        ))}
        <SoundTracks editor={editor} scale={scale} />
        <Needles editor={editor} scale={scale} zoom={zoom} scroller={scroller} />
      </div>
    </div>
  );
}

const Playhead = ({ editor, scale }: ScaleProps) => <span class="playhead" style={scale.place(editor.frame)} />;

/** The loop and the playhead, across all the rows. It scrolls the timeline to keep the playhead in sight. */
function Needles({
  editor,
  scale,
  zoom,
  scroller,
}: ScaleProps & { zoom: number; scroller: RefObject<Element | null> }) {
  const { player, frame } = editor;
  useLayoutEffect(() => {
    const element = scroller.current;
    const left = (frame / scale.frames) * scale.width;
    const room = scale.width / zoom;
    if (element && zoom > 1 && (left < element.scrollLeft || left > element.scrollLeft + room))
      element.scrollLeft = left - room / 2;
  }, [frame, scale]);
  return (
    <div class="needles">
      {player.isLooping && <span class="loop" style={scale.place(player.range.from, player.range.to + 1)} />}
      <Playhead editor={editor} scale={scale} />
    </div>
  );
}

function rowsOf(editor: Editor): Selection[] {
  const { stage, draft, selection } = editor;
  const owners = new Set([...stage.members.map(({ name }) => name), ...draft.channels.map(({ owner }) => owner)]);
  return [...owners].flatMap((owner) => {
    const keyed =
      owner === selection?.owner ? editor.channelsOf({ owner }).filter(({ keyframes }) => keyframes.size > 0) : [];
    return [
      { owner },
      ...keyed.filter(({ name }) => name !== owner).map(({ name, part }) => ({ owner, part, channel: name })),
    ];
  });
}

/** The rows of a part or a channel stand for it. Where it has none, its thing's row does. */
function isRowSelected({ selection, channels }: Editor, { owner, channel }: Selection): boolean {
  if (selection?.owner !== owner) return false;
  const own = (selection.part ?? selection.channel) ? channels.filter(({ keyframes }) => keyframes.size > 0) : [];
  return channel === undefined ? own.length === 0 : own.some(({ name }) => name === channel);
}

function Track({ editor, scale, row }: LaneProps) {
  const { owner, channel } = row;
  const track = useRef<HTMLDivElement>(null);
  const isSelected = isRowSelected(editor, row);
  useLayoutEffect(() => {
    if (!isSelected) return;
    const scroller = track.current?.closest('.timeline');
    const left = scroller?.scrollLeft ?? 0;
    track.current?.scrollIntoView({ block: 'nearest' });
    scroller?.scrollTo({ left });
  }, [isSelected]);
  return (
    <div ref={track} class={`track ${channel === undefined ? '' : 'channel'} ${isSelected ? 'selected' : ''}`}>
      <div class="name">
        <Button label={channel?.slice(owner.length + 1) ?? owner} act={() => editor.select(row)} isOn={isSelected} />
      </div>
      <div class="lane" onPointerDown={scrubbing(editor, scale)}>
        <Marks editor={editor} scale={scale} row={row} />
      </div>
    </div>
  );
}

const scrubbing = ({ player }: Editor, scale: Scale) =>
  dragging((press) => {
    const pressed = scale.frameAt(press);
    if (!press.shiftKey) player.seek(pressed);
    return {
      move(event) {
        const frame = scale.frameAt(event);
        if (press.shiftKey) player.loop({ from: Math.min(pressed, frame), to: Math.max(pressed, frame) });
        else player.seek(frame);
      },
    };
  });

/** Round numbers of frames, or of seconds once there is no room for less. */
function ticksOf({ frames, width }: Scale, fps: number): number[] {
  const second = Math.max(1, Math.round(fps));
  const least = (TICK_ROOM * frames) / width;
  const steps = [
    ...[1, 2, 5, 10].filter((step) => second % step === 0),
    ...[1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600].map((seconds) => seconds * second),
  ];
  const step = steps.find((candidate) => candidate >= least) ?? 10 ** Math.ceil(Math.log10(least));
  return Array.from({ length: Math.ceil(frames / step) }, (_, index) => index * step);
}
