import { signal } from '@preact/signals';
import { type ComponentChild, render } from 'preact';
import { messageOf } from '../../schema/index.js';
import type { State } from '../protocol.js';
import { BrokenPage } from './editor/alerts.js';
import { Autosave } from './editor/autosave.js';
import { openEditor } from './editor/page.js';
import { Work } from './editor/work.js';
import { openLab } from './lab/page.js';
import { fetchState, importAgain } from './link/server.js';
import { loadSupplies, type Supplies } from './link/supplies.js';
import { Transcripts } from './link/transcripts.js';
import { Dialogs } from './ui/dialog.js';
import { complain } from './ui/notices.js';

const RETRY_MS = 1000;

const page = signal<ComponentChild>(undefined);
/** Why the server cannot be reached. */
const trouble = signal<string | undefined>(undefined);
let supplies: Supplies | undefined;
let autosave: Autosave | undefined;
let work: Work | undefined;
const transcripts = new Transcripts(() => {
  try {
    work?.reread();
  } catch (error) {
    complain(messageOf(error));
  }
});

const App = () => (
  <>
    {trouble.value && (
      <p class="trouble" role="alert">
        {trouble.value}
      </p>
    )}
    <div class="app">{page.value}</div>
    <Dialogs />
  </>
);

document.body.replaceChildren();
render(<App />, document.body);
// The address of a new run differs only in its token.
addEventListener('hashchange', () => location.reload());
void followServer();

async function followServer(): Promise<never> {
  let seen: string | undefined;
  for (let failures = 0; ; ) {
    try {
      const state = await fetchState(failures === 0 ? seen : undefined);
      if (state.version !== seen) await show(state);
      [seen, failures] = [state.version, 0];
      trouble.value = undefined;
    } catch (error) {
      // One failure is no news: a file may have changed again while it was being fetched.
      if (++failures === 1) continue;
      trouble.value = messageOf(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function show({ scene, files }: State): Promise<void> {
  if (scene && !autosave) {
    autosave = await Autosave.open(scene.path);
    const imports = autosave.recall() ? autosave.imports : [];
    // If unsaved work needs one that has gone, the page says so when it reads that work.
    await Promise.allSettled(imports.map(importAgain));
    if (imports.length > 0) return show(await fetchState(undefined));
  }
  supplies = files && (await loadSupplies(files, supplies, transcripts));
  if (scene && supplies && work) work.receive(scene, supplies);
  else if (scene && supplies && autosave) {
    work = new Work(scene, supplies, autosave);
    page.value = openEditor(work);
  } else if (scene) page.value = <BrokenPage scene={scene} />;
  else if (supplies) page.value = openLab(supplies);
}
