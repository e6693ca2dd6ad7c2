import { renameThing } from '../../../edit/index.js';
import type { Member } from '../../../scene/index.js';
import type { EditorProps } from '../editor/editor.js';
import { Row, TextField } from '../ui/fields.js';

/** Renames a thing, and all that names it. */
export function NameRow({ editor, member: { name } }: EditorProps & { member: Member }) {
  const rename = (typed: string) => {
    editor.edit((draft) => renameThing(draft, name, typed));
    // Leaving the field by a click on something else must not select this again.
    if (!editor.selection || editor.selection.owner === name) editor.select({ owner: typed.trim() });
  };
  return (
    <section>
      <Row caption="Name">
        <TextField label="Name" value={name} set={rename} />
      </Row>
    </section>
  );
}
