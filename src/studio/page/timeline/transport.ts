import { frameValue } from '../../../schema/index.js';
import type { Editor } from '../editor/editor.js';
import { keyPose } from '../editor/keying.js';
import { commandsOf } from '../editor/keys.js';
import { type ButtonOptions, button, playButton } from '../ui/buttons.js';
import { h, shownIf, withText } from '../ui/dom.js';
import { parsed, textField } from '../ui/fields.js';
import type { IconName } from '../ui/icons.js';
import { gap } from '../ui/masthead.js';

const tool = (label: string, key: string, icon: IconName, act: () => unknown, more: ButtonOptions = {}) =>
  button(label, act, { icon, isBare: true, tip: `${label} (${key})`, ...more });

/** The buttons that move the playhead, and those that change how the movie plays. */
export function transport(editor: Editor): HTMLElement {
  const { player, speaker } = editor;
  const { step, jump, first, last, toggleLoop, toggleOnionSkin, toggleSound } = commandsOf(editor);
  const settings = () => editor.stage.settings;
  const frameField = (label: string, get: () => number, set: (frame: number) => void) =>
    textField({ label, get, set: (text) => set(parsed(label, String(text), frameValue, settings().fps)) }, { step: 1 });
  const loopEnd = (label: string, end: 'from' | 'to') =>
    frameField(
      label,
      () => player.range[end],
      (frame) => player.loop({ [end]: frame }),
    );
  return h(
    'div',
    { class: 'transport' },
    tool('First frame', 'Home', 'first', first),
    tool('Previous frame', '←', 'back', step(-1)),
    playButton(player),
    tool('Next frame', '→', 'forward', step(1)),
    tool('Last frame', 'End', 'last', last),
    frameField(
      'Frame',
      () => player.frame,
      (frame) => player.seek(frame),
    ),
    withText(
      h('span', { class: 'clock' }),
      () => `of ${settings().frames} · ${(player.frame / settings().fps).toFixed(2)} s`,
    ),
    gap(),
    tool('Previous keyframe', ',', 'keyBefore', jump(-1)),
    button('Set keyframe', () => keyPose(editor), {
      icon: 'key',
      tip: 'Hold the selected pose at this frame (K)',
      isEnabled: () => editor.member !== undefined,
    }),
    tool('Next keyframe', '.', 'keyAfter', jump(1)),
    gap(),
    shownIf(
      () => player.isLooping,
      h('span', { class: 'range' }, loopEnd('Loop from', 'from'), '–', loopEnd('Loop to', 'to')),
    ),
    tool('Loop', 'L', 'loop', toggleLoop, { isOn: () => player.isLooping }),
    tool('Onion skin', 'N', 'onion', toggleOnionSkin, { isOn: () => editor.showsOnionSkin }),
    tool('Sound', 'M', 'sound', toggleSound, { isOn: () => speaker.isOn }),
  );
}
