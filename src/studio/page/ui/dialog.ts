import { button } from './buttons.js';
import { type Child, h, refresh } from './dom.js';
import { buttonRow } from './fields.js';

/** Shows a modal dialog, which leaves the page when it is closed. */
export function openDialog(title: string, build: (close: () => void) => Child[]): HTMLDialogElement {
  const dialog = h('dialog', { 'aria-label': title });
  const close = () => dialog.close();
  const dismiss = button('Close', close, { icon: 'close', isBare: true });
  dismiss.classList.add('dismiss');
  dialog.append(h('h2', {}, title), h('div', { class: 'content' }, ...build(close)), dismiss);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  refresh();
  return dialog;
}

/** Asks before something that cannot be taken back. The focus starts on "Cancel". */
export function confirmed(title: string, question: string, action: string): Promise<boolean> {
  return new Promise((resolve) => {
    const dialog = openDialog(title, (close) => {
      const agree = () => {
        resolve(true);
        close();
      };
      return [h('p', {}, question), buttonRow(button('Cancel', close), button(action, agree, { kind: 'danger' }))];
    });
    dialog.addEventListener('close', () => resolve(false));
  });
}
