import { fromEnvironment } from '../../assets/index.js';
import { MachineError, numberIn } from '../../schema/index.js';

const BASE_SECONDS = 15;
/** Several times what the slowest settings take on one busy core. */
const SECONDS_PER_MEGAPIXEL = 1;

/** Milliseconds in which an encoder must get through this many pixels, or else be treated as hung. */
export const timeoutFor = (pixels: number): number =>
  1000 *
  (fromEnvironment('APPLESEED_ENCODER_TIMEOUT', numberIn(0.1, 1e6)) ??
    Math.round(BASE_SECONDS + (SECONDS_PER_MEGAPIXEL * pixels) / 1e6));

/** Waits for an encoder to process some pixels, and throws if that takes longer than `timeoutFor` allows. */
export async function withTimeout(work: Promise<unknown>, encoder: string, pixels: number): Promise<void> {
  const limit = timeoutFor(pixels);
  const message = `${encoder} seems hung: it made no progress in ${limit / 1000} s; if it is only slow, set APPLESEED_ENCODER_TIMEOUT to more seconds`;
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise((_, fail) => {
    timer = setTimeout(() => fail(new MachineError(message)), limit);
  });
  await Promise.race([work, timeout]).finally(() => clearTimeout(timer));
}
