import { setImmediate, setTimeout } from 'node:timers/promises';

/**
 * Waits until a built-in codec has at most `most` inputs left, and has handed over what it made of the others.
 *
 * Its thread hands each output over through the event loop, which takes at most 1,000 in a turn, and `flush()` does not
 * wait for those that are still on their way. So the loop must turn as the codec is fed, and before it is flushed.
 */
export async function waitForCodec(queueSize: () => number, most: number): Promise<void> {
  while (queueSize() > most) await setTimeout(1);
  // The first of these may run before the event loop next polls for outputs; the second always runs after.
  await setImmediate();
  await setImmediate();
}
