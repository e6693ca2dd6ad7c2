import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf } from '../assets/index.js';
import { InputError, MachineError, optionName, quote } from '../schema/index.js';
import { formatManifest, type Manifest, notOurs, parseManifest, salvageManifest } from './baselines/manifest.js';
import { MANIFEST, pictureFile, strayPictures } from './baselines/places.js';
import { readStored, store, unlessDamaged } from './baselines/stored.js';
import { describeFrames } from './explain.js';
import { blame } from './fingerprints/blame.js';
import { likeness, SCHEME } from './fingerprints/fingerprint.js';
import type { Survey } from './fingerprints/survey.js';
import { type Findings, type Job, settingChanges, settingsOf } from './job.js';
import { chooseFrames } from './pictures/choose.js';
import { areIdentical, areWithin } from './pictures/compare.js';
import { framePainter, toPng } from './pictures/picture.js';
import { readPicture } from './pictures/read.js';

const startedAnew = () =>
  `its old manifest could not be read, so any ${optionName('frames')} or ${optionName('scale')} that it kept must be given again`;

/**
 * Makes a baseline match its scene, and touches no file that does already. Each file is replaced in one step and the
 * manifest after the pictures, so an update that is cut short leaves a baseline that the next one completes.
 */
export async function updateScene(job: Job): Promise<Findings> {
  const { project, folder } = job;
  const file = join(folder, MANIFEST);
  const bytes = await unlessDamaged(() => readStored(file));
  const intact = bytes && (await unlessDamaged(() => parseManifest(file, bytes)));
  const old = intact ?? (bytes && (await unlessDamaged(() => salvageManifest(file, bytes))));
  const hadManifest = existsSync(file);
  if (hadManifest && !old && strayPictures(folder, []).length === 0) throw notOurs(file);
  const now = await job.survey();
  const before = old?.fingerprints;
  const scale = job.scale ?? old?.scale ?? 1;
  const { pictures, pinned } = framesToStore(job, old, now);
  if (!hadManifest) refuseSequence(folder, pictures);
  const updated: string[] = [];
  const paint = framePainter(project, scale);
  for (const frame of pictures) {
    job.signal?.throwIfAborted();
    const path = pictureFile(folder, frame);
    const [expected, actual] = [await unlessDamaged(() => readPicture(path)), await paint(frame)];
    // Only a frame that draws what it drew may differ within the tolerance, or small edits would pile up unseen.
    const isAsBefore =
      before && frame < now.whole.length && likeness(before.whole.at(frame), now.whole.at(frame)) === 'same';
    if (expected && (isAsBefore ? await areWithin(expected, actual, job.tolerance) : areIdentical(expected, actual)))
      continue;
    await store(path, toPng(actual), project.disk.inputs);
    updated.push(path);
  }
  const fingerprints = {
    whole: now.whole.keeping(before?.whole),
    named: new Map([...now.named].map(([name, series]) => [name, series.keeping(before?.named.get(name))])),
  };
  const text = formatManifest({ scheme: SCHEME, ...settingsOf(project), scale, pictures, pinned, fingerprints });
  if (
    !bytes ||
    !intact ||
    JSON.stringify(JSON.parse(text)) !== JSON.stringify(JSON.parse(new TextDecoder().decode(bytes)))
  ) {
    await store(file, text, project.disk.inputs);
    updated.push(file);
  }
  const dropped = new Set(old?.pictures.map((frame) => pictureFile(folder, frame)));
  for (const path of strayPictures(folder, pictures).filter((stray) => dropped.has(stray))) {
    await rm(path).catch((error: unknown) => {
      throw new MachineError(`cannot remove ${quote(path)}: ${causeOf(error)}`, { cause: error });
    });
    updated.push(path);
  }
  return {
    status: updated.length > 0 ? 'updated' : 'passed',
    settings: old ? settingChanges(old, project) : [],
    changes: before ? blame(project.film, before, now) : [],
    notices: hadManifest && !old ? [startedAnew()] : lostPins(job, old, pictures),
    updated,
    obsolete: strayPictures(folder, pictures),
  };
}

function lostPins(job: Job, old: Manifest | undefined, pictures: readonly number[]): string[] {
  const lost = old?.pinned && !job.frames ? old.pictures.filter((frame) => !pictures.includes(frame)) : [];
  if (lost.length === 0) return [];
  const frames = describeFrames(lost.map((frame) => [frame, frame]));
  return [
    `the movie now ends before ${frames}, which ${optionName('frames')} chose; give ${optionName('frames')} again to choose others`,
  ];
}

/** `render -o DIR/` names its frames as a baseline does. Those of an update that was cut short are all in `pictures`. */
function refuseSequence(folder: string, pictures: readonly number[]): void {
  const replaced = pictures.map((frame) => pictureFile(folder, frame)).find(existsSync);
  if (replaced === undefined || strayPictures(folder, pictures).length === 0) return;
  throw new InputError(
    `cannot write ${quote(replaced)}: its folder has other frames and no manifest, so it may be a rendered movie; empty it, or choose another ${optionName('dir')}`,
  );
}

/** The same frames as before where that makes sense, so that a review shows one picture before and after. */
function framesToStore(job: Job, old: Manifest | undefined, now: Survey): Pick<Manifest, 'pictures' | 'pinned'> {
  if (job.frames) return { pictures: job.frames, pinned: true };
  const kept = old?.pictures.filter((frame) => frame <= now.whole.length) ?? [];
  if (old?.pinned && kept.length > 0) return { pictures: kept, pinned: true };
  const chosen = chooseFrames(now);
  const fits = old?.frames === now.whole.length && kept.length >= chosen.length;
  return { pictures: fits ? kept : chosen, pinned: false };
}
