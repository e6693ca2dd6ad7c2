import { type Draft, moveKeyframes, setThing } from '../../../edit/index.js';
import type { Member, Moment } from '../../../scene/index.js';
import type { Editor, Selection } from '../editor/editor.js';
import { harvestsOf, withHarvests } from '../editor/harvests.js';
import { keyedFrames, namesOf } from '../editor/keying.js';
import { h, withAttributes } from '../ui/dom.js';
import { onDrag } from '../ui/drag.js';
import { capitalized } from '../ui/fields.js';
import { icon } from '../ui/icons.js';
import type { Scale } from './scale.js';

type Move = (draft: Draft, to: number) => Draft;

/** What lies in one row's lane: its thing's moments, and a diamond for each keyed frame. */
export function marksOf(editor: Editor, scale: Scale, row: Selection): HTMLElement[] {
  const channels = editor.channelsOf(row);
  const member = row.channel === undefined ? editor.draft.things.get(row.owner) : undefined;
  const moments = member?.thing.moments ?? [];
  const mark = (kind: string, label: string, frame: number, move: Move | undefined) => {
    const title = `${row.channel ?? row.owner}: ${label} at frame ${frame}`;
    const element = h('span', { class: `mark ${kind}`, role: 'img', title, 'aria-label': title });
    followDrags(element, editor, scale, row, frame, move);
    return scale.place(element, frame);
  };

  const spans = moments.filter(({ frame, end = -1 }) => end > 0 && frame < scale.frames);
  const isTree = member?.element.name === 'tree';
  const bars = spans.map(({ frame, end, label }, index) => {
    const kind = isTree ? 'growth' : `clip level-${index % 2}`;
    const title = `${isTree ? 'Grows' : capitalized(label)} from frame ${frame} to ${Math.round(end ?? frame)}`;
    return scale.place(h('span', { class: `span ${kind}`, title }), frame, end);
  });
  const points = moments.filter(({ end }) => isTree || end === undefined);
  const events = scale
    .visible(points, ({ frame }) => frame)
    .map((moment) => {
      if (!member || !isTree) return mark('cue', moment.label, moment.frame, undefined);
      const element = mark(`tree ${moment.label}`, moment.label, moment.frame, treeMove(member, moment));
      element.append(icon(moment.label === 'start' ? 'sprout' : 'basket'));
      return element;
    });
  const diamonds = scale
    .visible(keyedFrames(channels), (frame) => frame)
    .map((frame) => {
      const keyed = namesOf(channels.filter(({ keyframes }) => keyframes.has(frame)));
      const element = mark('key', 'keyframe', frame, (draft, to) => moveKeyframes(draft, frame, to, keyed));
      return withAttributes(element, () => ({ 'data-here': editor.frame === frame }));
    });
  return [...bars, ...events, ...diamonds];
}

function treeMove(tree: Member, { frame, label }: Moment): Move {
  if (label === 'start') return (draft, start) => setThing(draft, tree.name, { start });
  return (draft, to) => withHarvests(draft, tree, [...harvestsOf(tree).filter((other) => other !== frame), to]);
}

/** A press selects the row and goes to the mark. Dragging moves the mark, and the playhead with it. */
function followDrags(
  mark: HTMLElement,
  editor: Editor,
  scale: Scale,
  row: Selection,
  frame: number,
  move: Move | undefined,
) {
  const { player, work } = editor;
  onDrag(mark, (press) => {
    press.stopPropagation();
    const offset = frame - scale.frameAt(press);
    editor.halt();
    editor.select(row);
    player.seek(frame);
    if (!move) return undefined;
    let landing = frame;
    return {
      move(event) {
        const to = Math.min(scale.frames, Math.max(0, scale.frameAt(event) + offset));
        const isTaken =
          to !== frame && editor.channelsOf(row).some((channel) => isKeyed(work.draft, channel.name, frame, to));
        if (to === landing || isTaken) return;
        editor.preview = move(work.draft, to);
        landing = to;
        player.seek(to);
      },
      drop: () => editor.edit((draft) => (landing === frame ? draft : move(draft, landing))),
      cancel() {
        editor.halt();
        player.seek(frame);
      },
    };
  });
}

const isKeyed = ({ channels }: Draft, name: string, ...frames: number[]) =>
  channels.some((channel) => channel.name === name && frames.every((frame) => channel.keyframes.has(frame)));
