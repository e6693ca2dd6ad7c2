import { effect } from '@preact/signals';
import { addElement, addImage } from '../../../edit/index.js';
import { type Point, toInner } from '../../../geometry/index.js';
import { InputError, quote } from '../../../schema/index.js';
import { type Imported, kindOfFile } from '../../protocol.js';
import { importFile } from '../link/server.js';
import { decodeSound } from '../picture/waveform.js';
import { tell } from '../ui/notices.js';
import type { Editor } from './editor.js';
import type { Work } from './work.js';

/**
 * Copies a file beside the scene, and adds it: a sound as a track from the playhead, and an image around a point of the
 * picture, or else in its middle.
 */
export async function addFile(editor: Editor, file: File, point: Point | undefined): Promise<void> {
  const { work } = editor;
  const kind = kindOfFile(file.name);
  editor.halt();
  if (!kind)
    throw new InputError(
      `${quote(file.name)} is not an image (SVG, PNG, JPEG, WebP, GIF, BMP) or a sound (WAV, MP3, M4A, FLAC, Ogg).`,
    );
  if (work.scene.faults.length > 0)
    throw new InputError(`Mend ${work.scene.name} first, and then drop the file again.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (kind === 'sound') {
    await decodeSound(bytes).catch(() => {
      throw new InputError(`${quote(file.name)} is damaged, or is not a sound that this browser can play.`);
    });
  }
  const imported = await importFile(file.name, bytes);
  work.autosave.noteImport(imported);
  await arrivalOf(work, imported);

  const { stage, frame } = editor;
  const { width, height, frames } = stage.settings;
  if (kind === 'sound') {
    const start = Math.min(frame, frames - 1);
    editor.edit((draft) => addElement(draft, 'audio', { src: imported.name, start: start || undefined }));
  } else {
    const at = toInner(stage.camera.view(frame, 1), point ?? { x: width / 2, y: height / 2 });
    const { draft, name } = addImage(work.draft, imported.name, at, frame);
    editor.edit(() => draft);
    editor.newcomer = { name, frame };
    editor.select({ owner: name });
  }
  tell(`Added ${imported.name}, which is beside ${work.scene.name}.`);
}

/** The file comes to the page with the server's next state. */
async function arrivalOf(work: Work, { name, fingerprint }: Imported): Promise<void> {
  let stop = () => {};
  await new Promise<void>((resolve) => {
    stop = effect(() => {
      const { files, fingerprints } = work.supplies;
      if (fingerprints.get(files.resolve(work.scene.request.file, name)) === fingerprint) resolve();
    });
  });
  stop();
}
