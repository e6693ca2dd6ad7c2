import type { Leftover } from '../schema/index.js';

export const INTERRUPTS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Milliseconds that an interrupted command has to stop by itself. The rest of 2 s is for tidying up after it. */
export const GRACE_MS = 1000;

/** What a command tells its supervisor, for the case that it has to be killed. */
export type SupervisorMessage = Leftover | { readonly kind: 'started' | 'ended'; readonly pid: number };
