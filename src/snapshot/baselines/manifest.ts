import { InputError, LIMITS, messageOf, quote, type Size, Source } from '../../kit/index.js';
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
  /** Missing if they are of another scheme. */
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

const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isWhole =
  (low: number, high: number) =>
  (value: unknown): value is number =>
    typeof value === 'number' && Number.isInteger(value) && value >= low && value <= high;

const isPositive = (value: unknown): value is number => typeof value === 'number' && value > 0 && value < Infinity;

/** Throws an `InputError` with the code `bad-baseline`, or `newer-version`. */
export function parseManifest(file: string, bytes: Buffer): Manifest {
  const data = parseJson(file, new TextDecoder().decode(bytes));
  const field = <Value>(name: string, fits: (value: unknown) => value is Value): Value => {
    const value = data[name];
    if (fits(value)) return value;
    throw damaged(file, `its "${name}" is ${value === undefined ? 'missing' : 'not valid'}`);
  };
  const version = field('version', isWhole(1, Infinity));
  if (version > MANIFEST_VERSION) {
    const message = `the manifest is in version ${version}, but this appleseed reads up to version ${MANIFEST_VERSION}; upgrade appleseed`;
    throw new InputError([{ code: 'newer-version', file, message }]);
  }
  const scheme = field('scheme', (value) => typeof value === 'string');
  const frames = field('frames', isWhole(1, LIMITS.frames));
  const series = (lines: unknown, label: string): Series => {
    const read = seriesFromLines(lines, frames);
    if (!read) throw damaged(file, `its fingerprints of ${label} are not one for each of ${frames} frames`);
    return read;
  };
  const isFrameList = (value: unknown): value is number[] =>
    Array.isArray(value) && value.length > 0 && value.every(isWhole(0, frames));
  const readFingerprints = () => ({
    whole: series(data.fingerprints, 'the movie'),
    named: new Map(
      Object.entries(field('things', isRecord)).map(([name, lines]) => [name, series(lines, quote(name))]),
    ),
  });
  return {
    scheme,
    width: field('width', isWhole(1, LIMITS.side)),
    height: field('height', isWhole(1, LIMITS.side)),
    frames,
    fps: field('fps', isPositive),
    scale: field('scale', isPositive),
    pictures: [...new Set(field('pictures', isFrameList))].sort((one, other) => one - other),
    pinned: field('pinned', (value) => typeof value === 'boolean'),
    fingerprints: scheme === SCHEME ? readFingerprints() : undefined,
  };
}

function parseJson(file: string, text: string): Readonly<Record<string, unknown>> {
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
