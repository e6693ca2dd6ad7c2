import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { Inspector } from '../inspector/inspector.js';
import { appendShot } from '../shots/commands.js';
import { ShotStrip } from '../shots/strip.js';
import { listenForPlay } from '../stage/playing.js';
import { StageView } from '../stage/stage-view.js';
import { Grip } from '../timeline/grip.js';
import { Timeline } from '../timeline/timeline.js';
import { Transport } from '../timeline/transport.js';
import { Button } from '../ui/buttons.js';
import { Gap, Masthead } from '../ui/masthead.js';
import { HelpButton, installShortcuts } from '../ui/shortcuts.js';
import { Banners, Faults, WarningsButton } from './alerts.js';
import { keepFrame, recallFrame } from './autosave.js';
import { Editor, type EditorProps } from './editor.js';
import { openExport } from './export-dialog.js';
import { ADVICE, commandsOf, shortcutsOf } from './keys.js';
import { save } from './saving.js';
import { Sidebar } from './sidebar.js';
import type { Work } from './work.js';

/** Starts the editor, which then has the window's keys, title and sound for good, and returns its page. */
export function openEditor(work: Work): VNode {
  const editor = new Editor(work);
  const { player, speaker } = editor;
  const { name, path } = work.scene;
  player.seek(recallFrame(path));
  addEventListener('pagehide', () => keepFrame(path, (work.draft.shot?.start ?? 0) + player.frame));
  addEventListener('beforeunload', (event) => work.isAtRisk && event.preventDefault());
  listenForPlay(editor);
  effect(() => editor.take?.follow());
  effect(() => speaker.follow(player, editor.take?.draft.film ?? work.draft.film));
  effect(() => {
    document.title = `${work.isDirty ? '• ' : ''}${name} – appleseed`;
  });
  return <EditorPage editor={editor} showHelp={installShortcuts(shortcutsOf(editor), ADVICE)} />;
}

type PageProps = EditorProps & { readonly showHelp: () => unknown };

function EditorPage({ editor, showHelp }: PageProps) {
  return (
    <div class="editor">
      <Toolbar editor={editor} showHelp={showHelp} />
      <main>
        <Banners editor={editor} />
        {editor.work.draft.shots.length > 0 && <ShotStrip editor={editor} />}
        <StageView editor={editor} />
        {!editor.work.scene.isMissing && <Faults faults={editor.work.scene.faults} />}
      </main>
      <section class="time" aria-label="Timeline">
        <Grip />
        <Transport editor={editor} />
        <Timeline editor={editor} />
      </section>
      <Inspector editor={editor} />
      <Sidebar editor={editor} />
    </div>
  );
}

function Toolbar({ editor, showHelp }: PageProps) {
  const { work } = editor;
  const { undo, redo } = commandsOf(editor);
  return (
    <Masthead title={work.scene.name}>
      <span role="status" class={work.isDirty || work.scene.faults.length > 0 ? 'state dirty' : 'state'}>
        {stateOf(work)}
      </span>
      <Gap />
      <WarningsButton editor={editor} />
      {work.draft.shots.length === 0 && !work.draft.isCourseFile && (
        <Button
          label="Add a shot"
          act={() => appendShot(editor)}
          icon="film"
          tip="What is here becomes the first shot, and a second follows it"
        />
      )}
      <Button label="Undo" act={undo} icon="undo" isBare tip="Undo (Ctrl+Z)" isEnabled={work.canUndo} />
      <Button label="Redo" act={redo} icon="redo" isBare tip="Redo (Ctrl+Y)" isEnabled={work.canRedo} />
      <HelpButton act={showHelp} />
      <Button label="Export…" act={() => openExport(editor)} tip="Export a video or a picture (Ctrl+E)" />
      <Button label="Save" act={() => save(editor)} kind="primary" tip="Save (Ctrl+S)" />
    </Masthead>
  );
}

function stateOf({ isDirty, scene }: Work): string {
  if (scene.isMissing) return 'The file is gone';
  if (isDirty) return 'Unsaved edits';
  return scene.faults.length > 0 ? 'The file has an error' : 'Saved';
}
