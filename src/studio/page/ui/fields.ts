import { badValue, InputError, type ValueType } from '../../../schema/index.js';
import { type Child, h, live, refresh, withChildren } from './dom.js';
import { attempt } from './notices.js';

/** A control shows `get()`, and hands what the user makes of it to `set`, which may throw. */
export interface Binding<Value, Shown = Value> {
  readonly label: string;
  readonly get: () => Shown;
  readonly set: (value: Value) => unknown;
}

const BIG_STEP = 10;

/** Throws the message that the file or the command line would give. */
export function parsed<Value>(label: string, text: string, type: ValueType<Value>, fps = 0): Value {
  const value = type.parse(text.trim(), fps);
  if (value === undefined) throw new InputError(badValue(label, text, type));
  return value;
}

/** Takes effect on Enter or on leaving it. With a `step`, the up and down arrows change a number. */
export function textField(
  { label, get, set }: Binding<string, string | number>,
  { step, placeholder }: { step?: number; placeholder?: string | undefined } = {},
): HTMLInputElement {
  const input = h('input', {
    type: 'text',
    'aria-label': label,
    placeholder,
    autocomplete: 'off',
    spellcheck: 'false',
  });
  input.value = String(get());
  let isTyping = false;
  const commit = () => {
    if (!isTyping) return;
    isTyping = false;
    void attempt(() => set(input.value));
  };
  input.addEventListener('input', () => {
    isTyping = true;
  });
  input.addEventListener('focus', () => input.select());
  input.addEventListener('blur', commit);
  input.addEventListener('keydown', ({ key, shiftKey, ctrlKey, metaKey }) => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[key];
    if (key === 'Enter' || ((ctrlKey || metaKey) && key === 's')) commit();
    else if (key === 'Escape') {
      isTyping = false;
      refresh();
    } else if (way && step && Number.isFinite(Number(input.value))) {
      input.value = String(Number((Number(input.value) + way * step * (shiftKey ? BIG_STEP : 1)).toFixed(6)));
      isTyping = true;
      commit();
    }
  });
  return live(input, () => {
    const text = String(get());
    if (!isTyping && input.value !== text) input.value = text;
  });
}

/** `choices` are values with their labels. A value that is not among them is offered too. */
export function choiceField(
  { label, get, set }: Binding<string>,
  choices: () => readonly (string | readonly [value: string, label: string])[],
): HTMLSelectElement {
  const select = h('select', { 'aria-label': label });
  const pairs = () => {
    const known = choices().map((choice) => (typeof choice === 'string' ? ([choice, choice] as const) : choice));
    return known.some(([value]) => value === get()) ? known : [...known, [get(), get()] as const];
  };
  select.addEventListener('change', () => attempt(() => set(select.value)));
  withChildren(
    select,
    () => pairs().flat(),
    () => pairs().map(([value, text]) => h('option', { value }, text)),
  );
  return live(select, () => {
    if (select.value !== get()) select.value = get();
  });
}

export function checkField({ label, get, set }: Binding<boolean>): HTMLInputElement {
  const input = h('input', { type: 'checkbox', 'aria-label': label });
  input.addEventListener('change', () => attempt(() => set(input.checked)));
  return live(input, () => {
    input.checked = get();
  });
}

export function slider({ label, get, set }: Binding<number>, min: number, max: number, step: number): HTMLInputElement {
  const input = h('input', { type: 'range', 'aria-label': label, min, max, step });
  input.addEventListener('input', () => attempt(() => set(input.valueAsNumber)));
  return live(input, () => {
    input.value = String(get());
  });
}

/** A line of a form. Its controls carry their own accessible names. */
export const row = (caption: string, ...controls: Child[]): HTMLElement =>
  h('div', { class: 'row' }, h('span', { class: 'caption' }, caption), ...controls);

export const section = (title: string, ...content: Child[]): HTMLElement =>
  h('section', { 'aria-label': title }, h('h3', {}, title), ...content);

export const buttonRow = (...buttons: Child[]): HTMLElement => h('div', { class: 'buttons' }, ...buttons);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1).replaceAll('-', ' ');
