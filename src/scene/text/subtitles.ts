import { decodeText } from '../../document/index.js';
import { fileValue, LIMITS, placeOf, Source } from '../../schema/index.js';
import { readCues } from '../../subtitles/index.js';
import { defineThing, type ThingContext } from '../things/kind.js';
import { LOOK_PROPERTIES } from '../timeline/properties.js';
import { CAPTION_ATTRIBUTES, captionOf } from './titles.js';

const { text, ...LOOKS } = CAPTION_ATTRIBUTES;
/** Among what is drawn in front of the scene, which is speech bubbles and other captions. */
const FOREMOST = 1e6;
/** Nothing that is drawn in front of the scene has effects. */
const EFFECTS = ['mask', ...Object.keys(LOOK_PROPERTIES).filter((name) => name !== 'progress')];

export const SUBTITLES = defineThing(
  {
    doc: 'Captions from a file, in front of everything. `x` and `y` are their bottom centre, near the bottom by default.',
    depth: 'words',
    attributes: {
      src: {
        type: fileValue('a path relative to this file'),
        required: true,
        doc: 'A SubRip (`.srt`) or WebVTT (`.vtt`) file. Its styles and positions are not used.',
      },
      ...LOOKS,
    },
  },
  (values, context) => {
    const { element, fps, problems } = context;
    const own = { ...values, text: '', order: values.order ?? FOREMOST };
    const { thing, lettering, paint } = captionOf(own, context);
    const speeches = cuesIn(values.src, context).map((cue) => {
      const start = Math.round(cue.start * fps);
      const end = Math.max(start + 1, Math.round(cue.end * fps));
      const speech = { text: cue.text, mirror: undefined, place: cue.place };
      lettering.speech.addLayer({
        start,
        end,
        apply: (shown, frame) =>
          frame >= end ? shown : shown.text === '' ? speech : { ...shown, text: `${shown.text}\n${speech.text}` },
      });
      return speech;
    });
    lettering.check(speeches, problems);
    for (const name of EFFECTS.filter((effect) => element.attributes.has(effect)))
      problems.warn(
        placeOf(element, name),
        'no-effect',
        `<subtitles> are drawn plainly in front, so "${name}" is ignored`,
      );
    return {
      ...thing,
      draw: () => undefined,
      drawOverlay({ frame }, pose, sketch) {
        const block = lettering.blockAt(frame);
        if (block) sketch(context.name, pose, (painter) => paint(painter, block, frame));
      },
    };
  },
);

function cuesIn(name: string, { element, library: { files }, problems }: ThingContext) {
  const found = files.load('subtitles', { name, place: placeOf(element, 'src') }, (asset) => ({
    file: files.fileOf(asset),
    ...decodeText(files.bytes(asset, LIMITS.fileBytes)),
  }));
  if (!found) return [];
  const source = new Source(found.file, found.text);
  if (found.damagedAt !== undefined) {
    const message = `the file is not valid ${found.encoding.charset.toUpperCase()} here; save it as UTF-8`;
    problems.warn({ source, offset: found.damagedAt }, 'bad-encoding', message);
  }
  return readCues(source, problems);
}
