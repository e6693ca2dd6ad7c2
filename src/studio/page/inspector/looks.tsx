import type { Changes } from '../../../document/index.js';
import {
  AGES,
  BEARDS,
  BOTTOMS,
  BUILDS,
  CLOTH,
  HAIR_COLORS,
  HAIRSTYLES,
  HATS,
  PATTERNS,
  SKINS,
  TOPS,
} from '../../../people/index.js';
import { type Member, PERSON_ATTRIBUTES, personOf, seedOfName } from '../../../scene/index.js';
import { Problems, readElement, textOf } from '../../../schema/index.js';
import type { EditorProps } from '../editor/editor.js';
import { choosePerson, withLooks } from '../editor/people.js';
import { Button, Buttons } from '../ui/buttons.js';
import { type Choice, ChoiceField, capitalized, Row, Section } from '../ui/fields.js';
import { attempt } from '../ui/notices.js';

type Look = keyof typeof PERSON_ATTRIBUTES;

/** An attribute that is left out is as the seed chose it, which is known only while it is left out. */
const orSeed = (value: string, chosen: string, choices: readonly Choice[]): Choice[] => [
  ['', value === '' ? `(${chosen})` : '(the seed’s)'],
  ...choices,
];

const clothOf = (color: string) => Object.entries(CLOTH).find(([, known]) => known === color)?.[0] ?? color;

/** Who a person is, and what overrides the seed's choices. */
export function LooksSection({ editor, member }: EditorProps & { member: Member }) {
  const { name, element } = member;
  const looks = readElement(element, { doc: '', attributes: PERSON_ATTRIBUTES }, { problems: new Problems(), fps: 0 });
  if (!looks) return null;
  const { traits } = personOf(looks, name);
  const get = (look: Look) => textOf(element, look) ?? '';
  const change = (changes: Changes) => editor.edit((draft) => withLooks(draft, member, changes));
  const set = (look: Look) => (value: string) => change({ [look]: value.trim() || undefined });
  const choose = () => {
    const typed = Object.fromEntries(Object.keys(PERSON_ATTRIBUTES).map((look) => [look, textOf(element, look)]));
    editor.halt();
    return choosePerson(editor.work.supplies, typed, looks.seed ?? seedOfName(name), (seed) => change({ seed }));
  };
  const menu = (look: Look, chosen: string, choices: readonly Choice[], value = get(look)) => (
    <Row caption={capitalized(look)}>
      <ChoiceField label={capitalized(look)} value={value} set={set(look)} choices={orSeed(value, chosen, choices)} />
    </Row>
  );
  const swatches = (look: Look, palette: Readonly<Record<string, string>>, caption = capitalized(look)) => (
    <Row caption={caption}>
      <Swatches label={caption} value={get(look)} set={set(look)} palette={palette} />
    </Row>
  );
  /** Its value is a colour, a style, or both in that order. */
  const garment = (look: 'top' | 'bottom' | 'hat', styles: readonly string[]) => {
    const words = get(look).split(/\s+/);
    const style = styles.find((known) => known === words.at(-1)?.toLowerCase()) ?? '';
    const color = (style ? words.slice(0, -1) : words).join(' ');
    const label = capitalized(look);
    return (
      <Row caption={label}>
        <ChoiceField
          label={label}
          value={style}
          set={(to) => set(look)(`${color} ${to}`)}
          choices={orSeed(style, traits[look], styles)}
        />
        <ChoiceField
          label={`${label} colour`}
          value={color}
          set={(to) => set(look)(`${to} ${style}`)}
          choices={orSeed(color, clothOf(traits[`${look}Color`]), Object.keys(CLOTH))}
        />
      </Row>
    );
  };
  return (
    <Section title="Looks" startsOpen>
      <Buttons>
        <Button label="Choose a person…" act={choose} icon="grid" />
      </Buttons>
      {menu('age', traits.age, AGES)}
      {menu('build', traits.build, BUILDS)}
      {swatches('skin', SKINS)}
      {menu('hair', traits.hair, HAIRSTYLES)}
      {swatches('hair-color', HAIR_COLORS, 'Hair colour')}
      {menu('beard', traits.beard, BEARDS)}
      {garment('top', TOPS)}
      {menu('pattern', traits.pattern, PATTERNS)}
      {garment('bottom', BOTTOMS)}
      {garment('hat', HATS)}
      {menu('shoes', clothOf(traits.shoeColor), Object.keys(CLOTH))}
      {menu(
        'glasses',
        traits.glasses ? 'yes' : 'no',
        [
          ['true', 'yes'],
          ['false', 'no'],
        ],
        String(looks.glasses ?? ''),
      )}
      <p class="note">What is in brackets was chosen by the seed.</p>
    </Section>
  );
}

interface SwatchesProps {
  readonly label: string;
  readonly value: string;
  readonly set: (word: string) => void;
  readonly palette: Readonly<Record<string, string>>;
}

/** A click on the one that is chosen takes the choice back. */
const Swatches = ({ label, value, set, palette }: SwatchesProps) => (
  <span class="swatches">
    {Object.entries(palette).map(([word, color]) => (
      <button
        key={word}
        type="button"
        aria-label={`${label}: ${word}`}
        aria-pressed={word === value}
        title={word}
        style={{ background: color }}
        onClick={() => attempt(() => set(word === value ? '' : word))}
      />
    ))}
  </span>
);
