import { CONFLICT, EXPORT_FORMATS, type ExportEvent, STILL_FORMATS } from '../../protocol.js';
import { exportScene, Refused } from '../link/server.js';
import { button } from '../ui/buttons.js';
import { confirmed, openDialog } from '../ui/dialog.js';
import { h, refresh, shownIf, withAttributes, withText } from '../ui/dom.js';
import { buttonRow, choiceField, row, textField } from '../ui/fields.js';
import { reasonOf } from '../ui/notices.js';
import type { Editor } from './editor.js';

const SCALES = [0.25, 0.5, 1, 1.5, 2, 3];
const QUALITIES = ['draft', 'standard', 'best'];

/** The choices of the last export are the first offer for the next. */
const choices = { name: '', format: 'mp4', scale: '1', quality: 'standard' };

/** One export at a time, and what there is to say of it. */
class Job {
  running: AbortController | undefined;
  share = 0;
  status = '';
  hasFailed = false;
  warnings: string[] = [];

  async run(bytes: Uint8Array, query: Record<string, string>): Promise<void> {
    const running = new AbortController();
    Object.assign(this, { running, share: 0, status: 'Starting…', hasFailed: false, warnings: [] });
    try {
      for await (const event of exportScene(bytes, query, running.signal)) this.#hear(event);
    } catch (error) {
      const exists = error instanceof Refused && error.status === CONFLICT;
      if (exists && (await confirmed('Replace the file?', `${error.message}.`, 'Replace it'))) {
        return await this.run(bytes, { ...query, replace: '' });
      }
      if (exists || running.signal.aborted) Object.assign(this, { share: 0, status: 'Cancelled.' });
      else this.#hear({ type: 'failed', message: reasonOf(error) });
    }
    this.running = undefined;
  }

  #hear(event: ExportEvent): void {
    if (event.type === 'progress') {
      Object.assign(this, { share: event.done / event.total, status: `Frame ${event.done} of ${event.total}` });
    } else if (event.type === 'finished') Object.assign(this, { share: 1, status: `Wrote ${event.path}` });
    else if (event.type === 'warning') this.warnings.push(event.message);
    else Object.assign(this, { share: 0, status: event.message, hasFailed: true });
    refresh();
  }
}

/** Exports what the page shows, saved or not. Closing the dialog cancels it. */
export function openExport(editor: Editor): void {
  editor.halt();
  const { work, player, frame } = editor;
  const { width, height } = editor.stage.settings;
  const { from, to } = player.range;
  const job = new Job();
  const isStill = () => STILL_FORMATS.includes(choices.format);
  const choice = (label: string, key: keyof typeof choices) => ({
    label,
    get: () => choices[key],
    set: (value: string) => Object.assign(choices, { [key]: value }),
  });
  const start = () => {
    const { name, format, scale, quality } = choices;
    const frames: Record<string, string> = isStill()
      ? { frame: `${frame}` }
      : { from: `${from}`, to: `${to}`, quality };
    return job.run(work.draft.bytes, { name: `${name}.${format}`, scale, ...frames });
  };
  choices.name ||= work.scene.name.replace(/\.[^.]*$/, '');
  const sizes = SCALES.map(
    (scale) => [`${scale}`, `${Math.round(width * scale)} × ${Math.round(height * scale)}`] as const,
  );
  const formats = EXPORT_FORMATS.map((format) => [format, `.${format}`] as const);
  const extent = () => (isStill() ? `Frame ${frame}` : `${from} to ${to}${player.isLooping ? ', the loop' : ''}`);
  const status = withText(h('p', { role: 'status' }), () => [job.status, ...job.warnings].join('\n'));

  const dialog = openDialog('Export', () => [
    row(
      'File',
      textField(choice('File name', 'name')),
      choiceField(choice('Format', 'format'), () => formats),
    ),
    row(
      'Size',
      choiceField(choice('Size', 'scale'), () => sizes),
    ),
    shownIf(
      () => !isStill(),
      row(
        'Quality',
        choiceField(choice('Quality', 'quality'), () => QUALITIES),
      ),
    ),
    row('Frames', withText(h('span'), extent)),
    withAttributes(h('progress', { 'aria-label': 'Progress' }), () => ({ value: job.share })),
    withAttributes(status, () => ({ class: job.hasFailed ? 'status failed' : 'status' })),
    buttonRow(
      button('Cancel', () => job.running?.abort(), { isEnabled: () => job.running !== undefined }),
      button('Export', start, { kind: 'primary', isEnabled: () => job.running === undefined }),
    ),
  ]);
  job.status = `The file goes in the folder of ${work.scene.name}.`;
  dialog.addEventListener('close', () => job.running?.abort());
}
