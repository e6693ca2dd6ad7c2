import type { Editor } from '../editor/editor.js';
import { addFile } from '../editor/importing.js';
import type { Screen } from '../picture/screen.js';
import { attempt } from '../ui/notices.js';

/** Has files that are dropped anywhere on the page added to the scene. Returns the function that stops that. */
export function listenForFiles(editor: Editor, screen: Screen): () => void {
  const listening = new AbortController();
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');
  const drop = async (event: DragEvent) => {
    if (!hasFiles(event)) return;
    // The browser would leave the page, to show the file.
    event.preventDefault();
    const point = event.target instanceof Element && event.target.closest('.mount') ? screen.pointOf(event) : undefined;
    for (const file of [...(event.dataTransfer?.files ?? [])]) await attempt(() => addFile(editor, file, point));
  };
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault(), listening);
  addEventListener('drop', drop, listening);
  return () => listening.abort();
}
