import { setMovie } from '../../../edit/index.js';
import { easeValue, FORMAT } from '../../../scene/index.js';
import { frameValue, textOf } from '../../../schema/index.js';
import { SEASON_NAMES } from '../../../treelib/internal.js';
import type { EditorProps } from '../editor/editor.js';
import { deleteKeyframe, easeKeyframe, moveKeyframe } from '../editor/keying.js';
import { surroundings } from '../editor/properties.js';
import { StepPanel } from '../script/step-panel.js';
import { naturalLength } from '../shots/commands.js';
import { ShotPanel } from '../shots/shot-panel.js';
import { Button } from '../ui/buttons.js';
import { ChoiceField, parsed, Row, Section, TextField } from '../ui/fields.js';
import { AttributeRow } from './attribute-rows.js';
import { ParamSection } from './params.js';
import { ChoiceRow, NumberRow, PointRow } from './property-rows.js';
import { ThingPanel } from './thing-panel.js';

const MOVIE_LABELS: Readonly<Record<string, string>> = {
  numframes: 'Length',
  framerate: 'Rate',
  width: 'Width',
  height: 'Height',
  background: 'Background',
};

/** The panel for what is selected, or for the shot or the movie, with the keyframe under the playhead at its foot. */
export function Inspector({ editor }: EditorProps) {
  // What is typed is for the frame that was showing when the typing began.
  const pause = ({ target }: Event) => target instanceof HTMLInputElement && editor.player.pause();
  return (
    <aside class="inspector" aria-label="Properties" onFocusIn={pause}>
      <div class="panel" key={editor.member?.name ?? editor.step?.index ?? `shot:${editor.shot?.index}`}>
        <Panel editor={editor} />
      </div>
      <KeyframeSection editor={editor} />
    </aside>
  );
}

function Panel({ editor }: EditorProps) {
  const { member, step, shot, draft } = editor;
  if (step) return <StepPanel editor={editor} step={step} />;
  if (member) return <ThingPanel editor={editor} member={member} />;
  return (
    <>
      {shot ? <ShotPanel editor={editor} shot={shot} /> : <MoviePanel editor={editor} />}
      {(draft.shot || !shot) && <Surroundings editor={editor} />}
    </>
  );
}

function MoviePanel({ editor }: EditorProps) {
  const element = editor.draft.root;
  const { frames, fps } = editor.stage.settings;
  return (
    <>
      <header>
        <h2>Movie</h2>
      </header>
      <Section title="Settings">
        {Object.entries(FORMAT.attributes)
          .filter(([name]) => name in MOVIE_LABELS)
          .map(([name, spec]) => (
            <AttributeRow
              key={name}
              {...{ editor, element, name, spec }}
              change={setMovie}
              label={MOVIE_LABELS[name]}
              placeholder={name === 'numframes' ? naturalLength(frames, fps) : undefined}
            />
          ))}
        <p class="note">A length is frames, or seconds: 12s.</p>
      </Section>
      <ParamSection editor={editor} />
    </>
  );
}

/** What is outside a film's shots is fixed to the screen, and has no camera. */
function Surroundings({ editor }: EditorProps) {
  const { wind, season, centre, zoom } = surroundings(editor);
  const { shot, shots } = editor.draft;
  return (
    <>
      <Section title="Weather">
        <NumberRow editor={editor} label="Wind" property={wind} step={0.1} />
        <p class="note">From -1, a gale to the left, to 1.</p>
        <ChoiceRow editor={editor} label="Season" property={season} choices={SEASON_NAMES} />
      </Section>
      {(shot || shots.length === 0) && (
        <Section title="Camera">
          <PointRow editor={editor} label="Centre" property={centre} />
          <NumberRow editor={editor} label="Zoom" property={zoom} step={0.1} />
        </Section>
      )}
    </>
  );
}

function KeyframeSection({ editor }: EditorProps) {
  if (editor.player.isPlaying || editor.keyedHere.length === 0) return null;
  const keyframes = editor.keyedHere.flatMap((channel) => channel.keyframes.get(editor.frame) ?? []);
  const [ease = 'linear', ...others] = new Set(keyframes.map((keyframe) => textOf(keyframe, 'ease') ?? 'linear'));
  const move = (text: string) => moveKeyframe(editor, parsed('The frame', text, frameValue, editor.stage.settings.fps));
  return (
    <Section title="Keyframe" kind="keyframe">
      <Row caption="At frame">
        <TextField label="Move the keyframe to" value={editor.frame} set={move} step={1} />
        <Button label="Delete the keyframe" act={() => deleteKeyframe(editor)} icon="bin" isBare />
      </Row>
      <Row caption="Easing out">
        <ChoiceField
          label="Easing"
          value={others.length > 0 ? 'mixed' : ease}
          set={(name) => easeKeyframe(editor, name)}
          choices={easeValue.choices ?? []}
        />
      </Row>
    </Section>
  );
}
