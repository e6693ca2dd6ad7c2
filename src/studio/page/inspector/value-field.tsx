import { flagValue, type ValueType } from '../../../schema/index.js';
import { CheckField, type Choice, ChoiceField, ColorWell, TextField } from '../ui/fields.js';

export interface ValueFieldProps {
  readonly label: string;
  readonly type: ValueType<unknown>;
  /** As it is typed in the file. Empty stands for `fallback`. */
  readonly value: string;
  readonly fallback?: string | undefined;
  readonly set: (value: string | undefined) => unknown;
  /** In place of the type's own, as for the names of things. */
  readonly choices?: readonly string[] | undefined;
  readonly suggestions?: readonly string[] | undefined;
  readonly placeholder?: string | undefined;
  readonly step?: number | undefined;
  /** A menu does not offer to leave it out. */
  readonly isRequired?: boolean | undefined;
}

const takes = (type: ValueType<unknown>, text: string) => type.parse(text, 1) !== undefined;

/** The control that suits a type of value. The edit that it leads to checks what was typed. */
export function ValueField({ type, fallback, choices = type.choices, isRequired, step, ...field }: ValueFieldProps) {
  const { label, value, placeholder = fallback } = field;
  const set = (typed: string | boolean) => field.set(String(typed).trim() || undefined);
  // What stands for a param is shown and changed as text, whatever its type.
  const isPlain = !value.includes('{');
  if (isPlain && type === flagValue) {
    return <CheckField label={label} value={flagValue.parse(value || `${fallback}`, 0) ?? false} set={set} />;
  }
  if (isPlain && choices) {
    const none: Choice[] = isRequired || fallback !== undefined ? [] : [['', '–']];
    return <ChoiceField label={label} value={value || (fallback ?? '')} set={set} choices={[...none, ...choices]} />;
  }
  const isAnyText = takes(type, 'anything');
  return (
    <>
      <TextField
        {...{ label, value, set, placeholder }}
        suggestions={field.suggestions}
        step={step ?? (takes(type, '2') && !isAnyText ? 1 : undefined)}
      />
      {takes(type, '#123456') && !isAnyText && <ColorWell label={label} value={value || (fallback ?? '')} set={set} />}
    </>
  );
}
