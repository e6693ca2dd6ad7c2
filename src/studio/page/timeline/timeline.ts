import { clamp } from '../../../geometry/index.js';
import type { Editor, Selection } from '../editor/editor.js';
import { button } from '../ui/buttons.js';
import { h, live, refresh, whenChanged, withAttributes, withChildren } from '../ui/dom.js';
import { onDrag } from '../ui/drag.js';
import { marksOf } from './marks.js';
import { Scale } from './scale.js';

/** The least room between two numbers on the ruler, in pixels. */
const TICK_ROOM = 56;
const ZOOM_STEP = 2;

/** A row for each thing, and under the selected one a row for each of its channels. */
export function timeline(editor: Editor): HTMLElement {
  const { player } = editor;
  const ruler = h('div', { class: 'lane ruler', title: 'Drag to scrub. Shift+drag marks a range to loop.' });
  const scale = new Scale(editor, ruler);
  new ResizeObserver(() => {
    scale.width = ruler.offsetWidth || 1;
    refresh();
  }).observe(ruler);
  const tick = (frame: number) => scale.place(h('span', { class: 'tick' }, `${frame}`), frame);
  const playhead = () => live(h('span', { class: 'playhead' }), (line) => scale.place(line, player.frame));
  withChildren(
    ruler,
    () => [scale.width, scale.frames, editor.stage.settings.fps],
    () => [...ticksOf(scale, editor.stage.settings.fps).map(tick), playhead()],
  );
  scrubOn(ruler, editor, scale);

  const rows = withChildren(
    h('div', { class: 'rows' }),
    () => rowsOf(editor).map((row) => row.channel ?? `${row.owner}:`),
    () => rowsOf(editor).map((row) => trackOf(editor, scale, row)),
  );
  const loop = live(h('span', { class: 'loop' }), (band) => {
    band.hidden = !player.isLooping;
    scale.place(band, player.range.from, player.range.to + 1);
  });
  const zoom = (label: string, icon: 'plus' | 'minus', factor: number, isEnabled: () => boolean) =>
    button(label, () => Object.assign(scale, { zoom: clamp(scale.zoom * factor, 1, scale.mostZoom) }), {
      icon,
      isBare: true,
      isEnabled,
    });
  const corner = h(
    'div',
    { class: 'name corner' },
    button('Movie', () => editor.select(undefined), {
      isOn: () => !editor.selection,
      tip: 'Length, rate, wind and camera',
    }),
    zoom('Zoom out', 'minus', 1 / ZOOM_STEP, () => scale.zoom > 1),
    zoom('Zoom in', 'plus', ZOOM_STEP, () => scale.zoom < scale.mostZoom - 0.01),
  );
  const head = h('div', { class: 'track head' }, corner, ruler);
  const sheet = h('div', { class: 'sheet' }, head, rows, h('div', { class: 'needles' }, loop, playhead()));
  const element = h('div', { class: 'timeline' }, sheet);
  live(sheet, () => sheet.style.setProperty('--zoom', String(scale.zoom)));
  const keepInSight = () => {
    const left = (player.frame / scale.frames) * scale.width;
    const room = scale.width / scale.zoom;
    if (scale.zoom > 1 && (left < element.scrollLeft || left > element.scrollLeft + room))
      element.scrollLeft = left - room / 2;
  };
  return live(
    element,
    whenChanged(() => [player.frame, scale.width], keepInSight),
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

function trackOf(editor: Editor, scale: Scale, row: Selection): HTMLElement {
  const { owner, channel } = row;
  const isSelected = () => {
    const { selection } = editor;
    if (selection?.owner !== owner) return false;
    // The rows of a part or a channel stand for it. Where it has none, its thing's row does.
    const own =
      (selection.part ?? selection.channel) ? editor.channels.filter(({ keyframes }) => keyframes.size > 0) : [];
    return channel === undefined ? own.length === 0 : own.some(({ name }) => name === channel);
  };
  const name = button(channel?.slice(owner.length + 1) ?? owner, () => editor.select(row), { isOn: isSelected });
  const lane = withChildren(
    h('div', { class: 'lane' }),
    () => [editor.draft, scale.width],
    () => marksOf(editor, scale, row),
  );
  scrubOn(lane, editor, scale);
  const track = h(
    'div',
    { class: channel === undefined ? 'track' : 'track channel' },
    h('div', { class: 'name' }, name),
    lane,
  );
  const reveal = () => {
    const scroller = track.closest('.timeline');
    const left = scroller?.scrollLeft ?? 0;
    if (isSelected()) track.scrollIntoView({ block: 'nearest' });
    scroller?.scrollTo({ left });
  };
  live(
    track,
    whenChanged(
      () => [isSelected()],
      () => isSelected() && reveal(),
    ),
  );
  return withAttributes(track, () => ({ 'data-selected': isSelected() }));
}

function scrubOn(lane: HTMLElement, { player }: Editor, scale: Scale): void {
  onDrag(lane, (press) => {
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
}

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
