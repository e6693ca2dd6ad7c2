import type { Size } from '../../geometry/index.js';
import { InputError, LIMITS, messageOf, optionName, quote, Source } from '../../schema/index.js';
import { SCHEME } from '../fingerprints/fingerprint.js';
import type { Series } from '../fingerprints/series.js';
import type { Fingerprints } from '../fingerprints/survey.js';
import { seriesFromLines, seriesToLines } from './series-text.js';
import { damaged } from './stored.js';

/** The newest layout of a manifest that this program reads, and the one that it writes. */
const MANIFEST_VERSION = 1;

export interface Manifest extends Size {
  readonly scheme: string;
  readonly frames: number;
  readonly fps: number;
  /** Of the stored pictures, against the stage. */
  readonly scale: number;
  /** The frames that have a picture, rising. */
  readonly pictures: readonly number[];
  /** Whether those were asked for, and not chosen by appleseed. */
  readonly pinned: boolean;
  /** Missing if they are of another scheme, or damaged. */
  readonly fingerprints: Fingerprints | undefined;
}

export function formatManifest(manifest: Manifest & { readonly fingerprints: Fingerprints }): string {
  const { scheme, width, height, frames, fps, scale, pictures, pinned, fingerprints } = manifest;
  const named = [...fingerprints.named].sort(([one], [other]) => (one < other ? -1 : 1));
  const data = {
    ...{ version: MANIFEST_VERSION, scheme, width, height, frames, fps, scale, pictures, pinned },
    fingerprints: seriesToLines(fingerprints.whole),
    things: Object.fromEntries(named.map(([name, series]) => [name, seriesToLines(series)])),
  };
  return `${JSON.stringify(data, null, 2)}\n`;
}

type Data = Readonly<Record<string, unknown>>;

const isRecord = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isWhole =
  (low: number, high: number) =>
  (value: unknown): value is number =>
    typeof value === 'number' && Number.isInteger(value) && value >= low && value <= high;

const isPositive = (value: unknown): value is number => typeof value === 'number' && value > 0 && value < Infinity;

/** Throws an `InputError` with the code `bad-baseline`, `newer-version`, or `usage` if the file is another program's. */
export function parseManifest(file: string, bytes: Buffer): Manifest {
  const data = parseJson(file, new TextDecoder().decode(bytes));
  const head = readHead(file, data);
  if (head.scheme !== SCHEME) return head;
  const series = (lines: unknown, label: string): Series => {
    const read = seriesFromLines(lines, head.frames);
    if (!read) throw damaged(file, `its fingerprints of ${label} are not one for each of ${head.frames} frames`);
    return read;
  };
  const whole = series(data.fingerprints, 'the movie');
  const things = Object.entries(fieldsOf(file, data)('things', isRecord));
  const named = new Map(things.map(([name, lines]) => [name, series(lines, quote(name))]));
  return { ...head, fingerprints: { whole, named } };
}

/** What stands before the fingerprints of a damaged manifest, with the first side of each merge conflict. */
export function salvageManifest(file: string, bytes: Buffer): Manifest {
  const ours = new TextDecoder().decode(bytes).replace(/^<{7}.*|^(?:\|{7}|={7})[\s\S]*?^>{7}.*/gm, '');
  return readHead(file, parseJson(file, ours.replace(/,\s*"fingerprints"[\s\S]*/, '}')));
}

export const notOurs = (file: string): InputError =>
  new InputError([
    {
      code: 'usage',
      file,
      message: `it is not one of appleseed's manifests; choose another ${optionName('dir')}, or remove it`,
    },
  ]);

function fieldsOf(file: string, data: Data) {
  return <Value>(name: string, fits: (value: unknown) => value is Value): Value => {
    const value = data[name];
    if (fits(value)) return value;
    throw damaged(file, `its "${name}" is ${value === undefined ? 'missing' : 'not valid'}`);
  };
}

function readHead(file: string, data: Data): Manifest {
  if (isWhole(MANIFEST_VERSION + 1, Infinity)(data.version)) {
    const message = `the manifest is in version ${data.version}, but this appleseed reads up to version ${MANIFEST_VERSION}; upgrade appleseed`;
    throw new InputError([{ code: 'newer-version', file, message }]);
  }
  if (!('scheme' in data || 'fingerprints' in data)) throw notOurs(file);
  const field = fieldsOf(file, data);
  field('version', isWhole(1, MANIFEST_VERSION));
  const frames = field('frames', isWhole(1, LIMITS.frames));
  const isFrameList = (value: unknown): value is number[] =>
    Array.isArray(value) && value.length > 0 && value.every(isWhole(0, frames));
  return {
    scheme: field('scheme', (value) => typeof value === 'string'),
    width: field('width', isWhole(1, LIMITS.side)),
    height: field('height', isWhole(1, LIMITS.side)),
    frames,
    fps: field('fps', isPositive),
    scale: field('scale', isPositive),
    pictures: [...new Set(field('pictures', isFrameList))].sort((one, other) => one - other),
    pinned: field('pinned', (value) => typeof value === 'boolean'),
    fingerprints: undefined,
  };
}

function parseJson(file: string, text: string): Data {
  const conflict = text.search(/^(<{7}|={7}|>{7})/m);
  if (conflict >= 0) throw damaged(file, 'it has merge-conflict markers', new Source(file, text).locate(conflict));
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw damaged(file, `it is not JSON (${messageOf(error).split('\n')[0]})`);
  }
  if (!isRecord(data)) throw damaged(file, 'it is not a snapshot manifest');
  return data;
}
