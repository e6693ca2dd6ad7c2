import { changeElement } from '../../../edit/index.js';
import { childrenNamed, nameOf } from '../../../schema/index.js';
import type { EditorProps } from '../editor/editor.js';
import { Row, Section, TextField } from '../ui/fields.js';

/** The default of each param that the file declares. One that `--set` gives is only shown. */
export function ParamSection({ editor }: EditorProps) {
  const params = childrenNamed(editor.draft.whole.written, 'param');
  const { set: given = {} } = editor.work.scene.request;
  if (params.length === 0) return null;
  return (
    <Section title="Params">
      {params.map((param) => {
        const name = nameOf(param);
        const set = (value: string) => editor.edit(({ whole }) => changeElement(whole, param, { default: value }));
        return (
          <Row key={name} caption={name} tip={`What {${name}} stands for`}>
            {Object.hasOwn(given, name) ? (
              `${given[name]} (from --set)`
            ) : (
              <TextField label={`Param ${name}`} value={param.attributes.get('default')?.value ?? ''} set={set} />
            )}
          </Row>
        );
      })}
    </Section>
  );
}
