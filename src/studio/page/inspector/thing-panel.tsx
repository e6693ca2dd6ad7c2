import type { Changes } from '../../../document/index.js';
import { harvestsOf, removeThing, setThing, toggleHarvest, withStart } from '../../../edit/index.js';
import { MOTION_PROPERTIES } from '../../../scene/index.js';
import { partName, textOf } from '../../../schema/index.js';
import { TreeFactory } from '../../../treelib/index.js';
import { holding, MOTION_WORDS, posing, speech } from '../editor/properties.js';
import { Take } from '../editor/take.js';
import { chooseTree } from '../lab/seed-dialog.js';
import { Button, Buttons } from '../ui/buttons.js';
import { ChoiceField, Row, Section } from '../ui/fields.js';
import { ClipSection } from './clips.js';
import { LooksSection } from './looks.js';
import { NameRow } from './name-row.js';
import { ChoiceRow, PointRow, ScalarRow, TextRow } from './property-rows.js';
import { CommonSections, SettingRows, settingsOf, type ThingProps } from './settings.js';

const SPEAKERS = ['actor', 'title', 'caption'];
const PORTABLE = ['prop', 'basket'];

export function ThingPanel({ editor, member }: ThingProps) {
  const { name, element, thing } = member;
  const kind = element.name;
  const remove = () => editor.edit((draft) => removeThing(draft, name));
  const settings = settingsOf(member);
  const own = kind !== 'tree' && settings.length > 0 && (
    <Section title={thing.outlineAt ? 'Shape' : 'Settings'}>
      <SettingRows editor={editor} member={member} names={settings} />
    </Section>
  );
  return (
    <>
      <header>
        <h2>{name}</h2>
        <span class="kind">{kind}</span>
        <Button label={`Remove ${name}`} act={remove} icon="bin" isBare />
      </header>
      <NameRow editor={editor} member={member} />
      {thing.controls && <GameSection editor={editor} member={member} />}
      {kind === 'tree' && <TreeSection editor={editor} member={member} />}
      {SPEAKERS.includes(kind) && (
        <Section title={thing.joints ? 'Speech' : 'Words'}>
          <TextRow
            editor={editor}
            label={thing.joints ? 'Says' : 'Text'}
            property={speech(editor, member)}
            placeholder="nothing"
          />
        </Section>
      )}
      {thing.isPerson && <LooksSection editor={editor} member={member} />}
      {kind !== 'actor' && own}
      <PoseSection editor={editor} member={member} />
      {kind === 'actor' && own}
      {thing.clips && <ClipSection editor={editor} actor={member} />}
      <CommonSections editor={editor} member={member} />
    </>
  );
}

function PoseSection({ editor, member }: ThingProps) {
  const { name, thing, element } = member;
  const { joint } = editor;
  const pose = posing(editor, member, joint);
  const hands = editor.stage.members.flatMap((other) =>
    [...(other.thing.joints?.keys() ?? [])]
      .filter((part) => /hand/i.test(part))
      .map((hand) => partName(other.name, hand)),
  );
  // A part's order follows its parent's, which a field could not show.
  const words = MOTION_WORDS.filter((word) => !joint || word !== 'order');
  return (
    <Section title="Pose">
      {thing.joints && (
        <Row caption="Part">
          <ChoiceField
            label="Part"
            value={joint?.name ?? ''}
            set={(part) => editor.select({ owner: name, part: part || undefined })}
            choices={[['', 'The whole actor'], ...thing.joints.keys()]}
          />
        </Row>
      )}
      <PointRow editor={editor} label="Position" property={pose.position} />
      {words.map((word) => (
        <ScalarRow key={word} name={word} editor={editor} scalar={MOTION_PROPERTIES[word]} property={pose[word]} />
      ))}
      {PORTABLE.includes(element.name) && (
        <ChoiceRow
          editor={editor}
          label="Held by"
          property={holding(editor, member)}
          choices={[['', 'Nobody'], ...hands]}
        />
      )}
    </Section>
  );
}

function TreeSection({ editor, member: tree }: ThingProps) {
  const set = (changes: Changes) => editor.edit((draft) => setThing(draft, tree.name, changes));
  const choose = () => {
    const seed = Number(textOf(tree.element, 'seed') ?? TreeFactory.defaultSeed);
    editor.halt();
    const species = editor.stage.species.named(textOf(tree.element, 'species') ?? '') ?? 'apple';
    return chooseTree(editor.work.supplies, species, seed, (chosen) => set({ seed: chosen }));
  };
  return (
    <Section title="Tree">
      <Buttons>
        <Button label="Choose a seed…" act={choose} icon="grid" />
      </Buttons>
      <Buttons>
        <Button
          label="Start here"
          act={() => editor.edit((draft) => withStart(draft, tree, editor.frame))}
          icon="sprout"
          tip="It sprouts at this frame"
        />
        <Button
          label="Harvest here"
          act={() => editor.edit((draft) => toggleHarvest(draft, tree, editor.frame))}
          icon="basket"
          tip="Its fruit flies to the basket at this frame"
          isOn={harvestsOf(tree).includes(editor.frame)}
        />
      </Buttons>
      <SettingRows editor={editor} member={tree} names={settingsOf(tree)} />
    </Section>
  );
}

function GameSection({ editor, member: { name, thing } }: ThingProps) {
  const begin = (isRecording: boolean) => () => Take.begin(editor, name, isRecording);
  return (
    <Section title="Game">
      <Buttons>
        <Button label="Try it" act={begin(false)} icon="play" tip="Play, and keep nothing" isEnabled={!editor.take} />
        <Button label="Record" act={begin(true)} icon="record" kind="danger" isEnabled={!editor.take} />
      </Buttons>
      <p class="note">{thing.controls?.hint}. A recording replaces your cues from the playhead on.</p>
    </Section>
  );
}
