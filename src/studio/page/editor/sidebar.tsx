import { useState } from 'preact/hooks';
import { stepsOf } from '../../../edit/index.js';
import { ScriptList } from '../script/script-list.js';
import { Button } from '../ui/buttons.js';
import type { EditorProps } from './editor.js';
import { Shelf } from './shelf.js';

/** The things to add, or the script. A scene that has a script opens on that. */
export function Sidebar({ editor }: EditorProps) {
  const [showsScript, setShowsScript] = useState(() => stepsOf(editor.draft).length > 0);
  return (
    <aside class="sidebar" aria-label="Things and script">
      <div class="tabs">
        <Button label="Add" act={() => setShowsScript(false)} icon="plus" isOn={!showsScript} />
        <Button label="Script" act={() => setShowsScript(true)} icon="script" isOn={showsScript} />
      </div>
      <div class="shelf" hidden={showsScript}>
        <Shelf editor={editor} />
      </div>
      {showsScript && <ScriptList editor={editor} />}
    </aside>
  );
}
