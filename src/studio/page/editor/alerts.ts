import { formatProblem } from '../../../schema/index.js';
import type { Fault } from '../../protocol.js';
import { blobOf } from '../link/server.js';
import { button } from '../ui/buttons.js';
import { openDialog } from '../ui/dialog.js';
import { type Child, h, shownIf, withChildren, withText } from '../ui/dom.js';
import { download } from '../ui/download.js';
import type { Editor } from './editor.js';
import { save } from './saving.js';

/** What is wrong with the file on disk, each fault with its place and its line. */
export function faultList(faults: () => readonly Fault[]): HTMLElement {
  const describe = (fault: Fault) =>
    h('li', {}, formatProblem(fault), fault.excerpt !== undefined && h('code', {}, fault.excerpt));
  const list = withChildren(
    h('ul'),
    () => [faults()],
    () => faults().map(describe),
  );
  const advice = h('p', {}, 'Mend the file in your editor. This page follows as soon as you save it.');
  return shownIf(
    () => faults().length > 0,
    h('div', { class: 'faults', role: 'alert' }, h('h2', {}, 'The scene has an error'), list, advice),
  );
}

const banner = (isShown: () => boolean, message: string, ...buttons: Child[]) =>
  shownIf(isShown, h('div', { class: 'banner', role: 'alert' }, h('p', {}, message), ...buttons));

export function banners(editor: Editor): HTMLElement[] {
  const { work } = editor;
  const rescue = () => {
    if (work.stranded) download(`unsaved-${work.scene.name}`, blobOf(work.stranded));
    work.stranded = undefined;
  };
  return [
    banner(
      () => work.hasClash,
      'The file has changed on disk, and you have unsaved edits here.',
      button('Load the file', () => work.takeTheirs(), { tip: 'Undo brings your edits back' }),
      button('Save mine over it', () => save(editor)),
    ),
    banner(
      () => work.stranded !== undefined,
      'Your unsaved edits no longer fit the files on disk, so this is the saved scene.',
      button('Download my edits', rescue),
    ),
  ];
}

export function warningsButton({ work }: Editor): HTMLElement {
  const warnings = () => work.draft.warnings.filter(({ code }) => !work.scene.allow.includes(code));
  const show = () =>
    openDialog('Warnings', () => [
      h('ul', { class: 'warnings' }, ...warnings().map((warning) => h('li', {}, formatProblem(warning)))),
    ]);
  const element = button('', show, { icon: 'warning' });
  element.classList.add('warned');
  element.append(withText(h('span'), () => `${warnings().length} ${warnings().length === 1 ? 'warning' : 'warnings'}`));
  return shownIf(() => warnings().length > 0, element);
}
