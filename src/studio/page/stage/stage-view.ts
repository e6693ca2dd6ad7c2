import type { Editor } from '../editor/editor.js';
import { Screen } from '../picture/screen.js';
import { h, live, refresh, shownIf, whenChanged, withText } from '../ui/dom.js';
import { onDrag } from '../ui/drag.js';
import { dragOf, type Grasp } from './gestures.js';
import { handleAt, handlesOf } from './handles.js';
import { limbOf } from './limbs.js';
import { Overlay } from './overlay.js';
import { Picker } from './picking.js';
import { listenForPlay, playBar, playDrag } from './playing.js';

const CURSORS = { move: 'move', turn: 'grab', scale: 'nesw-resize' };
const VERBS = { move: 'move', turn: 'turn', scale: 'resize' };
const USUAL_HINT = 'Go to a frame, then drag an actor or turn a limb. Space plays, and ? lists the keys.';

/** The picture, and all that the pointer does on it. */
export function stageView(editor: Editor): HTMLElement {
  const { work, player } = editor;
  const screen = new Screen('The movie', () => ({
    art: work.supplies.art,
    film: editor.draft.film,
    frame: editor.frame,
  }));
  const overlay = new Overlay(editor, screen);
  const picker = new Picker();
  let hovered: Grasp | undefined;

  const graspAt = (event: PointerEvent): Grasp | undefined => {
    const point = screen.pointOf(event);
    const { selection } = editor;
    const handle = handleAt(handlesOf(editor, screen), point, screen.unit);
    if (selection && handle && !selection.part)
      return { owner: selection.owner, action: handle === 'pivot' ? 'move' : handle };
    const hit = picker.pick(editor.stage, screen.list, work.supplies.art, point);
    if (!hit) return undefined;
    const joint = event.shiftKey ? undefined : limbOf(editor, screen.list, hit);
    return { owner: hit.owner, part: joint?.name, action: joint ? 'turn' : 'move' };
  };

  onDrag(screen.mount, (press) => {
    if (editor.take) return playDrag(editor, editor.take, screen, press);
    const grasp = graspAt(press);
    player.pause();
    editor.select(grasp);
    return grasp && dragOf(editor, screen, grasp, screen.pointOf(press));
  });
  const hover = (grasp: Grasp | undefined) => {
    hovered = grasp;
    refresh();
  };
  screen.mount.addEventListener('pointermove', (event) => {
    if (event.buttons === 0) hover(player.isPlaying ? undefined : graspAt(event));
  });
  screen.mount.addEventListener('pointerleave', () => hover(undefined));
  listenForPlay(editor);

  const drawn = () => [
    screen.view,
    player.isPlaying || screen.list,
    editor.member,
    editor.joint,
    editor.showsOnionSkin,
  ];
  live(
    screen.mount,
    whenChanged(drawn, () => overlay.paint()),
  );
  live(screen.mount, ({ style }) => {
    style.cursor = editor.take ? 'pointer' : hovered ? CURSORS[hovered.action] : '';
  });
  const hint = withText(h('p', { class: 'hint' }), () =>
    hovered
      ? `Drag to ${VERBS[hovered.action]} ${hovered.owner}${hovered.part ? `: ${hovered.part}` : ''}`
      : USUAL_HINT,
  );
  return h(
    'div',
    { class: 'stage' },
    screen.element,
    shownIf(() => !editor.take, hint),
    playBar(editor),
  );
}
