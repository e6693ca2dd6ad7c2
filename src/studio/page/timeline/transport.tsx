import { frameValue } from '../../../schema/index.js';
import type { EditorProps } from '../editor/editor.js';
import { keyPose } from '../editor/keying.js';
import { commandsOf } from '../editor/keys.js';
import { Button, type ButtonProps, PlayButton } from '../ui/buttons.js';
import { parsed, TextField } from '../ui/fields.js';
import { Gap } from '../ui/masthead.js';

const Tool = ({ keys, ...button }: ButtonProps & { keys: string }) => (
  <Button {...button} isBare tip={`${button.label} (${keys})`} />
);

function FrameField({
  label,
  value,
  set,
  fps,
}: {
  label: string;
  value: number;
  set: (to: number) => void;
  fps: number;
}) {
  return <TextField label={label} value={value} set={(text) => set(parsed(label, text, frameValue, fps))} step={1} />;
}

function Clock({ editor: { player, draft } }: EditorProps) {
  const { frames, fps } = draft.film.settings;
  return (
    <>
      <FrameField label="Frame" value={player.frame} set={(frame) => player.seek(frame)} fps={fps} />
      <span class="clock">{`of ${frames} · ${(player.frame / fps).toFixed(2)} s`}</span>
    </>
  );
}

/** The buttons that move the playhead, and those that change how the movie plays. */
export function Transport({ editor }: EditorProps) {
  const { player, speaker } = editor;
  const { step, jump, first, last, toggleLoop, toggleOnionSkin, toggleSound } = commandsOf(editor);
  const { fps } = editor.stage.settings;
  return (
    <div class="transport">
      <Tool label="First frame" keys="Home" icon="first" act={first} />
      <Tool label="Previous frame" keys="←" icon="back" act={step(-1)} />
      <PlayButton player={player} />
      <Tool label="Next frame" keys="→" icon="forward" act={step(1)} />
      <Tool label="Last frame" keys="End" icon="last" act={last} />
      <Clock editor={editor} />
      <Gap />
      <Tool label="Previous keyframe" keys="," icon="keyBefore" act={jump(-1)} />
      <Button
        label="Set keyframe"
        act={() => keyPose(editor)}
        icon="key"
        tip="Hold the selected pose at this frame (K)"
        isEnabled={editor.member !== undefined}
      />
      <Tool label="Next keyframe" keys="." icon="keyAfter" act={jump(1)} />
      <Gap />
      {player.isLooping && (
        <span class="range">
          <FrameField label="Loop from" value={player.range.from} set={(from) => player.loop({ from })} fps={fps} />–
          <FrameField label="Loop to" value={player.range.to} set={(to) => player.loop({ to })} fps={fps} />
        </span>
      )}
      <Tool label="Loop" keys="L" icon="loop" act={toggleLoop} isOn={player.isLooping} />
      <Tool label="Onion skin" keys="N" icon="onion" act={toggleOnionSkin} isOn={editor.showsOnionSkin} />
      <Tool label="Sound" keys="M" icon="sound" act={toggleSound} isOn={speaker.isOn} />
    </div>
  );
}
