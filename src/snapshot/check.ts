import { join } from 'node:path';
import { sortWarnings } from '../assets/index.js';
import { InputError, optionName, type Problem, quote } from '../schema/index.js';
import { type Manifest, parseManifest } from './baselines/manifest.js';
import { MANIFEST, pictureFile, strayPictures } from './baselines/places.js';
import { damaged, readStored } from './baselines/stored.js';
import { blame } from './fingerprints/blame.js';
import { SCHEME } from './fingerprints/fingerprint.js';
import { type Findings, type Job, problemsOf, settingChanges } from './job.js';
import { compare, haveOneSize } from './pictures/compare.js';
import { framePainter } from './pictures/picture.js';
import { readPicture } from './pictures/read.js';
import type { ScenePictures } from './report/scene-pictures.js';
import type { PictureComparison } from './result.js';

const MISSING = 'missing-baseline';

const missing = (file: string, what: string): Problem => ({
  code: MISSING,
  file,
  message: `there is no baseline ${what}; write one with ${optionName('update')}, and commit it`,
});

/** Compares a scene with its baseline, which it never writes. */
export async function checkScene(job: Job, reportPictures: ScenePictures | undefined): Promise<Findings> {
  const { project, folder } = job;
  const file = join(folder, MANIFEST);
  const bytes = readStored(file);
  if (!bytes) return { status: 'missing', errors: [missing(project.request.file, `in ${quote(folder)}`)] };
  const manifest = parseManifest(file, bytes);
  if (job.scale !== undefined && job.scale !== manifest.scale) {
    const message = `the baseline's pictures are at scale ${manifest.scale}, not ${job.scale}; leave out ${optionName('scale')}, or add ${optionName('update')}`;
    throw new InputError([{ code: 'usage', file, message }]);
  }
  const settings = settingChanges(manifest, project);
  const before = manifest.fingerprints;
  const changes = before ? blame(project.film, before, await job.survey(before.whole)) : [];
  const isResized = settings.some(({ name }) => name === 'size');
  const stored = isResized ? { pictures: [], errors: [] } : await checkPictures(job, manifest, reportPictures);
  const { pictures } = stored;
  const message = `its fingerprints are of the scheme ${quote(manifest.scheme)}, and this appleseed's are of ${quote(SCHEME)}, so only the stored pictures were compared, without their antialiased pixels; ${optionName('update')} guards every frame again`;
  const scheme = sortWarnings(before ? [] : [{ code: 'other-scheme', file, message }], project.options);
  const errors = [...stored.errors, ...scheme.errors];
  await reportPictures?.savePreviews(project, manifest.scale, changes, pictures);
  const differs = settings.length > 0 || changes.length > 0 || pictures.some(({ passed }) => !passed);
  const fault = errors.every(({ code }) => code === MISSING) ? 'missing' : 'error';
  return {
    status: errors.length > 0 ? fault : differs ? 'differs' : 'passed',
    settings,
    changes,
    pictures,
    picturesOnly: !before,
    errors,
    notices: scheme.warnings.map((warning) => warning.message),
    obsolete: strayPictures(folder, manifest.pictures),
  };
}

async function checkPictures(job: Job, manifest: Manifest, reportPictures: ScenePictures | undefined) {
  const { project, folder, tolerance } = job;
  const paint = framePainter(project, manifest.scale);
  const pictures: PictureComparison[] = [];
  const errors: Problem[] = [];
  for (const frame of job.frames ?? manifest.pictures.filter((stored) => stored <= project.film.settings.frames)) {
    job.signal?.throwIfAborted();
    const file = pictureFile(folder, frame);
    try {
      const expected = await readPicture(file);
      if (!expected) throw new InputError([missing(file, `picture of frame ${frame}`)]);
      const actual = await paint(frame);
      if (!haveOneSize(expected, actual)) {
        throw damaged(
          file,
          `it is ${expected.width}x${expected.height}, but its manifest is for ${actual.width}x${actual.height}`,
        );
      }
      const { diffPixels, diff } = await compare(expected, actual, tolerance.threshold, manifest.scheme !== SCHEME);
      const passed = diffPixels <= tolerance.maxDiffPixels;
      const files =
        !passed && diff ? await reportPictures?.saveComparison(frame, { expected, actual, diff }) : undefined;
      pictures.push({ frame, passed, diffPixels, ...tolerance, ...(files && { files }) });
    } catch (error) {
      errors.push(...problemsOf(error));
    }
  }
  return { pictures, errors };
}
