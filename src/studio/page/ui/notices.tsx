import { signal } from '@preact/signals';
import { InputError, messageOf } from '../../../schema/index.js';

const NOTICE_MS = 3500;
const COMPLAINT_MS = 8000;

export interface Notice {
  readonly message: string;
  readonly isBad: boolean;
}

const posted = signal<Notice | undefined>(undefined);

/** Where passing messages appear. */
export function Notices() {
  const notice = posted.value;
  return (
    <div class="notices" aria-live="polite">
      {notice && (
        <p key={notice} class={notice.isBad ? 'notice bad' : 'notice'} role={notice.isBad ? 'alert' : undefined}>
          {notice.message}
        </p>
      )}
    </div>
  );
}

function post(notice: Notice): Notice {
  posted.value = notice;
  setTimeout(() => withdraw(notice), notice.isBad ? COMPLAINT_MS : NOTICE_MS);
  return notice;
}

/** Takes a notice down early, if it is still showing. */
export function withdraw(notice: Notice | undefined): void {
  if (posted.peek() === notice) posted.value = undefined;
}

export const tell = (message: string): void => void post({ message, isBad: false });

/** A refused edit's place is in text that was never kept, so only its message is worth showing. */
export const reasonOf = (error: unknown): string =>
  error instanceof InputError
    ? error.problems
        .map(({ code, file, message }) => (code === 'other-file' ? `${file}: ${message}` : message))
        .join('\n')
    : messageOf(error);

export const complain = (error: unknown): Notice => post({ message: reasonOf(error), isBad: true });

/** Does what the user asked for. If it cannot be done, it says why, and returns that notice. */
export async function attempt(action: () => unknown): Promise<Notice | undefined> {
  try {
    await action();
    return undefined;
  } catch (error) {
    return complain(error);
  }
}
