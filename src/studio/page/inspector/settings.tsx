import type { Changes } from '../../../document/index.js';
import { type Draft, setThing } from '../../../edit/index.js';
import { LOOK_PROPERTIES, type Member, PERSON_ATTRIBUTES, PLACED, THING_KINDS } from '../../../scene/index.js';
import type { EditorProps } from '../editor/editor.js';
import { Section } from '../ui/fields.js';
import { AttributeRow } from './attribute-rows.js';
import { ScalarRow } from './property-rows.js';
import { isKeyable, scalarOf } from './scalars.js';

/** What has a row elsewhere, or names a file or a rig, which the page cannot look for. */
const NOT_SETTINGS = /^(text|image|font|rig|src|pivot-.)$/;
/** For the names that are too long or too short to be their own. */
const LABELS: Readonly<Record<string, string>> = {
  d: 'Path data',
  'stroke-linecap': 'Line ends',
  'stroke-linejoin': 'Corners',
  'stroke-dasharray': 'Dashes',
};
const TIMING = ['start', 'end', 'fade'];
const PATH = ['along', 'progress', 'orient'];
const EFFECTS = [...Object.keys(LOOK_PROPERTIES).filter((name) => !PATH.includes(name)), 'mask'];

export type ThingProps = EditorProps & { readonly member: Member };

const attributesOf = ({ element }: Member) => THING_KINDS.get(element.name)?.spec.attributes ?? {};

/** The names of the attributes that a kind of thing has of its own. */
export const settingsOf = (member: Member): string[] =>
  Object.entries(attributesOf(member))
    .filter(([name, spec]) => spec !== PLACED[name as keyof typeof PLACED] && !NOT_SETTINGS.test(name))
    .filter(([name]) => member.element.name !== 'actor' || !(name in PERSON_ATTRIBUTES))
    .map(([name]) => name);

/** A row for each of a thing's attributes, from the format's description. One that can be keyed has a diamond. */
export function SettingRows({ editor, member, names }: ThingProps & { names: readonly string[] }) {
  const { element } = member;
  const change = (draft: Draft, changes: Changes) => setThing(draft, member.name, changes);
  const others = editor.stage.members.filter((other) => other !== member);
  const choices: Readonly<Record<string, readonly string[]>> = {
    species: editor.stage.species.names,
    mask: others.map(({ name }) => name),
    along: others.filter(({ thing }) => thing.outlineAt).map(({ name }) => name),
    basket: others.filter((other) => other.element.name === 'basket').map(({ name }) => name),
  };
  return names.map((name) => {
    const spec = attributesOf(member)[name];
    if (!spec) return null;
    if (!isKeyable(spec))
      return (
        <AttributeRow
          key={name}
          {...{ editor, element, name, spec, change }}
          choices={choices[name]}
          label={LABELS[name]}
        />
      );
    return <ScalarRow key={name} {...{ editor, name }} scalar={spec} property={scalarOf(editor, member, name, spec)} />;
  });
}

/** What every thing has. A section that this thing makes no use of starts folded. */
export function CommonSections({ editor, member }: ThingProps) {
  const own = settingsOf(member);
  const isUsed = (name: string) =>
    member.element.attributes.has(name) ||
    editor.draft.channels.some((channel) => channel.name === `${member.name}:${name}`);
  return Object.entries({ Timing: TIMING, Effects: EFFECTS, 'Along a path': PATH }).map(([title, all]) => {
    const names = all.filter((name) => !own.includes(name));
    return (
      <Section key={title} title={title} startsOpen={names.some(isUsed)}>
        <SettingRows editor={editor} member={member} names={names} />
      </Section>
    );
  });
}
