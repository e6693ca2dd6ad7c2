import { button } from './buttons.js';
import { openDialog } from './dialog.js';
import { h } from './dom.js';
import { attempt } from './notices.js';

/** One line of the help: what some keys do. A key is spelled `K`, `Shift+Left` or `Ctrl+S`; Ctrl stands for ⌘ too. */
export type Shortcut = readonly [help: string, keys: Readonly<Record<string, () => unknown>>];

const KEY_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  Escape: 'Esc',
  Backspace: 'Delete',
};

function spell({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  // Which signs need Shift depends on the keyboard.
  const isSign = /^[!-@[-`{-~]$/.test(name);
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${shiftKey && !isSign ? 'Shift+' : ''}${name}`;
}

/** Whether the control that has the focus has its own use for a key. */
function isTaken(target: EventTarget | null, key: string): boolean {
  if (target instanceof HTMLButtonElement) return key === 'Space';
  if (target instanceof HTMLSelectElement) return !key.startsWith('Ctrl+');
  if (target instanceof HTMLTextAreaElement) return key !== 'Ctrl+S';
  if (!(target instanceof HTMLInputElement)) return false;
  if (target.type === 'range') return /Left|Right|Up|Down|Home|End/.test(key);
  return target.type === 'checkbox' ? key === 'Space' : key !== 'Ctrl+S';
}

/** Makes the keys work, and returns the button that lists them. */
export function installShortcuts(shortcuts: readonly Shortcut[], advice: readonly string[] = []): HTMLElement {
  const showHelp = () =>
    openDialog('Help', () => [
      advice.length > 0 && h('ul', { class: 'advice' }, ...advice.map((line) => h('li', {}, line))),
      h('dl', { class: 'keys' }, ...shortcuts.map(describe)),
    ]);
  const actions = new Map([['?', showHelp], ...shortcuts.flatMap(([, keys]) => Object.entries(keys))]);
  document.addEventListener('keydown', (event) => {
    if (event.altKey || document.querySelector('dialog[open]')) return;
    const key = spell(event);
    const action = actions.get(key);
    if (!isTaken(event.target, key)) {
      if (action) event.preventDefault();
      if (action) void attempt(action);
    } else if (key === 'Esc' && event.target instanceof HTMLElement) event.target.blur();
  });
  releaseAfterPointer();
  return button('Help', showHelp, { icon: 'help', isBare: true, tip: 'Help (?)' });
}

/** A button or a menu that was worked with the pointer would otherwise keep the next keys for itself. */
function releaseAfterPointer(): void {
  let isPointing = false;
  const note = (event: Event) => {
    isPointing = event.type === 'pointerdown';
  };
  const release = (selector: string) => () => {
    const control = document.activeElement;
    if (isPointing && control instanceof HTMLElement && control.matches(selector) && !control.closest('dialog'))
      control.blur();
  };
  document.addEventListener('pointerdown', note, { capture: true });
  document.addEventListener('keydown', note, { capture: true });
  document.addEventListener('click', release('button, [type=checkbox]'));
  document.addEventListener('change', release('select'));
}

const describe = ([help, keys]: Shortcut) =>
  h('div', {}, h('dt', {}, ...Object.keys(keys).map((key) => h('kbd', {}, key))), h('dd', {}, help));
