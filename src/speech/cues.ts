import { LIMITS, quote, Source, thousands } from '../schema/index.js';
import { MOUTHS, type MouthCue } from './utterance.js';

/** A cue as it is written, and its line. */
interface Entry {
  readonly line: number;
  readonly start: unknown;
  readonly end?: unknown;
  readonly mouth: unknown;
}

/** Seconds, and then a mouth. A spreadsheet may quote both, put a comma or semicolon between, or use a decimal comma. */
const ROW = /^"?([^\s;"]+?)"?[\s,;]+"?([^\s,;"\d][^\s,;"]*)"?[\s,;]*$/;
const LONGEST_ROW = 200;
const SECONDS = /^(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;

/** Reads Rhubarb Lip Sync's TSV or JSON. Throws an `Error` that names the line of a bad cue. */
export function parseCues(text: string): MouthCue[] {
  const entries = /^\s*[{[]/.test(text) ? jsonEntries(text) : tsvEntries(text);
  if (entries.length === 0) throw new Error('it has no cues');
  const cues: MouthCue[] = [{ time: 0, mouth: 'X' }];
  let latest = 0;
  for (const { line, start, end, mouth: given } of entries) {
    const time = secondsOf(start, line);
    const mouth = MOUTHS.find((one) => typeof given === 'string' && one === given.trim().toUpperCase());
    if (!mouth) throw fault(line, `the mouth is ${shown(given)}, but expected one of ${MOUTHS.join(', ')}`);
    if (time < latest) throw fault(line, `the cue at ${time} s comes after one at ${latest} s; put them in order`);
    latest = time;
    while ((cues.at(-1)?.time ?? -1) >= time) cues.pop();
    cues.push({ time, mouth });
    if (end === undefined) continue;
    const until = secondsOf(end, line);
    if (until < time) throw fault(line, `the cue ends at ${until} s, before it starts at ${time} s`);
    if (until === time) cues.pop();
    cues.push({ time: until, mouth: 'X' });
  }
  return cues.filter(({ mouth }, index) => mouth !== cues[index - 1]?.mouth);
}

/** The cues that fall in a line of some seconds, ending at rest. */
export function cuesWithin(cues: readonly MouthCue[], seconds: number): MouthCue[] {
  const kept = cues.filter(({ time }) => time < seconds);
  return kept.at(-1)?.mouth === 'X' ? kept : [...kept, { time: seconds, mouth: 'X' }];
}

const fault = (line: number, cause: string) => new Error(`on line ${line}, ${cause}`);

const shown = (value: unknown) =>
  value === undefined ? 'missing' : quote(typeof value === 'string' ? value : JSON.stringify(value));

function secondsOf(given: unknown, line: number): number {
  const text = typeof given === 'string' || typeof given === 'number' ? String(given) : '';
  const seconds = SECONDS.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
  if (seconds <= LIMITS.recordingSeconds) return seconds;
  throw fault(
    line,
    `the time is ${shown(given)}, but expected seconds from 0 to ${thousands(LIMITS.recordingSeconds)}`,
  );
}

function tsvEntries(text: string): Entry[] {
  const rows = text
    .split(/\r\n?|\n/)
    .map((row, index) => ({ row: row.trim(), line: index + 1 }))
    .filter(({ row }) => !/^(#|[\s,;]*$)/.test(row));
  const hasHeadings = /^"?(time|start|seconds)\b\D*$/i.test(rows[0]?.row ?? '');
  return rows.slice(hasHeadings ? 1 : 0).map(({ row, line }) => {
    const [, start, mouth] = (row.length <= LONGEST_ROW && ROW.exec(row)) || [];
    if (start !== undefined) return { line, start, mouth };
    const advice = /^(<|Moho)/.test(row) ? '; have Rhubarb write TSV or JSON' : '';
    throw fault(line, `expected seconds, a tab and a mouth, but found ${quote(row)}${advice}`);
  });
}

const fieldOf = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;

function jsonEntries(text: string): Entry[] {
  const source = new Source('', text);
  const parsed = parseJson(source);
  const cues = Array.isArray(parsed) ? parsed : fieldOf(parsed, 'mouthCues');
  if (!Array.isArray(cues)) throw new Error('it has no list named "mouthCues"');
  const offsets = itemOffsets(text, cues === parsed ? 0 : Math.max(0, text.search(/"mouthCues"\s*:/)));
  return cues.map((cue: unknown, index) => ({
    line: source.locate(offsets[index] ?? 0).line,
    start: fieldOf(cue, 'start'),
    end: fieldOf(cue, 'end'),
    mouth: fieldOf(cue, 'value'),
  }));
}

function parseJson(source: Source): unknown {
  try {
    return JSON.parse(source.text);
  } catch (error) {
    // Engines word this in their own ways, and do not always say where.
    const position = /position (\d+)/.exec(String(error))?.[1] ?? /,\s*[\]}]|$/.exec(source.text.trimEnd())?.index;
    throw fault(source.locate(Number(position)).line, 'or before it, the JSON is not valid');
  }
}

/** Where each item starts, in the first list of some valid JSON after `from`. */
function itemOffsets(text: string, from: number): number[] {
  const offsets: number[] = [];
  const tokens = /"(?:[^"\\]|\\.)*"|\S/g;
  tokens.lastIndex = text.indexOf('[', from) + 1;
  for (let depth = 0, isDue = true, token = tokens.exec(text); token && depth >= 0; token = tokens.exec(text)) {
    if (isDue) offsets.push(token.index);
    depth += '[{'.includes(token[0]) ? 1 : ']}'.includes(token[0]) ? -1 : 0;
    isDue = depth === 0 && token[0] === ',';
  }
  return offsets;
}
