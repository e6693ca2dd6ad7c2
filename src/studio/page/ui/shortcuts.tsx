import { Button } from './buttons.js';
import { openDialog } from './dialog.js';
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
  if (target.type === 'checkbox' || target.type === 'color') return key === 'Space';
  // A field has something of its own to undo only while it is being typed in.
  return key !== 'Ctrl+S' && ('typing' in target.dataset || !key.startsWith('Ctrl+'));
}

/** Makes the keys work, and returns the action that lists them. */
export function installShortcuts(shortcuts: readonly Shortcut[], advice: readonly string[] = []): () => unknown {
  const showHelp = () => openDialog('Help', () => <Help shortcuts={shortcuts} advice={advice} />);
  const actions = new Map([['?', showHelp], ...shortcuts.flatMap(([, keys]) => Object.entries(keys))]);
  document.addEventListener('keydown', (event) => {
    if (event.altKey || document.querySelector('dialog[open]')) return;
    const key = spell(event);
    const action = actions.get(key);
    if (isTaken(event.target, key)) {
      if (key === 'Esc' && event.target instanceof HTMLElement) event.target.blur();
    } else if (action) {
      event.preventDefault();
      void attempt(action);
    }
  });
  releaseAfterPointer();
  return showHelp;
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

export const HelpButton = ({ act }: { act: () => unknown }) => (
  <Button label="Help" act={act} icon="help" isBare tip="Help (?)" />
);

const Help = ({ shortcuts, advice }: { shortcuts: readonly Shortcut[]; advice: readonly string[] }) => (
  <>
    <ul class="advice" hidden={advice.length === 0}>
      {advice.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
    <dl class="keys">
      {shortcuts.map(([help, keys]) => (
        <div key={help}>
          <dt>
            {Object.keys(keys).map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{help}</dd>
        </div>
      ))}
    </dl>
  </>
);
