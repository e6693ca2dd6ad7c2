import type { Changes } from '../../../document/index.js';
import { type Draft, setThing } from '../../../edit/index.js';
import { FORMAT, type Member, PLACED } from '../../../scene/index.js';
import { type AttributeSpec, type Element, flagValue, textOf } from '../../../schema/index.js';
import type { Editor } from '../editor/editor.js';
import { capitalized, checkField, choiceField, row, textField } from '../ui/fields.js';

/** What has a row elsewhere, is too long for one, or names a file or a rig, which the page cannot look for. */
const NOT_SETTINGS = /^(text|image|font|rig|pivot-.|d)$/;
/** Of the attributes of every thing, those that get a row. */
const TIMING = ['start', 'end', 'fade'];

/** A row for an attribute, made from the format's own description of it. An empty field stands for the default. */
export function attributeRow(
  editor: Editor,
  [name, { type, doc, default: fallback }]: readonly [string, AttributeSpec],
  element: () => Element,
  change: (draft: Draft, changes: Changes) => Draft,
  label = capitalized(name),
): HTMLElement {
  const get = () => textOf(element(), name) ?? '';
  const set = (value: string | number | boolean) =>
    editor.edit((draft) => change(draft, { [name]: String(value).trim() || undefined }));
  const control = () => {
    if (type === flagValue)
      return checkField({ label, get: () => flagValue.parse(get() || `${fallback}`, 0) ?? false, set });
    const { choices, pattern } = type;
    const choose = (among: () => readonly string[]) =>
      choiceField({ label, get: () => get() || (fallback ?? ''), set }, among);
    if (name === 'species') return choose(() => editor.stage.species.names);
    if (name === 'season') return choose(() => ['', ...(choices ?? [])]);
    if (choices && !pattern) return choose(() => choices);
    return textField({ label, get, set }, { placeholder: fallback });
  };
  return Object.assign(row(label, control()), { title: doc.replaceAll('`', '') });
}

/** The attributes that a kind of thing has of its own. */
export function settingRows(editor: Editor, member: () => Member): HTMLElement[] {
  const { name, element } = member();
  return Object.entries(FORMAT.children?.()[element.name]?.attributes ?? {})
    .filter(([attribute]) =>
      Object.hasOwn(PLACED, attribute) ? TIMING.includes(attribute) : !NOT_SETTINGS.test(attribute),
    )
    .map((entry) =>
      attributeRow(
        editor,
        entry,
        () => member().element,
        (draft, changes) => setThing(draft, name, changes),
      ),
    );
}
