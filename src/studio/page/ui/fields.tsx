import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { badValue, colorValue, InputError, type ValueType } from '../../../schema/index.js';
import { Icon } from './icons.js';
import { attempt, type Notice, withdraw } from './notices.js';

/** A control shows `value`, and hands what the user makes of it to `set`, which may throw. */
interface Binding<Value, Shown = Value> {
  readonly label: string;
  readonly value: Shown;
  readonly set: (value: Value) => unknown;
}

/** A value, or a value with its label. */
export type Choice = string | readonly [value: string, label: string];

const BIG_STEP = 10;

/** Throws the message that the file or the command line would give. */
export function parsed<Value>(label: string, text: string, type: ValueType<Value>, fps = 0): Value {
  const value = type.parse(text.trim(), fps);
  if (value === undefined) throw new InputError(badValue(label, text, type));
  return value;
}

interface TextFieldProps extends Binding<string, string | number> {
  /** With this, the up and down arrows change a number. */
  readonly step?: number | undefined;
  readonly placeholder?: string | undefined;
  /** Offered while typing. Anything else may be typed too. */
  readonly suggestions?: readonly string[] | undefined;
}

/** Takes effect on Enter or on leaving it. Outside a form, Enter also gives the keys back to the page. */
export function TextField({ label, value, set, step, placeholder, suggestions }: TextFieldProps) {
  const list = useId();
  const typed = useSignal<string | undefined>(undefined);
  const complaint = useRef<Notice | undefined>(undefined);
  useLayoutEffect(() => withdraw(complaint.current), [value]);
  const commit = async (text = typed.value) => {
    if (text === undefined) return;
    typed.value = undefined;
    withdraw(complaint.current);
    complaint.current = await attempt(() => set(text));
  };
  const onKeyDown = ({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent, input: HTMLInputElement) => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[key];
    const number = Number(input.value || placeholder || 0);
    if (key === 'Enter' || ((ctrlKey || metaKey) && key.toLowerCase() === 's')) void commit();
    else if (key === 'Escape') typed.value = undefined;
    else if (way && step && Number.isFinite(number)) {
      void commit(String(Number((number + way * step * (shiftKey ? BIG_STEP : 1)).toFixed(6))));
    }
    if (key === 'Enter' && !input.form) input.blur();
  };
  return (
    <>
      <input
        type="text"
        list={suggestions && list}
        aria-label={label}
        placeholder={placeholder}
        autocomplete="off"
        spellcheck={false}
        value={typed.value ?? String(value)}
        data-typing={typed.value === undefined ? undefined : ''}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={() => commit()}
        onKeyDown={(event) => onKeyDown(event, event.currentTarget)}
      />
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** Hands a change on, and then draws the control again, so that one that was refused does not stay on show. */
function useChange<Value>(set: (value: Value) => unknown): (value: Value) => void {
  const changes = useSignal(0);
  const count = changes.value;
  return (value) => {
    void attempt(() => set(value));
    changes.value = count + 1;
  };
}

/** A value that is not among the `choices` is offered too. */
export function ChoiceField({ label, value, set, choices }: Binding<string> & { choices: readonly Choice[] }) {
  const change = useChange(set);
  const known = choices.map((choice) => (typeof choice === 'string' ? ([choice, choice] as const) : choice));
  const pairs = known.some(([other]) => other === value) ? known : [...known, [value, value]];
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => change(currentTarget.value)}>
      {pairs.map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function CheckField({ label, value, set }: Binding<boolean>) {
  const change = useChange(set);
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={value}
      onChange={(event) => change(event.currentTarget.checked)}
    />
  );
}

/** The browser's own colour picker, to go beside a text field. A value that is not one colour shows as white. */
export function ColorWell({ label, value, set }: Binding<string>) {
  const change = useChange(set);
  const color = colorValue.parse(value, 0)?.slice(0, 7) ?? '#ffffff';
  return (
    <input
      type="color"
      aria-label={`Pick ${label.toLowerCase()}`}
      value={color}
      onChange={(event) => change(event.currentTarget.value)}
    />
  );
}

export const Slider = ({ label, value, set, ...range }: Binding<number> & Record<'min' | 'max' | 'step', number>) => (
  <input
    type="range"
    aria-label={label}
    {...range}
    value={value}
    onInput={({ currentTarget }) => attempt(() => set(currentTarget.valueAsNumber))}
  />
);

/** A line of a form. Its controls carry their own accessible names. */
export const Row = ({ caption, tip, children }: { caption: string; tip?: string; children: ComponentChildren }) => (
  <div class="row" title={tip}>
    <span class="caption">{caption}</span>
    {children}
  </div>
);

interface SectionProps {
  readonly title: string;
  readonly kind?: string;
  /** With this, its title folds it. */
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}

export function Section({ title, kind, startsOpen, children }: SectionProps) {
  const [isOpen, setOpen] = useState(startsOpen ?? true);
  const fold = (
    <button type="button" class="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      {title}
      <Icon name={isOpen ? 'up' : 'down'} />
    </button>
  );
  return (
    <section aria-label={title} class={kind}>
      <h3>{startsOpen === undefined ? title : fold}</h3>
      {isOpen && children}
    </section>
  );
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1).replaceAll('-', ' ');
