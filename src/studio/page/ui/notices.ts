import { InputError, messageOf } from '../../../schema/index.js';
import { h, refresh } from './dom.js';

const NOTICE_MS = 3500;
const COMPLAINT_MS = 8000;

/** Where passing messages appear. */
export const noticeBoard = h('div', { class: 'notices', 'aria-live': 'polite' });

function post(notice: HTMLElement, duration: number): void {
  // Nothing outside a modal dialog is seen in front of it, or read out.
  const host = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  if (noticeBoard.parentElement !== host) host.append(noticeBoard);
  noticeBoard.replaceChildren(notice);
  setTimeout(() => notice.remove(), duration);
}

export const tell = (message: string): void => post(h('p', { class: 'notice' }, message), NOTICE_MS);

/** A refused edit's place is in text that was never kept, so only its message is worth showing. */
export const reasonOf = (error: unknown): string =>
  error instanceof InputError
    ? error.problems
        .map(({ code, file, message }) => (code === 'other-file' ? `${file}: ${message}` : message))
        .join('\n')
    : messageOf(error);

export const complain = (error: unknown): void =>
  post(h('p', { class: 'notice bad', role: 'alert' }, reasonOf(error)), COMPLAINT_MS);

/** Does what the user asked for, says why if it cannot be done, and brings the page up to date. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    refresh();
    await action();
  } catch (error) {
    complain(error);
  }
  refresh();
}
