import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { EditorProps } from '../editor/editor.js';
import { Screen } from '../picture/screen.js';
import { ScreenView } from '../picture/screen-view.js';
import { dragging } from '../ui/drag.js';
import { listenForFiles } from './dropping.js';
import { dragOf, type Grasp } from './gestures.js';
import { handleAt, handlesOf } from './handles.js';
import { graspOf } from './limbs.js';
import { Overlay } from './overlay.js';
import { Picker } from './picking.js';
import { GameHint, PlayBar } from './play-bar.js';
import { playDrag } from './playing.js';

const CURSORS = { move: 'move', turn: 'grab', scale: 'nesw-resize', reach: 'grab' };
const VERBS = { move: 'move', turn: 'turn', scale: 'resize', reach: 'pull' };
const USUAL_HINT = 'Go to a frame, then drag an actor, a limb, a hand or a foot. Space plays, and ? lists the keys.';

/** The picture, and all that the pointer does on it. */
export function StageView({ editor }: EditorProps) {
  const { work, player, take } = editor;
  const screen = useMemo(
    () => new Screen(() => ({ art: work.supplies.art, film: editor.draft.film, frame: player.frame })),
    [editor],
  );
  const picker = useMemo(() => new Picker(), []);
  const [hovered, hover] = useState<Grasp>();
  useEffect(() => listenForFiles(editor, screen), [screen]);

  const graspAt = (event: PointerEvent): Grasp | undefined => {
    const point = screen.pointOf(event);
    const { selection } = editor;
    const handle = handleAt(handlesOf(editor, screen), point, screen.unit);
    if (selection && handle && !selection.part)
      return { owner: selection.owner, action: handle === 'pivot' ? 'move' : handle };
    const hit = picker.pick(editor.stage, screen.list, work.supplies.art, point);
    if (!hit) return undefined;
    return event.shiftKey ? { owner: hit.owner, action: 'move' } : graspOf(editor, screen.list, hit, point);
  };
  const press = dragging((event) => {
    if (editor.take) return playDrag(editor, editor.take, screen, event);
    const grasp = graspAt(event);
    player.pause();
    editor.select(grasp);
    return grasp && dragOf(editor, screen, grasp, screen.pointOf(event));
  });
  const hint = hovered
    ? `Drag to ${VERBS[hovered.action]} ${hovered.owner}${hovered.part ? `: ${hovered.part}` : ''}`
    : USUAL_HINT;
  const showsGame = editor.member
    ? editor.member.thing.controls
    : editor.stage.members.some(({ thing }) => thing.controls);
  return (
    <div class="stage">
      <ScreenView label="The movie" screen={screen}>
        <div
          class="glass"
          style={{ cursor: take ? 'pointer' : hovered && CURSORS[hovered.action] }}
          onPointerDown={press}
          onPointerMove={(event) => event.buttons === 0 && hover(player.isPlaying ? undefined : graspAt(event))}
          onPointerLeave={() => hover(undefined)}
        >
          <OverlayView editor={editor} screen={screen} />
        </div>
      </ScreenView>
      {take && <PlayBar editor={editor} take={take} />}
      {!take &&
        (showsGame && (!hovered || editor.draft.things.get(hovered.owner)?.thing.controls) ? (
          <GameHint editor={editor} />
        ) : (
          <p class="hint">{hint}</p>
        ))}
    </div>
  );
}

function OverlayView({ editor, screen }: EditorProps & { screen: Screen }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<Overlay | undefined>(undefined);
  const { isPlaying } = editor.player;
  useLayoutEffect(() => {
    if (!canvas.current || isPlaying) return;
    overlay.current ??= new Overlay(editor, screen, canvas.current);
    overlay.current.paint();
  }, [screen.view, isPlaying || screen.list, editor.member, editor.joint, editor.showsOnionSkin]);
  return <canvas class="overlay" ref={canvas} hidden={isPlaying} />;
}
