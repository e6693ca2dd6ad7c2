import type { ComponentChildren } from 'preact';
import { setLength } from '../../../edit/index.js';
import { formatProblem, thousands } from '../../../schema/index.js';
import type { Fault, SceneState } from '../../protocol.js';
import { blobOf } from '../link/server.js';
import { Button } from '../ui/buttons.js';
import { openDialog } from '../ui/dialog.js';
import { download } from '../ui/download.js';
import { Masthead } from '../ui/masthead.js';
import type { EditorProps } from './editor.js';
import { save } from './saving.js';

/** What is wrong with the file on disk, each fault with its place and its line. */
export function Faults({ faults }: { faults: readonly Fault[] }) {
  if (faults.length === 0) return null;
  return (
    <div class="faults" role="alert">
      <h2>The scene has an error</h2>
      <ul>
        {faults.map((fault) => (
          <li key={fault}>
            {formatProblem(fault)}
            {fault.excerpt !== undefined && <code>{fault.excerpt}</code>}
          </li>
        ))}
      </ul>
      <p>Mend the file in your editor. This page follows as soon as you save it.</p>
    </div>
  );
}

/** The page for a file that has had an error from the start. */
export const BrokenPage = ({ scene }: { scene: SceneState }) => (
  <div class="broken">
    <Masthead title={scene.name} />
    <main>
      <Faults faults={scene.faults} />
    </main>
  </div>
);

const Banner = ({ message, children }: { message: string; children: ComponentChildren }) => (
  <div class="banner" role="alert">
    <p>{message}</p>
    {children}
  </div>
);

export function Banners({ editor }: EditorProps) {
  const { work } = editor;
  const rescue = () => {
    if (work.stranded) download(`unsaved-${work.scene.name}`, blobOf(work.stranded));
    work.stranded = undefined;
  };
  return (
    <>
      {work.scene.isMissing && (
        <Banner message={`${work.scene.name} has been deleted or moved, and this page still has it.`}>
          <Button label="Save it again" act={() => save(editor)} />
        </Banner>
      )}
      {work.hasClash && <Clash editor={editor} />}
      <Overrun editor={editor} />
      {work.stranded && (
        <Banner message="Your unsaved edits no longer fit the files on disk, so this is the saved scene.">
          <Button label="Download my edits" act={rescue} />
        </Banner>
      )}
    </>
  );
}

function Clash({ editor }: EditorProps) {
  const { work } = editor;
  const [first, ...more] = work.conflicts;
  const load = <Button label="Load the file" act={() => work.takeTheirs()} tip="Undo brings your edits back" />;
  if (first === undefined) {
    return (
      <Banner message="The file has changed on disk, and your unsaved edits do not fit it.">
        {load}
        <Button label="Save mine over it" act={() => save(editor)} />
      </Banner>
    );
  }
  const tip = 'All other edits of both sides are kept';
  return (
    <Banner
      message={`You and another program have both changed ${first}${more.length > 0 ? `, and ${more.length} more` : ''}.`}
    >
      <Button label="Keep mine" act={() => work.merge('ours')} tip={tip} />
      <Button label="Keep theirs" act={() => work.merge('theirs')} tip={tip} />
      {load}
    </Banner>
  );
}

function Overrun({ editor }: EditorProps) {
  const { overrun, work } = editor;
  if (!overrun || editor.take || !work.holds(overrun.bytes)) return null;
  const lengthen = () => {
    editor.edit((draft) => setLength(draft, overrun.frames));
    editor.player.seek(overrun.frames - 1);
  };
  return (
    <Banner message={`The game ran past the movie's end, and needs ${thousands(overrun.frames)} frames.`}>
      <Button label="Lengthen the movie" act={lengthen} />
      <Button label="Keep its length" act={() => Object.assign(editor, { overrun: undefined })} />
    </Banner>
  );
}

export function WarningsButton({ editor: { work } }: EditorProps) {
  const warnings = work.draft.warnings.filter(({ code }) => !work.scene.allow.includes(code));
  if (warnings.length === 0) return null;
  const show = () =>
    openDialog('Warnings', () => (
      <ul class="warnings">
        {warnings.map((warning) => (
          <li key={warning}>{formatProblem(warning)}</li>
        ))}
      </ul>
    ));
  const label = `${warnings.length} ${warnings.length === 1 ? 'warning' : 'warnings'}`;
  return <Button label={label} act={show} icon="warning" kind="warned" />;
}
