import type { Take } from '../editor/take.js';
import { Button } from '../ui/buttons.js';

/** Says how to play, in the place of the usual hint. */
export const PlayBar = ({ take }: { take: Take }) => (
  <div role="status" class={take.isRecording ? 'hint play recording' : 'hint play'}>
    <strong>{take.isRecording ? 'Recording' : 'Playing'}</strong>
    <span>{take.hint}</span>
    <Button label="Stop (Esc)" act={() => take.end()} icon="stop" />
  </div>
);
