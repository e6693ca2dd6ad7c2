import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../../assets/index.js';
import type { DisplayTree } from '../../drawing/index.js';
import { boundsOf, nodesNamed } from '../../drawing/index.js';
import { type Box, isEmpty, NOWHERE, union } from '../../geometry/index.js';
import type { Problem } from '../../schema/index.js';
import { frameName, namesIn } from '../baselines/places.js';
import { store } from '../baselines/stored.js';
import { problemsOf } from '../job.js';
import { framePainter, type Picture, toPng } from '../pictures/picture.js';
import type { PictureComparison, SnapshotChange } from '../result.js';

const OWN_FILE = /^frame-\d{4,}\.(expected|actual|diff)\.png$/;
const MOST_PREVIEWS = 3;
/** More boxes than this hide the picture. */
const MOST_OUTLINES = 8;

/** Where something that changed is. Its edges are shares of the picture. */
export interface Outline extends Box {
  readonly name: string;
}

/** A changed frame as it is now, where there is no failed picture to show the change. */
export interface Preview {
  readonly frame: number;
  readonly file: string;
  readonly outlines: readonly Outline[];
}

/** The pictures of one scene's failure, in a folder of their own. What cannot be written is listed, and not thrown. */
export class ScenePictures {
  readonly previews: Preview[] = [];
  readonly errors: Problem[] = [];
  readonly #folder: string;

  /** Removes the pictures of the run before, which would mislead. */
  constructor(folder: string) {
    this.#folder = folder;
    for (const name of namesIn(folder).filter((found) => OWN_FILE.test(found))) {
      try {
        rmSync(join(folder, name));
      } catch {
        // If it matters, writing here fails too, and says why.
      }
    }
  }

  async saveComparison(
    frame: number,
    pictures: Record<'expected' | 'actual' | 'diff', Picture>,
  ): Promise<PictureComparison['files']> {
    const expected = await this.#save(frame, 'expected', pictures.expected);
    const actual = await this.#save(frame, 'actual', pictures.actual);
    const diff = await this.#save(frame, 'diff', pictures.diff);
    return expected && actual && diff ? { expected, actual, diff } : undefined;
  }

  /** Paints the middle of the longest range of each change that no picture shows yet. */
  async savePreviews(
    project: Project,
    scale: number,
    changes: readonly SnapshotChange[],
    pictures: readonly PictureComparison[],
  ) {
    const shown = pictures.flatMap(({ frame, passed }) => (passed ? [] : [frame]));
    let paint: ReturnType<typeof framePainter> | undefined;
    for (const change of changes) {
      if (this.previews.length === MOST_PREVIEWS || shown.some((frame) => covers(change, frame))) continue;
      const [first, last] = change.frames.reduce((one, other) => (other[1] - other[0] > one[1] - one[0] ? other : one));
      const frame = Math.floor((first + last) / 2);
      shown.push(frame);
      paint ??= framePainter(project, scale);
      const file = await this.#save(frame, 'actual', await paint(frame));
      const names = changes.filter((other) => covers(other, frame)).map(({ name }) => name);
      if (file) this.previews.push({ frame, file, outlines: outlinesOf(project.film.at(frame), names) });
    }
  }

  async #save(frame: number, kind: string, picture: Picture): Promise<string | undefined> {
    if (this.errors.length > 0) return undefined;
    const file = join(this.#folder, `${frameName(frame)}.${kind}.png`);
    await store(file, toPng(picture)).catch((error: unknown) => this.errors.push(...problemsOf(error)));
    return this.errors.length > 0 ? undefined : file;
  }
}

export const covers = ({ frames }: SnapshotChange, frame: number): boolean =>
  frames.some(([first, last]) => first <= frame && frame <= last);

function outlinesOf(tree: DisplayTree, names: readonly string[]): Outline[] {
  const { width, height } = tree;
  return names.slice(0, MOST_OUTLINES).flatMap((name) => {
    const { left, top, right, bottom } = nodesNamed(tree, name).map(boundsOf).reduce(union, NOWHERE);
    const outline = {
      name,
      left: Math.max(0, left / width),
      top: Math.max(0, top / height),
      right: Math.min(1, right / width),
      bottom: Math.min(1, bottom / height),
    };
    return isEmpty(outline) ? [] : [outline];
  });
}
