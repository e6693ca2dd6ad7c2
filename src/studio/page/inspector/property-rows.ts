import type { Changes } from '../../../document/index.js';
import type { Scalar } from '../../../scene/index.js';
import { angleValue, anyNumber } from '../../../schema/index.js';
import type { Editor } from '../editor/editor.js';
import { toggleKeyframe } from '../editor/keying.js';
import { degreesOf, keyframesOf, type Property, spellAngle, withValues } from '../editor/properties.js';
import { button } from '../ui/buttons.js';
import { type Child, withAttributes } from '../ui/dom.js';
import { type Binding, checkField, choiceField, parsed, row, textField } from '../ui/fields.js';

/** Form rows for properties. Each shows the value at the playhead, and has a diamond that keys it. */
export class PropertyRows {
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** The row that a property's description asks for, if it asks for one. */
  scalar({ type, field }: Scalar, property: () => Property): HTMLElement | undefined {
    if (!field) return undefined;
    if (type === angleValue) return this.angle(field.label, property);
    return field.step === undefined ? this.flag(field.label, property) : this.number(field.label, property, field.step);
  }

  point(label: string, property: () => Property): HTMLElement {
    const axis = (name: string) => this.#numberField(`${label} ${name}`, property, name, 1);
    return this.#row(label, property, axis('x'), axis('y'));
  }

  number(label: string, property: () => Property, step: number): HTMLElement {
    return this.#row(label, property, this.#numberField(label, property, 'value', step));
  }

  angle(label: string, property: () => Property): HTMLElement {
    const { get, set } = this.#binding(label, property, 'angle');
    const degrees: Binding<string, number> = {
      label: `${label} in degrees`,
      get: () => degreesOf(angleValue.parse(get(), 0) ?? 0),
      set: (text) => {
        const typed = parsed(label, String(text).replace(/(deg|°)\s*$/, ''), anyNumber);
        set(spellAngle(this.#editor.draft, (typed * Math.PI) / 180));
      },
    };
    return this.#row(`${label} °`, property, textField(degrees, { step: 1 }));
  }

  flag(label: string, property: () => Property): HTMLElement {
    const { get, set } = this.#binding(label, property, 'value');
    return this.#row(label, property, checkField({ label, get: () => get() === 'true', set }));
  }

  text(label: string, property: () => Property, placeholder: string): HTMLElement {
    const { get, set } = this.#binding(label, property, 'text');
    // A field holds one line, so a line break is typed as it is in most languages.
    const oneLine = {
      label,
      get: () => get().replaceAll('\n', '\\n'),
      set: (text: string) => set(text.replaceAll('\\n', '\n')),
    };
    return this.#row(label, property, textField(oneLine, { placeholder }));
  }

  choice(label: string, property: () => Property, choices: Parameters<typeof choiceField>[1]): HTMLElement {
    return this.#row(label, property, choiceField(this.#binding(label, property, 'value'), choices));
  }

  #numberField(label: string, property: () => Property, attribute: string, step: number): HTMLElement {
    const { get, set } = this.#binding(label, property, attribute);
    return textField({ label, get, set: (text) => set(parsed(label, String(text), anyNumber)) }, { step });
  }

  #binding(label: string, property: () => Property, attribute: string) {
    const editor = this.#editor;
    return {
      label,
      get: () => String(property().at(editor.frame)[attribute]),
      set: (value: Changes[string]) =>
        editor.edit((draft) => withValues(draft, property(), editor.frame, { [attribute]: value })),
    };
  }

  #row(label: string, property: () => Property, ...controls: Child[]): HTMLElement {
    const editor = this.#editor;
    const keyframes = () => keyframesOf(editor.draft, property());
    const diamond = button(
      `Keyframe for ${label.replace(' °', '').toLowerCase()}`,
      () => toggleKeyframe(editor, property()),
      {
        icon: 'key',
        isBare: true,
        tip: 'Set or delete a keyframe at this frame',
        isOn: () => keyframes().has(editor.frame),
      },
    );
    diamond.classList.add('diamond');
    return row(
      label,
      ...controls,
      withAttributes(diamond, () => ({ 'data-moves': keyframes().size > 0 })),
    );
  }
}
