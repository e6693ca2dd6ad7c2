import { isGroup, removeStep, stepsOf } from '../../../edit/index.js';
import { editScript } from '../script/directing.js';
import { revealing } from '../shots/commands.js';
import type { Shortcut } from '../ui/shortcuts.js';
import type { Editor } from './editor.js';
import { openExport } from './export-dialog.js';
import { deleteKeyframe, keyPose, moveKeyframe, neighbour, nudge, turn } from './keying.js';
import { save } from './saving.js';

const NUDGE_PIXELS = 5;
const TURN_RADIANS = Math.PI / 36;

export const ADVICE = [
  'Under Script, choose who acts, then type a line, or click a verb and its target in the picture.',
  'Go to a frame, then drag an actor by its body, or turn a limb by dragging it. Each change sets a keyframe there.',
  'Anything else that you drag moves for the whole movie, until you give it a keyframe with ◆ or K.',
  'Select scenery by its row in the timeline. Drag the top edge of the timeline to see more rows.',
  'Shift+drag moves an actor by any part. On the ruler, Shift+drag marks a range to loop. Esc cancels a drag.',
];

/** What the buttons and the keys both do. */
export function commandsOf(editor: Editor) {
  const { player, work, speaker } = editor;
  const afterHalting = (act: () => void) => () => {
    editor.halt();
    act();
  };
  return {
    step: (frames: number) => () => player.seek(player.frame + frames),
    jump: (way: -1 | 1) => () => player.seek(neighbour(editor, way) ?? player.frame),
    first: () => player.seek(0),
    last: () => player.seek(editor.stage.settings.frames - 1),
    undo: afterHalting(() => revealing(editor, () => work.undo())),
    redo: afterHalting(() => revealing(editor, () => work.redo())),
    toggleLoop: () => Object.assign(player, { isLooping: !player.isLooping }),
    toggleOnionSkin: () => Object.assign(editor, { showsOnionSkin: !editor.showsOnionSkin }),
    toggleSound: () => Object.assign(speaker, { isOn: !speaker.isOn }),
  };
}

export function shortcutsOf(editor: Editor): Shortcut[] {
  const { player } = editor;
  const { step, jump, first, last, undo, redo, toggleLoop, toggleOnionSkin, toggleSound } = commandsOf(editor);
  const seconds = (way: number) => () => step(way * Math.ceil(editor.stage.settings.fps))();
  const move = (dx: number, dy: number) => () => nudge(editor, dx * NUDGE_PIXELS, dy * NUDGE_PIXELS);
  const shift = (frames: number) => () => moveKeyframe(editor, player.frame + frames);
  return [
    ['Play or pause', { Space: () => player.toggle() }],
    ['Step one frame', { Left: step(-1), Right: step(1) }],
    ['Step one second', { 'Shift+Left': seconds(-1), 'Shift+Right': seconds(1) }],
    ['First or last frame', { Home: first, End: last }],
    ['Previous or next keyframe', { ',': jump(-1), '.': jump(1) }],
    [
      'Loop from or to here',
      { I: () => player.loop({ from: player.frame }), O: () => player.loop({ to: player.frame }) },
    ],
    ['Loop on or off', { L: toggleLoop }],
    ['Sound on or off', { M: toggleSound }],
    ['Onion skin on or off', { N: toggleOnionSkin }],
    [
      'Select the thing or step above or below',
      { Up: () => selectNext(editor, -1), Down: () => selectNext(editor, 1) },
    ],
    ['Select nothing', { Esc: () => editor.select(undefined) }],
    ['Move the selection', { W: move(0, -1), A: move(-1, 0), S: move(0, 1), D: move(1, 0) }],
    ['Turn it', { Q: () => turn(editor, TURN_RADIANS), E: () => turn(editor, -TURN_RADIANS) }],
    ['Set a keyframe', { K: () => keyPose(editor) }],
    ['Move the keyframe', { '[': shift(-1), ']': shift(1) }],
    ['Delete the keyframe or step', { Delete: () => deleteSelected(editor) }],
    ['Undo', { 'Ctrl+Z': undo }],
    ['Redo', { 'Ctrl+Shift+Z': redo, 'Ctrl+Y': redo }],
    ['Save', { 'Ctrl+S': () => save(editor) }],
    ['Export', { 'Ctrl+E': () => openExport(editor) }],
  ];
}

function deleteSelected(editor: Editor): void {
  const { step } = editor;
  if (step) editScript(editor, (draft) => removeStep(draft, step.index));
  else deleteKeyframe(editor);
}

function selectNext(editor: Editor, way: -1 | 1): void {
  const { step, draft } = editor;
  if (step) {
    const steps = stepsOf(draft).filter((other) => !isGroup(other) && (other.index - step.index) * way > 0);
    editor.selectStep((steps.at(Math.min(0, way)) ?? step).index);
    return;
  }
  const { members } = editor.stage;
  const index = editor.member ? members.indexOf(editor.member) + way : Math.min(0, way);
  const next = members.at(index % members.length);
  if (next) editor.select({ owner: next.name });
}
