import { signal } from '@preact/signals';
import { EXPORT_FORMATS, STILL_FORMATS } from '../../protocol.js';
import { Button, Buttons } from '../ui/buttons.js';
import { Form, openDialog } from '../ui/dialog.js';
import { ChoiceField, Row, TextField } from '../ui/fields.js';
import type { Editor, EditorProps } from './editor.js';
import { ExportJob } from './export-job.js';

const SCALES = [0.25, 0.5, 1, 1.5, 2, 3];
const QUALITIES = ['draft', 'standard', 'best'];

/** The choices of the last export are the first offer for the next. */
const choices = signal({ name: '', format: 'mp4', scale: '1', quality: 'standard' });

function choose(changes: Partial<typeof choices.value>): void {
  choices.value = { ...choices.value, ...changes };
}

/** A name that is typed with a format's ending chooses that format. */
function chooseName(typed: string): void {
  const name = typed.trim();
  const format = EXPORT_FORMATS.find((ending) => name.toLowerCase().endsWith(`.${ending}`));
  choose(format ? { name: name.slice(0, -format.length - 1).trim(), format } : { name });
}

/** Exports what the page shows, saved or not. Closing the dialog cancels it. */
export async function openExport(editor: Editor): Promise<void> {
  editor.halt();
  if (!choices.value.name) choose({ name: editor.work.scene.name.replace(/\.[^.]*$/, '') });
  const job = new ExportJob();
  await openDialog('Export', () => <ExportForm editor={editor} job={job} />);
  job.running?.abort();
}

function ExportForm({ editor: { work, player }, job }: EditorProps & { job: ExportJob }) {
  const { width, height, frames: length } = work.draft.whole.film.settings;
  // The playhead counts from the start of the shot that is open, and an export from that of the film.
  const inFilm = (at: number) => (work.draft.shot?.start ?? 0) + at;
  const frame = inFilm(player.frame);
  const [from, to] = player.isLooping ? [inFilm(player.range.from), inFilm(player.range.to)] : [0, length - 1];
  const start = async () => {
    const { name, format, scale, quality } = choices.value;
    if (!name) return job.fail('Type a name for the file.');
    const frames: Record<string, string> = STILL_FORMATS.includes(format)
      ? { frame: `${frame}` }
      : { from: `${from}`, to: `${to}`, quality };
    await job.run(work.draft.bytes, { name: `${name}.${format}`, scale, ...frames });
  };
  const { name, format, scale, quality } = choices.value;
  const isStill = STILL_FORMATS.includes(format);
  const sizes = SCALES.map((by) => [`${by}`, `${Math.round(width * by)} × ${Math.round(height * by)}`] as const);
  const formats = EXPORT_FORMATS.map((ending) => [ending, `.${ending}`] as const);
  return (
    <Form submit={start}>
      <Row caption="File">
        <TextField label="File name" value={name} set={chooseName} />
        <ChoiceField label="Format" value={format} choices={formats} set={(format) => choose({ format })} />
      </Row>
      <Row caption="Size">
        <ChoiceField label="Size" value={scale} choices={sizes} set={(scale) => choose({ scale })} />
      </Row>
      {!isStill && (
        <Row caption="Quality">
          <ChoiceField label="Quality" value={quality} choices={QUALITIES} set={(quality) => choose({ quality })} />
        </Row>
      )}
      <Row caption="Frames">
        {isStill ? `Frame ${frame}` : `${from} to ${to}${player.isLooping ? ', the loop' : ''}`}
      </Row>
      <progress aria-label="Progress" value={job.share} />
      <p role="status" class={job.hasFailed ? 'status failed' : 'status'}>
        {[job.status ?? `The file goes in the folder of ${work.scene.name}.`, ...job.warnings].join('\n')}
      </p>
      <Buttons>
        <Button label="Cancel" act={() => job.running?.abort()} isEnabled={job.running !== undefined} />
        <Button label="Export" kind="primary" isEnabled={job.running === undefined} />
      </Buttons>
    </Form>
  );
}
