import type { ComponentChildren } from 'preact';
import type { Changes } from '../../../document/index.js';
import type { Scalar } from '../../../scene/index.js';
import { angleValue, anyNumber, InputError, quote } from '../../../schema/index.js';
import type { EditorProps } from '../editor/editor.js';
import { toggleKeyframe } from '../editor/keying.js';
import { changeProperty, degreesOf, keyframesOf, type Property, spellAngle } from '../editor/properties.js';
import { Button } from '../ui/buttons.js';
import { type Choice, ChoiceField, capitalized, parsed, Row, TextField } from '../ui/fields.js';
import { ValueField } from './value-field.js';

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

/** The row for one of the table of properties. */
export function ScalarRow({ name, scalar, ...rest }: Omit<RowProps, 'label'> & { name: string; scalar: Scalar }) {
  const { type, field, doc } = scalar;
  const row = { ...rest, label: field?.label ?? capitalized(name) };
  if (type === angleValue) return <AngleRow {...row} />;
  const { value, ...binding } = bind(row, 'value');
  return (
    <KeyedRow {...row} tip={doc.replaceAll('`', '')}>
      <ValueField
        {...binding}
        type={type}
        value={field?.example && value === scalar.default ? '' : value}
        fallback={scalar.default}
        step={field?.step}
        placeholder={field?.example}
      />
    </KeyedRow>
  );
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

function KeyedRow(row: RowProps & { caption?: string; tip?: string; children: ComponentChildren }) {
  const { editor, label, property, caption = label, tip, children } = row;
  const keyframes = keyframesOf(editor.draft, property);
  const toggle = () => {
    const isUnset = !property.steps && property.at(editor.frame).value === '';
    if (isUnset) throw new InputError(`Give ${quote(label)} a value first, for the keyframe to hold.`);
    toggleKeyframe(editor, property);
  };
  return (
    <Row caption={caption} tip={tip}>
      {children}
      <Button
        label={`Keyframe for ${label.toLowerCase()}`}
        act={toggle}
        icon="key"
        isBare
        kind={keyframes.size > 0 ? 'diamond moves' : 'diamond'}
        tip="Set or delete a keyframe at this frame"
        isOn={keyframes.has(editor.frame)}
      />
    </Row>
  );
}
