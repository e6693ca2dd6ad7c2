import { setMovie } from '../../../edit/index.js';
import { easeValue, FORMAT } from '../../../scene/index.js';
import { frameValue, textOf } from '../../../schema/index.js';
import { SEASON_NAMES } from '../../../treelib/internal.js';
import type { Editor } from '../editor/editor.js';
import { deleteKeyframe, easeKeyframe, moveKeyframe } from '../editor/keying.js';
import { surroundings } from '../editor/properties.js';
import { button } from '../ui/buttons.js';
import { type Child, h, shownIf, withChildren } from '../ui/dom.js';
import { choiceField, parsed, row, section, textField } from '../ui/fields.js';
import { attributeRow } from './attribute-rows.js';
import { PropertyRows } from './property-rows.js';
import { thingPanel } from './thing-panel.js';

const MOVIE_LABELS: Readonly<Record<string, string>> = {
  numframes: 'Length',
  framerate: 'Rate',
  width: 'Width',
  height: 'Height',
  background: 'Background',
};

/** The panel for what is selected, or for the movie, with the keyframe under the playhead at its foot. */
export function inspector(editor: Editor): HTMLElement {
  const shape = () => {
    const { member } = editor;
    return [
      member?.name,
      member?.element.name,
      ...(member?.thing.joints?.keys() ?? []),
      ...(member?.thing.clips ?? []),
    ];
  };
  const panel = withChildren(h('div', { class: 'panel' }), shape, () =>
    editor.member ? thingPanel(editor, editor.member) : moviePanel(editor),
  );
  const element = h('aside', { class: 'inspector', 'aria-label': 'Properties' }, panel, keyframeSection(editor));
  // What is typed is for the frame that was showing when the typing began.
  element.addEventListener('focusin', ({ target }) => target instanceof HTMLInputElement && editor.player.pause());
  return element;
}

function moviePanel(editor: Editor): Child[] {
  const rows = new PropertyRows(editor);
  const settings = Object.entries(FORMAT.attributes)
    .filter(([name]) => name in MOVIE_LABELS)
    .map((entry) => attributeRow(editor, entry, () => editor.draft.root, setMovie, MOVIE_LABELS[entry[0]]));
  return [
    h('header', {}, h('h2', {}, 'Movie')),
    section('Settings', ...settings, h('p', { class: 'note' }, 'A length is frames, or seconds: 12s.')),
    section(
      'Weather',
      rows.number('Wind', () => surroundings(editor).wind, 0.1),
      h('p', { class: 'note' }, 'From -1, a gale to the left, to 1.'),
      rows.choice(
        'Season',
        () => surroundings(editor).season,
        () => SEASON_NAMES,
      ),
    ),
    section(
      'Camera',
      rows.point('Centre', () => surroundings(editor).centre),
      rows.number('Zoom', () => surroundings(editor).zoom, 0.1),
    ),
  ];
}

function keyframeSection(editor: Editor): HTMLElement {
  const ease = () => {
    const keyframes = editor.keyedHere.flatMap((channel) => channel.keyframes.get(editor.frame) ?? []);
    const [first = 'linear', ...others] = new Set(keyframes.map((keyframe) => textOf(keyframe, 'ease') ?? 'linear'));
    return others.length > 0 ? 'mixed' : first;
  };
  const move = (text: string | number) =>
    moveKeyframe(editor, parsed('The frame', String(text), frameValue, editor.stage.settings.fps));
  const element = section(
    'Keyframe',
    row(
      'At frame',
      textField({ label: 'Move the keyframe to', get: () => editor.frame, set: move }, { step: 1 }),
      button('Delete the keyframe', () => deleteKeyframe(editor), { icon: 'bin', isBare: true }),
    ),
    row(
      'Easing out',
      choiceField(
        { label: 'Easing', get: ease, set: (name) => easeKeyframe(editor, name) },
        () => easeValue.choices ?? [],
      ),
    ),
  );
  element.classList.add('keyframe');
  return shownIf(() => !editor.player.isPlaying && editor.keyedHere.length > 0, element);
}
