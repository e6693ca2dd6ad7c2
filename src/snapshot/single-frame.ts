import { rm } from 'node:fs/promises';
import type { Project } from '../assets/index.js';
import { store, unlessDamaged } from './baselines/stored.js';
import { describePixels } from './explain.js';
import { DRAWING } from './fingerprints/fingerprint.js';
import { compare, haveOneSize, type Tolerance } from './pictures/compare.js';
import { framePainter, type Picture, toPng } from './pictures/picture.js';
import { readPicture } from './pictures/read.js';

/** One frame against one PNG, as a test runner asks for it. */
export interface FrameJob extends Tolerance {
  readonly frame: number;
  readonly scale: number;
  /** The baseline. */
  readonly file: string;
  /** What the names of a failure's pictures start with. */
  readonly diffs: string;
  /** Which baselines may be written. */
  readonly write: 'all' | 'new' | 'none';
}

export type FrameOutcome =
  { readonly kind: 'matched' | 'added' | 'updated' } | { readonly kind: 'unmatched'; readonly message: string };

/** These pictures have no manifest, so each says by itself which edition of the drawing it is of. */
const SOFTWARE = `appleseed ${DRAWING}`;
const KINDS = ['expected', 'actual', 'diff'] as const;

export async function matchFrame(project: Project, job: FrameJob): Promise<FrameOutcome> {
  const { file, frame, write } = job;
  const diffFile = (kind: string) => `${job.diffs}.${kind}.png`;
  const expected = await (write === 'all' ? unlessDamaged(() => readPicture(file)) : readPicture(file));
  const actual = { ...(await framePainter(project, job.scale)(frame)), software: SOFTWARE };
  const failure = expected && (await failureOf(expected, actual, job));
  for (const kind of KINDS) await rm(diffFile(kind), { force: true });
  const isRenewed = write === 'all' && expected?.software !== SOFTWARE;
  if (expected && !failure && !isRenewed) return { kind: 'matched' };
  if (write === 'all' || (write === 'new' && !expected)) {
    await store(file, toPng(actual), project.disk.inputs);
    return { kind: expected ? 'updated' : 'added' };
  }
  const title = `frame ${frame} of ${project.request.file}`;
  if (!failure) return { kind: 'unmatched', message: `${title} has no baseline ${file}; write it with "vitest -u"` };
  const lines = [`${title} differs from ${file}`, failure.cause];
  const pictures = { expected, actual, diff: failure.diff };
  for (const kind of KINDS) {
    const picture = pictures[kind];
    if (!picture) continue;
    await store(diffFile(kind), toPng(picture));
    lines.push(`${kind}: ${diffFile(kind)}`);
  }
  return { kind: 'unmatched', message: lines.join('\n  ') };
}

async function failureOf(expected: Picture, actual: Picture, tolerance: Tolerance) {
  if (!haveOneSize(expected, actual)) {
    return {
      cause: `size: was ${expected.width}x${expected.height}, is ${actual.width}x${actual.height}`,
      diff: undefined,
    };
  }
  const { diffPixels, diff } = await compare(expected, actual, tolerance.threshold, expected.software !== SOFTWARE);
  return diffPixels > tolerance.maxDiffPixels
    ? { cause: describePixels({ ...tolerance, diffPixels }), diff }
    : undefined;
}
