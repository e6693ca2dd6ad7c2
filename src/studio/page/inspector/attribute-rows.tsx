import type { Changes } from '../../../document/index.js';
import type { Draft } from '../../../edit/index.js';
import type { AttributeSpec, Element } from '../../../schema/index.js';
import type { EditorProps } from '../editor/editor.js';
import { writtenValue } from '../editor/markup.js';
import { capitalized, Row } from '../ui/fields.js';
import { ValueField, type ValueFieldProps } from './value-field.js';

interface AttributeRowProps extends EditorProps, Pick<ValueFieldProps, 'choices' | 'suggestions' | 'placeholder'> {
  readonly element: Element;
  readonly name: string;
  readonly spec: AttributeSpec;
  readonly change: (draft: Draft, changes: Changes) => Draft;
  readonly label?: string | undefined;
  /** What shows beside it, if that is shorter than its label. */
  readonly caption?: string;
}

/** A row for an attribute, made from the format's own description of it. An empty field stands for the default. */
export function AttributeRow({
  editor,
  element,
  name,
  spec,
  change,
  label = capitalized(name),
  caption = label,
  ...hints
}: AttributeRowProps) {
  return (
    <Row caption={caption} tip={spec.doc.replaceAll('`', '')}>
      <ValueField
        {...hints}
        label={label}
        type={spec.type}
        value={writtenValue(element, name) ?? ''}
        fallback={spec.default}
        isRequired={spec.required}
        set={(value) => editor.edit((draft) => change(draft, { [name]: value }))}
      />
    </Row>
  );
}
