import type { Size } from '../geometry/index.js';
import {
  colorValue,
  defineElement,
  type Element,
  flagValue,
  framesFrom,
  InputError,
  type Problems,
  perSecond,
  placeOf,
  problemAt,
  type Rate,
  rateValue,
  readElement,
  sideValue,
  textOf,
  wholeIn,
} from '../schema/index.js';

/** The newest version of the file format that this program reads, and the one that it writes. */
export const FORMAT_VERSION = 1;

export const ANIM = defineElement({
  doc: 'The root of a scene. Things are painted in file order, back to front.',
  attributes: {
    version: {
      type: { ...wholeIn(1, FORMAT_VERSION), expected: String(FORMAT_VERSION) },
      doc: 'The version of the format. A file without one is a course file.',
    },
    numframes: {
      type: framesFrom(1),
      default: '300',
      doc: 'The length. Frames count from 0. A film with shots or scripts is by default as long as they are.',
    },
    framerate: { type: rateValue, default: '30', doc: 'Frames a second.' },
    width: { type: sideValue, default: '1280', doc: 'Of the stage.' },
    height: { type: sideValue, default: '720', doc: 'Of the stage.' },
    background: { type: colorValue, default: 'white', doc: 'Behind everything. `--transparent` leaves it out.' },
    loop: {
      type: flagValue,
      default: 'false',
      doc: 'Gusts, drifting leaves and idle motion repeat over its length, so that the frame after the last is the first.',
    },
  },
});

export interface Settings extends Size {
  readonly frames: number;
  readonly rate: Rate;
  readonly fps: number;
  readonly background: string;
  /** What moves of itself repeats exactly every `frames`. */
  readonly loop: boolean;
}

/** The root's rate, which everything typed in seconds depends on. A bad one is reported with the other settings. */
export const fpsOf = (root: Element): number =>
  perSecond(rateValue.parse(textOf(root, 'framerate') ?? '', 0) ?? { numerator: 30, denominator: 1 });

/** Stops at once on a newer file, whose other "problems" would only mislead. */
export function refuseNewerVersion(root: Element): void {
  const version = Number(textOf(root, 'version'));
  if (!(Number.isInteger(version) && version > FORMAT_VERSION)) return;
  const message = `the file is in format version ${version}, but this appleseed reads up to version ${FORMAT_VERSION}; upgrade appleseed`;
  throw new InputError([problemAt(placeOf(root, 'version'), 'newer-version', message)]);
}

export function readSettings(root: Element, problems: Problems): Settings {
  const fps = fpsOf(root);
  const values = readElement({ ...root, children: [] }, ANIM, { problems, fps });
  if (!values) throw new Error('<anim> has no required attribute');
  const { numframes, framerate, width, height, background, loop } = values;
  return { frames: numframes, rate: framerate, fps, width, height, background, loop };
}
