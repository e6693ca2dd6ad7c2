import type { Changes } from '../../../document/index.js';
import { removeThing, setThing } from '../../../edit/index.js';
import type { Member } from '../../../scene/index.js';
import { MOTION_PROPERTIES } from '../../../scene/index.js';
import { partName, textOf } from '../../../schema/index.js';
import { TreeFactory } from '../../../treelib/index.js';
import type { Editor } from '../editor/editor.js';
import { harvestsOf, toggleHarvest } from '../editor/harvests.js';
import { holding, MOTION_WORDS, posing, speech } from '../editor/properties.js';
import { Take } from '../editor/take.js';
import { openSeedDialog } from '../lab/seed-dialog.js';
import { button } from '../ui/buttons.js';
import { type Child, h, shownIf } from '../ui/dom.js';
import { buttonRow, choiceField, row, section } from '../ui/fields.js';
import { settingRows } from './attribute-rows.js';
import { clipSection } from './clips.js';
import { PropertyRows } from './property-rows.js';

const SPEAKERS = ['actor', 'title', 'caption'];
const PORTABLE = ['prop', 'basket'];

export function thingPanel(editor: Editor, first: Member): Child[] {
  const { name, element, thing } = first;
  const kind = element.name;
  /** Each edit makes every thing anew. */
  const member = () => editor.member ?? first;
  const rows = new PropertyRows(editor);
  const remove = () => editor.edit((draft) => removeThing(draft, name));
  const settings = settingRows(editor, member);
  return [
    h(
      'header',
      {},
      h('h2', {}, name),
      h('span', { class: 'kind' }, kind),
      button(`Remove ${name}`, remove, { icon: 'bin', isBare: true }),
    ),
    thing.controls && gameSection(editor, first),
    kind === 'tree' && section('Tree', ...treeButtons(editor, member), ...settings),
    SPEAKERS.includes(kind) &&
      section(
        thing.joints ? 'Speech' : 'Words',
        rows.text(thing.joints ? 'Says' : 'Text', () => speech(editor, member()), 'nothing'),
      ),
    poseSection(editor, rows, member),
    thing.clips && clipSection(editor, member),
    kind !== 'tree' && settings.length > 0 && section('Settings', ...settings),
  ];
}

function poseSection(editor: Editor, rows: PropertyRows, member: () => Member): HTMLElement {
  const { name, thing, element } = member();
  const pose = () => posing(editor, member(), editor.joint);
  const part = {
    label: 'Part',
    get: () => editor.joint?.name ?? '',
    set: (chosen: string) => editor.select({ owner: name, part: chosen || undefined }),
  };
  const hands = () =>
    editor.stage.members.flatMap((other) =>
      [...(other.thing.joints?.keys() ?? [])]
        .filter((joint) => /hand/i.test(joint))
        .map((hand) => partName(other.name, hand)),
    );
  return section(
    'Pose',
    thing.joints &&
      row(
        'Part',
        choiceField(part, () => [['', 'The whole actor'], ...(thing.joints?.keys() ?? [])]),
      ),
    rows.point('Position', () => pose().position),
    ...MOTION_WORDS.map((word) => {
      const control = rows.scalar(MOTION_PROPERTIES[word], () => pose()[word]);
      // A part's order follows its parent's, which a field could not show.
      return control && word === 'order' ? shownIf(() => !editor.joint, control) : control;
    }),
    PORTABLE.includes(element.name) &&
      rows.choice(
        'Held by',
        () => holding(editor, member()),
        () => [['', 'Nobody'], ...hands()],
      ),
  );
}

function treeButtons(editor: Editor, tree: () => Member): HTMLElement[] {
  const set = (changes: Changes) => editor.edit((draft) => setThing(draft, tree().name, changes));
  const choose = () => {
    const { element } = tree();
    const seed = Number(textOf(element, 'seed') ?? TreeFactory.defaultSeed);
    editor.halt();
    const species = editor.stage.species.named(textOf(element, 'species') ?? '') ?? 'apple';
    openSeedDialog(editor.work.supplies, species, seed, (chosen) => set({ seed: chosen }));
  };
  const harvest = () => editor.edit((draft) => toggleHarvest(draft, tree(), editor.frame));
  return [
    buttonRow(button('Choose a seed…', choose, { icon: 'grid' })),
    buttonRow(
      button('Start here', () => set({ start: editor.frame }), { icon: 'sprout', tip: 'It sprouts at this frame' }),
      button('Harvest here', harvest, {
        icon: 'basket',
        tip: 'Its fruit flies to the basket at this frame',
        isOn: () => harvestsOf(tree()).includes(editor.frame),
      }),
    ),
  ];
}

function gameSection(editor: Editor, { name, thing }: Member): HTMLElement {
  const isEnabled = () => !editor.take;
  return section(
    'Game',
    buttonRow(
      button('Try it', () => Take.begin(editor, name, false), {
        icon: 'play',
        tip: 'Play, and keep nothing',
        isEnabled,
      }),
      button('Record', () => Take.begin(editor, name, true), { icon: 'record', kind: 'danger', isEnabled }),
    ),
    h('p', { class: 'note' }, `${thing.controls?.hint}. A recording replaces the cues after the playhead.`),
  );
}
