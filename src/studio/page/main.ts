import { messageOf } from '../../schema/index.js';
import type { State } from '../protocol.js';
import { faultList } from './editor/alerts.js';
import { editorPage } from './editor/page.js';
import { Work } from './editor/work.js';
import { labPage } from './lab/page.js';
import { fetchState } from './link/server.js';
import { loadSupplies, type Supplies } from './link/supplies.js';
import { Transcripts } from './link/transcripts.js';
import { h, refresh } from './ui/dom.js';
import { masthead } from './ui/masthead.js';
import { complain, noticeBoard } from './ui/notices.js';

const RETRY_MS = 1000;

const app = h('div', { class: 'app' });
const trouble = h('p', { class: 'trouble', role: 'alert', hidden: true });
let supplies: Supplies | undefined;
let work: Work | undefined;
const transcripts = new Transcripts(() => {
  try {
    work?.reread();
  } catch (error) {
    complain(messageOf(error));
  }
  refresh();
});

document.body.replaceChildren(trouble, app, noticeBoard);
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
      trouble.hidden = true;
      refresh();
    } catch (error) {
      // One failure is no news: a file may have changed again while it was being fetched.
      if (++failures === 1) continue;
      Object.assign(trouble, { hidden: false, textContent: messageOf(error) });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function show({ scene, files }: State): Promise<void> {
  supplies = files && (await loadSupplies(files, supplies, transcripts));
  if (scene && supplies && work) work.receive(scene, supplies);
  else if (scene && supplies) {
    work = new Work(scene, supplies);
    app.replaceChildren(editorPage(work));
  } else if (scene) {
    const faults = faultList(() => scene.faults);
    app.replaceChildren(h('div', { class: 'broken' }, masthead(scene.name), h('main', {}, faults)));
  } else if (supplies) app.replaceChildren(labPage(supplies));
}
