import type { Place } from './source.js';

/** Every kind of warning, by the code that `--allow` takes. */
export const WARNINGS = {
  'unknown-element': 'An element that the format does not have, or text where none belongs. It is ignored.',
  'unknown-attribute': 'An attribute that the element does not take. It is ignored.',
  'unknown-channel': 'A channel for a thing or property that the scene does not have. It is ignored.',
  'unknown-part': 'A channel or clip for a part that the actor does not have. It is not drawn.',
  'unknown-param': 'Braces around something that is not a param, in a scene that has params. They are left as text.',
  'repeated-channel': 'Two channels of one name that differ. The first is played.',
  'repeated-keyframe': 'Two keyframes on one frame of a channel. The later one is played.',
  'missing-glyph': 'A character that no font of the scene has. A box is drawn in its place.',
  unspoken: 'A line that the English voices cannot read. It is silent.',
  'text-overflow': 'Text that takes more lines than its `lines` allows. All of it is drawn.',
  'bad-encoding':
    "Bytes that are not valid in their file's encoding. Each is read as U+FFFD, the replacement character.",
  'system-font': 'Text in an SVG image whose font the scene does not have. It is drawn in the bundled font.',
  'linked-image': 'An SVG image that links to a file that cannot be drawn.',
  'no-effect': 'Something that is set to happen but cannot, such as a harvest before the tree starts.',
  'broken-loop':
    'A movie with `loop="true"` in which something else than gusts and idle motion differs between the ends.',
  'out-of-reach': 'A `<reach>` for something that the hand cannot get to. The arm stretches toward it.',
  'not-drawn': "Something in an SVG image, or in a course file, that only its author's program could draw.",
  'default-used': 'A setting that a course file does not store, and what is used for it.',
  'off-stage': "A course file's actors spend long outside the stage.",
  'unused-image': 'A file in an `--images` folder of which nothing replaces a bundled image or is used by the scene.',
  'unused-column': "A column of a `--data` table that neither a param nor the output's name takes.",
  'odd-size': 'A video was padded by a pixel, because its format needs even sides.',
  'gif-rate': 'A GIF has 50 frames a second, or a WebP 90, and not more, because players slow down a faster one.',
  'stale-frames': 'The folder holds numbered frames that this render did not write.',
  'no-cache': 'The cache cannot be used, so the render goes on without it.',
  'other-scheme': "A snapshot baseline whose fingerprints are another release's. Only its pictures are compared.",
} as const;

export type WarningCode = keyof typeof WARNINGS;

/** An error or a warning. It has a line and column, counted from 1, when it is about a place in a file. */
export interface Problem {
  readonly code: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly message: string;
}

export function problemAt({ source, offset, params = [] }: Place, code: string, message: string): Problem {
  const origin =
    params.length > 0 ? ` (from the param${params.length > 1 ? 's' : ''} ${params.map(quote).join(', ')})` : '';
  return { code, file: source.file, ...source.locate(offset), message: message + origin };
}

/** `file:line:column: message`, as editors and CI logs link it. */
export function formatProblem({ file, line, column, message }: Problem, label = ''): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return `${place === '' ? '' : `${place}: `}${label}${message}`;
}

/** Bad usage or input: something the caller can put right. The CLI exits with 2. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(cause: string | readonly Problem[]) {
    const problems = typeof cause === 'string' ? [{ code: 'usage', message: cause }] : cause;
    super(problems.map((problem) => formatProblem(problem)).join('\n'));
    this.problems = problems;
  }
}

/** A failure that is not the input's fault: of an encoder, a worker or the disk. The CLI exits with 3. */
export class MachineError extends Error {
  override readonly name = 'MachineError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Users' text for a message: quoted, on one line, and short. */
export const quote = (text: string): string => JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);

/** Problems of one code that are listed. One slip repeated in every keyframe should not bury the rest. */
const MOST_OF_A_KIND = 200;

/** Collects what is wrong with a scene, so that one reading reports all of it. */
export class Problems {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];
  readonly #seen = new Set<string>();
  readonly #counts = new Map<string, number>();

  error(place: Place, code: string, message: string): void {
    this.#add(this.errors, place, code, message);
  }

  warn(place: Place, code: WarningCode, message: string): void {
    this.#add(this.warnings, place, code, message);
  }

  /** Whether no more problems of a kind will be listed, so that wording one would be wasted. */
  isFull(code: string): boolean {
    return (this.#counts.get(code) ?? 0) > MOST_OF_A_KIND;
  }

  #add(list: Problem[], place: Place, code: string, message: string): void {
    if (this.isFull(code)) return;
    const count = this.#counts.get(code) ?? 0;
    // A rig or a clip is read once for each actor that uses it.
    const key = `${place.source.file}:${place.offset}:${message}`;
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.#counts.set(code, count + 1);
    const more = `more than ${MOST_OF_A_KIND} problems of this kind; the rest, from here on, are not listed`;
    list.push(problemAt(place, code, count < MOST_OF_A_KIND ? message : more));
  }
}
