import type { Member } from '../../../scene/index.js';
import type { EditorProps } from '../editor/editor.js';
import { Take } from '../editor/take.js';
import { Button } from '../ui/buttons.js';

/** Says how to play, or how the game ended, in the place of the usual hint. */
export function PlayBar({ editor, take }: EditorProps & { take: Take }) {
  const { isOver, isPaused, isRecording, name } = take;
  const state = isOver ? 'Game over' : isPaused ? 'Paused' : isRecording ? 'Recording' : 'Playing';
  return (
    <div role="status" class={isRecording ? 'hint play recording' : 'hint play'}>
      <strong>{state}</strong>
      <span>{isOver || isPaused ? take.result : take.hint}</span>
      {isOver && !isRecording && <Button label="Play again" act={() => Take.begin(editor, name, false)} icon="play" />}
      {!isOver && <Button label={isPaused ? 'Go on (P)' : 'Pause (P)'} act={() => editor.player.toggle()} />}
      <Button label={isOver ? 'Back to editing (Esc)' : 'Stop (Esc)'} act={() => take.leave()} icon="stop" />
    </div>
  );
}

/** For a scene with a game in it, says that it can be played, and how. */
export function GameHint({ editor, game }: EditorProps & { game: Member }) {
  return (
    <p class="hint">
      <Button label={`Play ${game.name}`} act={() => Take.begin(editor, game.name, false)} icon="play" />
      <span>{game.thing.controls?.hint}</span>
    </p>
  );
}
