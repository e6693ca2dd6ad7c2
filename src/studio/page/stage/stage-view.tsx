import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { EditorProps } from '../editor/editor.js';
import { Screen } from '../picture/screen.js';
import { ScreenView } from '../picture/screen-view.js';
import { AimBar, targetAt } from '../script/aiming.js';
import { enterShot } from '../shots/commands.js';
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
const FILM_HINT = 'This is the whole film. To change a shot, click it above, or double-click the picture.';

/** The picture, and all that the pointer does on it. */
export function StageView({ editor }: EditorProps) {
  const { work, player, take, aim } = editor;
  const screen = useMemo(
    () => new Screen(() => ({ art: work.supplies.art, film: editor.draft.film, frame: player.frame })),
    [editor],
  );
  const picker = useMemo(() => new Picker(), []);
  const [hovered, hover] = useState<Grasp>();
  const [pointed, setPointed] = useState<string>();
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
  const aimedAt = (event: PointerEvent) => {
    const point = screen.pointOf(event);
    return (
      aim &&
      targetAt(editor, aim, screen, point, picker.pick(editor.stage, screen.list, work.supplies.art, point)?.owner)
    );
  };
  const follow = (event: PointerEvent) => {
    setPointed(aimedAt(event));
    hover(player.isPlaying || aim ? undefined : graspAt(event));
  };
  const forget = () => {
    setPointed(undefined);
    hover(undefined);
  };
  const press = dragging((event) => {
    if (aim) {
      const target = aimedAt(event);
      return target === undefined ? undefined : { move() {}, drop: () => aim.give(target) };
    }
    if (editor.take) return playDrag(editor, editor.take, screen, event);
    const grasp = graspAt(event);
    player.pause();
    editor.select(grasp);
    return grasp && dragOf(editor, screen, grasp, screen.pointOf(event));
  });
  const hint = hovered
    ? `Drag to ${VERBS[hovered.action]} ${hovered.owner}${hovered.part ? `: ${hovered.part}` : ''}`
    : work.draft.shots.length > 0 && !work.draft.shot
      ? FILM_HINT
      : USUAL_HINT;
  const subject = hovered ? editor.draft.things.get(hovered.owner) : editor.member;
  const game = (subject ? [subject] : editor.stage.members).find(({ thing }) => thing.controls);
  return (
    <div class="stage">
      <ScreenView label="The movie" screen={screen}>
        <div
          class="glass"
          role="none"
          style={{ cursor: aim ? 'crosshair' : take ? 'pointer' : hovered && CURSORS[hovered.action] }}
          onPointerDown={press}
          onPointerMove={(event) => event.buttons === 0 && follow(event)}
          onDblClick={() => take || hovered || enterShot(editor)}
          onPointerLeave={forget}
        >
          <OverlayView editor={editor} screen={screen} />
        </div>
      </ScreenView>
      {take && <PlayBar editor={editor} take={take} />}
      {aim && <AimBar editor={editor} aim={aim} pointed={pointed} />}
      {!take && !aim && (game ? <GameHint editor={editor} game={game} /> : <p class="hint">{hint}</p>)}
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
