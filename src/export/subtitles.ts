import { writeFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import type { Project } from '../assets/index.js';
import { type Film, pagesOf, passagesAt } from '../scene/index.js';
import { InputError, optionName } from '../schema/index.js';
import { type Cue, type SubtitleFormat, writeCues } from '../subtitles/index.js';
import { rangesOf } from './frame-plan.js';
import type { ExportOptions, ExportSummary, Warn } from './options.js';
import { writeWhole } from './workspace.js';

/** The elements whose words are subtitles. A title is a part of the picture, and a script's lines are taken from it. */
const SUBTITLED = ['caption', 'subtitles', 'bubble'];
/** Characters in a cue: two lines of 42, as broadcasters allow. */
const MOST_LETTERS = 84;
/** Frames between looks at whether the work has been stopped. */
const BREATH = 1000;

/** Writes what is said in a film as SubRip or WebVTT, timed for a video of the same frames. */
export async function exportSubtitles(
  { film, disk }: Project,
  format: SubtitleFormat,
  options: ExportOptions,
  warn: Warn,
): Promise<ExportSummary> {
  const { width, height, fps } = film.settings;
  if (options.shard) throw new InputError(`subtitles cannot be sharded; leave out ${optionName('shard')}`);
  const spoken = spokenIn(film);
  const cues: Cue[] = [];
  let frames = 0;
  for (const [first, last] of rangesOf(film.settings, options)) {
    const secondsOf = (frame: number) => (frames + Math.min(Math.max(frame, first), last + 1) - first) / fps;
    const said = [...spoken, ...(await shownBetween(film, first, last + 1, options.signal))];
    for (const cue of said) cues.push({ ...cue, start: secondsOf(cue.start), end: secondsOf(cue.end) });
    frames += last + 1 - first;
  }
  const timed = cues.filter(({ start, end }) => start < end).sort((one, other) => one.start - other.start);
  if (timed.length === 0) warn('no-effect', 'nothing is said or captioned in these frames, so the subtitles are empty');
  await writeWhole(options.output, disk.inputs, (file) => writeFile(file, writeCues(timed, format)));
  options.onProgress?.({ done: frames, total: frames });
  return { format, width, height, fps, frames, cachedFrames: 0, cues: timed.length };
}

/** A cue for each line of a script, however it is shown, or several for a long one. Their times are in frames. */
function spokenIn(film: Film): Cue[] {
  return film.lines().flatMap(({ text, words, start, end, actor }) => {
    const pages = text === '' ? [] : pagesOf(text, words, MOST_LETTERS);
    const frameOf = (index: number) =>
      Math.min(end, start + Math.round((pages[index]?.time ?? Infinity) * film.settings.fps));
    return pages.map((page, index) => ({
      text: page.text,
      start: frameOf(index),
      end: frameOf(index + 1),
      speaker: actor,
    }));
  });
}

/** A cue for each stretch in which a caption or a bubble shows the same words. Its times are in frames. */
async function shownBetween(film: Film, start: number, end: number, signal?: AbortSignal): Promise<Cue[]> {
  const cues: Cue[] = [];
  let showing = new Map<string, { end: number }>();
  for (let frame = start; frame < end; frame++) {
    const before = showing;
    showing = new Map();
    // At its very start, what fades in is still clear.
    for (const { name, text, element, opacity } of passagesAt(film, frame + 0.5)) {
      if (!SUBTITLED.includes(element.name) || opacity <= 0 || text.trim() === '') continue;
      const speaker = element.name === 'bubble' ? /([^/:]*):/.exec(name)?.[1] : undefined;
      const fresh = { start: frame, end: frame, text, speaker };
      const cue = before.get(`${name}\n${text}`) ?? fresh;
      if (cue === fresh) cues.push(fresh);
      cue.end = frame + 1;
      showing.set(`${name}\n${text}`, cue);
    }
    if (frame % BREATH === 0) await setImmediate();
    signal?.throwIfAborted();
  }
  return cues;
}
