import { boundsOf, nodesNamed } from '../../../drawing/index.js';
import { type Box, type Point, padded, toInner } from '../../../geometry/index.js';
import type { Aim, Editor, EditorProps } from '../editor/editor.js';
import type { Screen } from '../picture/screen.js';
import { Button } from '../ui/buttons.js';
import { ChoiceField } from '../ui/fields.js';

/** How far from a thing a click may be and still mean it, in pixels of the page. */
const REACH = 12;

const areaOf = ({ left, top, right, bottom }: Box) => (right - left) * (bottom - top);

/** What a click at a point of the picture would name. `hit` is the thing that is painted there. */
export function targetAt(editor: Editor, aim: Aim, screen: Screen, point: Point, hit?: string): string | undefined {
  if (aim.things.some(({ name }) => name === hit)) return hit;
  if (aim.takesPoint) {
    const { x, y } = toInner(editor.stage.camera.view(editor.frame, 1), point);
    return `${Math.round(x)},${Math.round(y)}`;
  }
  // Where only a thing will do, a click between a tree's branches or beside a small prop is near enough.
  return aim.things
    .flatMap(({ name }) =>
      nodesNamed(screen.list, name).map((node) => ({ name, box: padded(boundsOf(node), REACH * screen.unit) })),
    )
    .filter(({ box }) => box.left <= point.x && point.x <= box.right && box.top <= point.y && point.y <= box.bottom)
    .sort((one, other) => areaOf(one.box) - areaOf(other.box))[0]?.name;
}

/** Asks for a target, in the place of the usual hint. The menu reaches what is out of sight. */
export const AimBar = ({ editor, aim, pointed }: EditorProps & { aim: Aim; pointed: string | undefined }) => (
  <div role="status" class="hint aim">
    <strong>{aim.prompt}</strong>
    <span class="pointed">{pointed}</span>
    <ChoiceField
      label="Target"
      value=""
      set={aim.give}
      choices={[['', 'or choose…'], ...aim.things.map(({ name }) => name)]}
    />
    <Button label="Cancel (Esc)" act={() => editor.halt()} />
  </div>
);
