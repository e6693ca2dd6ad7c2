import type { Changes } from '../../../document/index.js';
import { addElement, type Draft, setThing } from '../../../edit/index.js';
import { AGES, type Traits, traitsOf } from '../../../people/index.js';
import { type Member, seedOfName } from '../../../scene/index.js';
import { textOf } from '../../../schema/index.js';
import { chooseSeed } from '../lab/seed-dialog.js';
import type { Supplies } from '../link/supplies.js';
import { draftOf, still } from '../picture/stills.js';

/** In pixels of the page. */
const [WIDTH, HEIGHT] = [110, 180];
const PORTRAIT = { rig: 'person', x: WIDTH / 2, y: HEIGHT - 8, scale: 0.48 };
const CHILD_PITCH = 1.3;

/** Offers people to choose from by eye. `looks` are attributes that they all have. */
export function choosePerson(supplies: Supplies, looks: Changes, current: number, use: (seed: number) => void) {
  const empty = draftOf(`<anim version="1" width="${WIDTH}" height="${HEIGHT}" background="#0000"/>`, supplies);
  const paint = (seed: number) =>
    still(addElement(empty, 'actor', { ...looks, ...PORTRAIT, seed }).stage.at(0), supplies, devicePixelRatio);
  return chooseSeed('Choose a person', { kind: 'people', current, paint, use });
}

/** A voice that suits a person, as a first offer. */
export function voiceFor(seed: number, chosenAge?: Traits['age']): Changes {
  const { age, lashes } = traitsOf(seed, { age: chosenAge });
  if (age === 'child') return { voice: 'alto', pitch: CHILD_PITCH };
  return { voice: lashes ? 'alto' : age === 'elder' ? 'baritone' : 'tenor', pitch: undefined };
}

/** Changes a person's looks. A voice that is still the first offer goes on suiting them. */
export function withLooks(draft: Draft, { name, element }: Member, changes: Changes): Draft {
  const offerFor = (get: (attribute: string) => Changes[string]) =>
    voiceFor(
      Number(get('seed') ?? seedOfName(name)),
      AGES.find((age) => age === get('age')),
    );
  const before = offerFor((attribute) => textOf(element, attribute));
  const after = offerFor((attribute) => (attribute in changes ? changes[attribute] : textOf(element, attribute)));
  const isOffer = Object.entries(before).every(
    ([attribute, value]) => textOf(element, attribute) === value?.toString(),
  );
  return setThing(draft, name, isOffer ? { ...changes, ...after } : changes);
}
