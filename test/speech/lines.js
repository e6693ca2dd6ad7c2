import { Disk } from '../../dist/assets/index.js';
import { parseXml } from '../../dist/document/index.js';
import { Library } from '../../dist/scene/index.js';
import { RECORDED, readLine, VOICED } from '../../dist/scene/speech/index.js';
import { escapeXml, Problems, readElement } from '../../dist/schema/index.js';
import { decodeWave } from '../../dist/speech/index.js';

export const VOICES = ['alto', 'tenor', 'baritone'];

const SAY = { doc: '', attributes: { ...VOICED, ...RECORDED }, text: 'The line.' };

/** Reads lines as a scene in a sandbox does. `options` are those of reading a scene. */
export function speakerIn(box, options = {}) {
  const file = box.path('movie.anim');
  const disk = Disk.forScene(file, { cacheDir: box.cache, ...options });
  const read = (text, attributes) => {
    const typed = Object.entries(attributes).map(([name, value]) => `\n  ${name}="${escapeXml(String(value))}"`);
    const xml = `<anim><say${typed.join('')}>${escapeXml(text)}</say></anim>`;
    const [element] = parseXml(file, Buffer.from(xml)).root.children;
    const problems = new Problems();
    const context = { problems, fps: 30, library: new Library(disk, problems) };
    const utterance = readLine(element, { ...readElement(element, SAY, context), text }, context);
    return { ...utterance, errors: problems.errors, warnings: problems.warnings };
  };
  return {
    disk,
    /** Each attribute is on a line of its own, from line 2 on. */
    say: (text, attributes = {}) => disk.settle(() => read(text, attributes)),
    waveOf: ({ asset }) => decodeWave(disk.read(asset)),
    /** The synthesizer's own phones for a line at its voice's own pitch. */
    phonesOf({ asset }) {
      const { phones } = JSON.parse(Buffer.from(disk.read(asset.replace('sound', 'transcript'))));
      return phones.map(([name, end], index) => ({ name, start: phones[index - 1]?.[1] ?? 0, end }));
    },
  };
}

export const mouthAt = ({ mouths }, time) => mouths.findLast((cue) => cue.time <= time).mouth;

/** The mouths on the frames that fall between two times, when the line starts `phase` of a frame late. */
export function framesOf(line, fps, { start = 0, end = line.seconds, phase = 0 } = {}) {
  let shown = '';
  for (let frame = Math.ceil(Math.max(0, start) * fps + phase); (frame - phase) / fps <= end; frame++) {
    shown += mouthAt(line, (frame - phase) / fps);
  }
  return shown;
}
