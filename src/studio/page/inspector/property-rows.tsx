import type { ComponentChildren } from 'preact';
import type { Changes } from '../../../document/index.js';
import type { Scalar } from '../../../scene/index.js';
import { angleValue, anyNumber } from '../../../schema/index.js';
import type { EditorProps } from '../editor/editor.js';
import { toggleKeyframe } from '../editor/keying.js';
import { changeProperty, degreesOf, keyframesOf, type Property, spellAngle } from '../editor/properties.js';
import { Button } from '../ui/buttons.js';
import { CheckField, type Choice, ChoiceField, parsed, Row, TextField } from '../ui/fields.js';

/** Each row here shows a property's value at the playhead, and has a diamond that keys it. */
interface RowProps extends EditorProps {
  readonly label: string;
  readonly property: Property;
}

/** One attribute of a property's keyframes, as a control wants it. */
const bind = ({ editor, label, property }: RowProps, attribute: string) => ({
  label,
  value: String(property.at(editor.frame)[attribute]),
  set: (value: Changes[string]) => changeProperty(editor, property, { [attribute]: value }),
});

/** The row that a property's description asks for, if it asks for one. */
export function ScalarRow({ scalar: { type, field }, ...rest }: Omit<RowProps, 'label'> & { scalar: Scalar }) {
  if (!field) return null;
  const row = { ...rest, label: field.label };
  if (type === angleValue) return <AngleRow {...row} />;
  return field.step === undefined ? <FlagRow {...row} /> : <NumberRow {...row} step={field.step} />;
}

export const PointRow = (row: RowProps) => (
  <KeyedRow {...row}>
    <NumberField {...row} label={`${row.label} x`} attribute="x" step={1} />
    <NumberField {...row} label={`${row.label} y`} attribute="y" step={1} />
  </KeyedRow>
);

export const NumberRow = (row: RowProps & { step: number }) => (
  <KeyedRow {...row}>
    <NumberField {...row} attribute="value" />
  </KeyedRow>
);

function AngleRow(row: RowProps) {
  const { label, value, set } = bind(row, 'angle');
  const setDegrees = (text: string) => {
    const typed = parsed(label, text.replace(/(deg|°)\s*$/, ''), anyNumber);
    set(spellAngle(row.editor.draft, (typed * Math.PI) / 180));
  };
  const degrees = degreesOf(angleValue.parse(value, 0) ?? 0);
  return (
    <KeyedRow {...row} caption={`${label} °`}>
      <TextField label={`${label} in degrees`} value={degrees} set={setDegrees} step={1} />
    </KeyedRow>
  );
}

function FlagRow(row: RowProps) {
  const binding = bind(row, 'value');
  return (
    <KeyedRow {...row}>
      <CheckField {...binding} value={binding.value === 'true'} />
    </KeyedRow>
  );
}

/** A field holds one line, so a line break is typed as it is in most languages. */
export function TextRow(row: RowProps & { placeholder: string }) {
  const { label, value, set } = bind(row, 'text');
  return (
    <KeyedRow {...row}>
      <TextField
        label={label}
        value={value.replaceAll('\n', '\\n')}
        set={(text) => set(text.replaceAll('\\n', '\n'))}
        placeholder={row.placeholder}
      />
    </KeyedRow>
  );
}

export const ChoiceRow = (row: RowProps & { choices: readonly Choice[] }) => (
  <KeyedRow {...row}>
    <ChoiceField {...bind(row, 'value')} choices={row.choices} />
  </KeyedRow>
);

function NumberField(row: RowProps & { attribute: string; step: number }) {
  const { label, value, set } = bind(row, row.attribute);
  return <TextField label={label} value={value} set={(text) => set(parsed(label, text, anyNumber))} step={row.step} />;
}

function KeyedRow(row: RowProps & { caption?: string; children: ComponentChildren }) {
  const { editor, label, property, caption = label, children } = row;
  const keyframes = keyframesOf(editor.draft, property);
  return (
    <Row caption={caption}>
      {children}
      <Button
        label={`Keyframe for ${label.toLowerCase()}`}
        act={() => toggleKeyframe(editor, property)}
        icon="key"
        isBare
        kind={keyframes.size > 0 ? 'diamond moves' : 'diamond'}
        tip="Set or delete a keyframe at this frame"
        isOn={keyframes.has(editor.frame)}
      />
    </Row>
  );
}
