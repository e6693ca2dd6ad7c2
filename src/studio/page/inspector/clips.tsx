import { addElement, changeElement } from '../../../edit/index.js';
import type { Member } from '../../../scene/index.js';
import { childrenNamed, type Element, textOf } from '../../../schema/index.js';
import type { Editor, EditorProps } from '../editor/editor.js';
import { keyedFrames } from '../editor/keying.js';
import { Button } from '../ui/buttons.js';
import { capitalized, Row, Section, TextField } from '../ui/fields.js';

const CLIP_SECONDS = 2;

/** The clips that an actor plays, and a button to start each that it knows at the playhead. */
export function ClipSection({ editor, actor }: EditorProps & { actor: Member }) {
  const { root, things } = editor.draft;
  const plays = childrenNamed(root, 'play').filter((play) => things.get(textOf(play, 'actor') ?? '') === actor);
  return (
    <Section title="Clips">
      {plays.map((play, index) => (
        <PlayRow key={index} editor={editor} play={play} number={index + 1} />
      ))}
      <div class="chips">
        {actor.thing.clips?.map((clip) => (
          <Button
            key={clip}
            label={capitalized(clip)}
            icon="plus"
            tip={`Play "${clip}" from this frame`}
            act={() => startClip(editor, actor, clip)}
          />
        ))}
      </div>
    </Section>
  );
}

function PlayRow({ editor, play, number }: EditorProps & { play: Element; number: number }) {
  const clip = textOf(play, 'clip') ?? '';
  const field = (name: string, placeholder: string) => (
    <TextField
      label={`${capitalized(name)} of ${clip} ${number}`}
      value={textOf(play, name) ?? ''}
      set={(text) => editor.edit((draft) => changeElement(draft, play, { [name]: text.trim() || undefined }))}
      step={1}
      placeholder={placeholder}
    />
  );
  const remove = () => editor.edit((draft) => changeElement(draft, play));
  return (
    <Row caption={capitalized(clip)}>
      {field('start', '0')}
      {field('end', `× ${textOf(play, 'loops') ?? 1}`)}
      <Button label={`Remove ${clip} ${number}`} act={remove} icon="close" isBare />
    </Row>
  );
}

/** A walk lasts until the actor's next position keyframe, if it has one. */
function startClip(editor: Editor, { name }: Member, clip: string): void {
  const { frame: start, stage } = editor;
  const stops = clip === 'walk' ? keyedFrames(editor.channelsOf({ owner: name, channel: `${name}:position` })) : [];
  const end = stops.find((frame) => frame > start) ?? start + Math.ceil(CLIP_SECONDS * stage.settings.fps);
  editor.edit((draft) => addElement(draft, 'play', { clip, actor: name, start, end }));
}
