import type { ComponentChildren } from 'preact';
import { type Draft, harvestsOf, moveKeyframesAndFollowers, withHarvests, withStart } from '../../../edit/index.js';
import type { Member, Moment } from '../../../scene/index.js';
import type { EditorProps, Selection } from '../editor/editor.js';
import { keyedFrames, namesOf } from '../editor/keying.js';
import { type Drag, dragging } from '../ui/drag.js';
import { Icon } from '../ui/icons.js';
import { ClipBar } from './clip-bar.js';
import type { Scale } from './scale.js';

type Move = (draft: Draft, to: number) => Draft;

export interface LaneProps extends EditorProps {
  readonly scale: Scale;
  readonly row: Selection;
}

/** What lies in one row's lane: its thing's moments, and a diamond for each keyed frame. */
export function Marks(lane: LaneProps) {
  const { editor, scale, row } = lane;
  const channels = editor.channelsOf(row);
  const member = row.channel === undefined ? editor.draft.things.get(row.owner) : undefined;
  const moments = member?.thing.moments ?? [];
  const isTree = member?.element.name === 'tree';

  const spans = moments.filter(({ frame, end = -1 }) => end > 0 && frame < scale.frames);
  const bars = spans.map((moment, index) => {
    const { frame, end = frame } = moment;
    if (!isTree) return <ClipBar key={index} {...lane} moment={moment} level={index % 2} />;
    return (
      <span
        key={index}
        class="span growth"
        title={`Grows from frame ${frame} to ${Math.round(end)}`}
        style={scale.place(frame, end)}
      />
    );
  });
  const points = moments.filter(({ end }) => isTree || end === undefined);
  const events = scale
    .visible(points, ({ frame }) => frame)
    .map((moment, index) => {
      const { label, frame } = moment;
      if (!member || !isTree) return <Mark key={index} {...lane} kind="cue" label={label} frame={frame} />;
      return (
        <Mark key={index} {...lane} kind={`tree ${label}`} label={label} frame={frame} move={treeMove(member, moment)}>
          <Icon name={label === 'start' ? 'sprout' : 'basket'} />
        </Mark>
      );
    });
  const diamonds = scale
    .visible(keyedFrames(channels), (frame) => frame)
    .map((frame) => {
      const keyed = namesOf(channels.filter(({ keyframes }) => keyframes.has(frame)));
      const move: Move = (draft, to) => moveKeyframesAndFollowers(draft, frame, to, keyed);
      return <Mark key={frame} {...lane} kind="key" label="keyframe" frame={frame} move={move} />;
    });
  return (
    <>
      {bars}
      {events}
      {diamonds}
    </>
  );
}

interface MarkProps extends LaneProps {
  readonly kind: string;
  readonly label: string;
  readonly frame: number;
  readonly move?: Move;
  readonly children?: ComponentChildren;
}

function Mark(mark: MarkProps) {
  const { editor, scale, row, kind, label, frame, children } = mark;
  const title = `${row.channel ?? row.owner}: ${label} at frame ${frame}`;
  // Only the selection's marks follow the playhead, so the others cost nothing while it moves.
  const isHere = editor.selection?.owner === row.owner && !editor.player.isPlaying && editor.frame === frame;
  return (
    <span
      class={`mark ${kind} ${isHere ? 'here' : ''}`}
      role="img"
      title={title}
      aria-label={title}
      style={scale.place(frame)}
      onPointerDown={dragging((press) => dragOf(mark, press))}
    >
      {children}
    </span>
  );
}

function treeMove(tree: Member, { frame, label }: Moment): Move {
  if (label === 'start') return (draft, start) => withStart(draft, tree, start);
  return (draft, to) => withHarvests(draft, tree, [...harvestsOf(tree).filter((other) => other !== frame), to]);
}

/** A press selects the row and goes to the mark. Dragging moves the mark, and the playhead with it. */
function dragOf({ editor, scale, row, frame, move }: MarkProps, press: PointerEvent): Drag | undefined {
  const { player, work } = editor;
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
}

const isKeyed = ({ channels }: Draft, name: string, ...frames: number[]) =>
  channels.some((channel) => channel.name === name && frames.every((frame) => channel.keyframes.has(frame)));
