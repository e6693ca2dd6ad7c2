import type { Changes, NewElement } from '../../../document/index.js';
import { addStep, type Draft, placeAfter, type Step, type StepEdit } from '../../../edit/index.js';
import type { Member } from '../../../scene/index.js';
import { InputError } from '../../../schema/index.js';
import type { Editor } from '../editor/editor.js';
import { type Target, VERBS } from './verbs.js';

/** Makes one edit of the script, and selects the step that it was about. */
export function editScript(editor: Editor, change: (draft: Draft) => StepEdit): void {
  editor.halt();
  const { draft, index } = change(editor.work.draft);
  editor.edit(() => draft);
  editor.selectStep(index);
}

/** Makes an edit and plays its step. A new line is first synthesized, since the stage must have room for its real length. */
export async function editAndPlay(editor: Editor, change: (draft: Draft) => StepEdit): Promise<void> {
  const { work } = editor;
  editor.halt();
  const tried = change(work.draft);
  const { arrival } = work.supplies.transcripts;
  if (arrival) await arrival;
  editScript(editor, arrival ? change : () => tried);
  if (editor.step) await playStep(editor, editor.step);
}

export async function playStep(editor: Editor, { index, start, end }: Step): Promise<void> {
  const { player, speaker } = editor;
  player.isLooping = false;
  editor.selectStep(index);
  const { frame } = player;
  await speaker.fetched;
  if (end > start && editor.step?.index === index && player.frame === frame && frame < player.range.to)
    player.play(end);
}

/** It goes after the selected step, or else last. */
export const appendStep = (editor: Editor, step: NewElement): Promise<void> =>
  editAndPlay(editor, (draft) => addStep(draft, step, editor.step?.index));

/** Asks for each of a verb's targets in turn, in the picture as it is when the step would start, and then adds it. */
export function beginStep(editor: Editor, name: string, actor: Member | undefined): unknown {
  const { targets = [], given, isImpersonal } = VERBS[name] ?? {};
  const own = isImpersonal ? undefined : actor?.name;
  editor.halt();
  const start = placeAfter(editor.draft, editor.step?.index).previous?.end ?? 0;
  const ask = (attributes: Changes, [target, ...rest]: readonly Target[]): unknown => {
    if (!target) return appendStep(editor, { name, attributes });
    const things = editor.stage.members.filter((member) => member.name !== own && target.isWanted(member));
    const held = things.filter((thing) => holderAt(editor, thing, start) === own);
    const give = (value: string) => ask({ ...attributes, [target.attribute]: value }, rest);
    // What is given or put down is in the actor's hand, so with one thing there, there is nothing to ask.
    if (rest.length > 0 && held.length === 0)
      throw new InputError(`${own} holds nothing by then. Take or pick something first.`);
    if (rest.length > 0 && held.length === 1 && held[0]) return give(held[0].name);
    if (things.length === 0 && !target.takesPoint)
      throw new InputError(`There is nothing here for "${name}". Add it first.`);
    editor.player.seek(start);
    const prompt = `${own ? `${own}: click` : 'Click'} ${target.prompt}`;
    editor.aim = { prompt, things: rest.length > 0 ? held : things, takesPoint: target.takesPoint ?? false, give };
    return undefined;
  };
  return ask({ actor: own, ...given }, targets);
}

const holderAt = ({ stage }: Editor, thing: Member, frame: number) =>
  stage.evaluate(frame).stateOf(thing).holder?.split(':')[0];
