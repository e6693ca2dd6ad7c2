import { CONFLICT } from '../../protocol.js';
import { fetchState, Refused } from '../link/server.js';
import { confirmed } from '../ui/dialog.js';
import { tell } from '../ui/notices.js';
import type { Editor } from './editor.js';

/** A file that another program has changed is overwritten only if the user says so. */
export async function save(editor: Editor): Promise<void> {
  const { work } = editor;
  const { name } = work.scene;
  editor.take?.end();
  try {
    await work.save();
  } catch (error) {
    if (!(error instanceof Refused && error.status === CONFLICT)) throw error;
    const { scene } = await fetchState(undefined);
    const question = `${name} has been changed by another program. Saving will replace those changes with what you see here.`;
    if (!(await confirmed('Replace the file on disk?', question, 'Replace it'))) return;
    await work.save(scene?.onDisk);
  }
  tell(`Saved ${name}.`);
}
