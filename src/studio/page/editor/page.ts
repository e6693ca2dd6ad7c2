import { inspector } from '../inspector/inspector.js';
import { stageView } from '../stage/stage-view.js';
import { grip } from '../timeline/grip.js';
import { timeline } from '../timeline/timeline.js';
import { transport } from '../timeline/transport.js';
import { button } from '../ui/buttons.js';
import { h, live, withAttributes, withText } from '../ui/dom.js';
import { gap, masthead } from '../ui/masthead.js';
import { installShortcuts } from '../ui/shortcuts.js';
import { banners, faultList, warningsButton } from './alerts.js';
import { keepFrame, recallFrame } from './autosave.js';
import { Editor } from './editor.js';
import { openExport } from './export-dialog.js';
import { ADVICE, commandsOf, shortcutsOf } from './keys.js';
import { save } from './saving.js';
import { shelf } from './shelf.js';
import type { Work } from './work.js';

/** The whole editor. */
export function editorPage(work: Work): HTMLElement {
  const editor = new Editor(work);
  const { player, speaker } = editor;
  const { name, path } = work.scene;
  player.seek(recallFrame(path));
  addEventListener('pagehide', () => keepFrame(path, player.frame));
  addEventListener('beforeunload', (event) => work.isAtRisk && event.preventDefault());

  const faults = faultList(() => work.scene.faults);
  const page = h(
    'div',
    { class: 'editor' },
    toolbar(editor),
    h('main', {}, ...banners(editor), stageView(editor), faults),
    h('section', { class: 'time', 'aria-label': 'Timeline' }, grip(), transport(editor), timeline(editor)),
    inspector(editor),
    shelf(editor),
  );
  return live(page, () => {
    if (editor.take?.isOver) editor.take.end();
    speaker.follow(player, editor.take?.draft.film ?? work.draft.film);
    const title = `${work.isDirty ? '• ' : ''}${name} – appleseed`;
    if (document.title !== title) document.title = title;
  });
}

function toolbar(editor: Editor): HTMLElement {
  const { work } = editor;
  const { undo, redo } = commandsOf(editor);
  const state = withText(h('span', { role: 'status' }), () => (work.isDirty ? 'Unsaved edits' : 'Saved'));
  return masthead(
    work.scene.name,
    withAttributes(state, () => ({ class: work.isDirty ? 'state dirty' : 'state' })),
    gap(),
    warningsButton(editor),
    button('Undo', undo, { icon: 'undo', isBare: true, tip: 'Undo (Ctrl+Z)', isEnabled: () => work.canUndo }),
    button('Redo', redo, { icon: 'redo', isBare: true, tip: 'Redo (Ctrl+Y)', isEnabled: () => work.canRedo }),
    installShortcuts(shortcutsOf(editor), ADVICE),
    button('Export…', () => openExport(editor), { tip: 'Export a video or a picture (Ctrl+E)' }),
    button('Save', () => save(editor), { kind: 'primary', tip: 'Save (Ctrl+S)' }),
  );
}
