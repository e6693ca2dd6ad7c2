import { addElement, changeElement } from '../../../edit/index.js';
import type { Member } from '../../../scene/index.js';
import { childrenNamed, type Element, textOf } from '../../../schema/index.js';
import type { Editor } from '../editor/editor.js';
import { keyedFrames } from '../editor/keying.js';
import { button } from '../ui/buttons.js';
import { h, withChildren } from '../ui/dom.js';
import { capitalized, row, section, textField } from '../ui/fields.js';

const CLIP_SECONDS = 2;

/** The clips that an actor plays, and a button to start each that it knows at the playhead. */
export function clipSection(editor: Editor, actor: () => Member): HTMLElement {
  const plays = () =>
    childrenNamed(editor.draft.root, 'play').filter(
      (play) => editor.draft.things.get(textOf(play, 'actor') ?? '') === actor(),
    );
  const clipOf = (play: Element) => textOf(play, 'clip') ?? '';
  const playRow = (first: Element, index: number) => {
    const play = () => plays()[index] ?? first;
    const title = `${clipOf(first)} ${index + 1}`;
    const field = (name: string, placeholder: string) => {
      const set = (text: string) =>
        editor.edit((draft) => changeElement(draft, play(), { [name]: text.trim() || undefined }));
      return textField(
        { label: `${capitalized(name)} of ${title}`, get: () => textOf(play(), name) ?? '', set },
        { step: 1, placeholder },
      );
    };
    const remove = () => editor.edit((draft) => changeElement(draft, play()));
    return row(
      capitalized(clipOf(first)),
      field('start', '0'),
      field('end', `× ${textOf(first, 'loops') ?? 1}`),
      button(`Remove ${title}`, remove, { icon: 'close', isBare: true }),
    );
  };
  const list = withChildren(
    h('div'),
    () => plays().map(clipOf),
    () => plays().map(playRow),
  );
  const starters = (actor().thing.clips ?? []).map((clip) =>
    button(capitalized(clip), () => startClip(editor, actor(), clip), {
      icon: 'plus',
      tip: `Play "${clip}" from this frame`,
    }),
  );
  return section('Clips', list, h('div', { class: 'chips' }, ...starters));
}

/** A walk lasts until the actor's next position keyframe, if it has one. */
function startClip(editor: Editor, { name }: Member, clip: string): void {
  const { frame: start, stage } = editor;
  const stops = clip === 'walk' ? keyedFrames(editor.channelsOf({ owner: name, channel: `${name}:position` })) : [];
  const end = stops.find((frame) => frame > start) ?? start + Math.ceil(CLIP_SECONDS * stage.settings.fps);
  editor.edit((draft) => addElement(draft, 'play', { clip, actor: name, start, end }));
}
