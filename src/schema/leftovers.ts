/**
 * The `node:diagnostics_channel` on which work in progress says what it would leave behind. The CLI listens, so that it
 * can tidy up after a command that it had to kill.
 */
export const LEFTOVERS_CHANNEL = 'appleseed:leftovers';

/** A `draft` is a file or folder to remove with all that is in it. A `folder` is removed only if it is empty. */
export interface Leftover {
  readonly kind: 'draft' | 'folder';
  /** Absolute. */
  readonly path: string;
}
