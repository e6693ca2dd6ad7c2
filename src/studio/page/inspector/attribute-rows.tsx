import type { Changes } from '../../../document/index.js';
import { type Draft, setThing } from '../../../edit/index.js';
import { FORMAT, type Member, PLACED } from '../../../scene/index.js';
import { type AttributeSpec, type Element, flagValue, textOf } from '../../../schema/index.js';
import type { EditorProps } from '../editor/editor.js';
import { CheckField, ChoiceField, capitalized, Row, TextField } from '../ui/fields.js';

/** What has a row elsewhere, is too long for one, or names a file or a rig, which the page cannot look for. */
const NOT_SETTINGS = /^(text|image|font|rig|pivot-.|d)$/;
/** Of the attributes of every thing, those that get a row. */
const TIMING = ['start', 'end', 'fade'];

interface AttributeRowProps extends EditorProps {
  readonly element: Element;
  readonly name: string;
  readonly spec: AttributeSpec;
  readonly change: (draft: Draft, changes: Changes) => Draft;
  readonly label?: string | undefined;
}

/** A row for an attribute, made from the format's own description of it. An empty field stands for the default. */
export function AttributeRow({ editor, element, name, spec, change, label = capitalized(name) }: AttributeRowProps) {
  const { type, doc, default: fallback } = spec;
  const value = textOf(element, name) ?? '';
  const set = (typed: string | boolean) =>
    editor.edit((draft) => change(draft, { [name]: String(typed).trim() || undefined }));
  const choose = (choices: readonly string[]) => (
    <ChoiceField label={label} value={value || (fallback ?? '')} set={set} choices={choices} />
  );
  const control = () => {
    if (type === flagValue) {
      return <CheckField label={label} value={flagValue.parse(value || `${fallback}`, 0) ?? false} set={set} />;
    }
    if (name === 'species') return choose(editor.stage.species.names);
    if (name === 'season') return choose(['', ...(type.choices ?? [])]);
    if (type.choices && !type.pattern) return choose(type.choices);
    return <TextField label={label} value={value} set={set} placeholder={fallback} />;
  };
  return (
    <Row caption={label} tip={doc.replaceAll('`', '')}>
      {control()}
    </Row>
  );
}

/** The attributes that a kind of thing has of its own. */
export function SettingRows({ editor, member }: EditorProps & { member: Member }) {
  const { element } = member;
  const change = (draft: Draft, changes: Changes) => setThing(draft, member.name, changes);
  return Object.entries(FORMAT.children?.()[element.name]?.attributes ?? {})
    .filter(([name]) => (Object.hasOwn(PLACED, name) ? TIMING.includes(name) : !NOT_SETTINGS.test(name)))
    .map(([name, spec]) => <AttributeRow key={name} {...{ editor, element, name, spec, change }} />);
}
