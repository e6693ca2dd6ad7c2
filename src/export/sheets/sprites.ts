import { writeFile } from 'node:fs/promises';
import { dirname, parse, relative, sep } from 'node:path';
import { digestOf, type Project } from '../../assets/index.js';
import { boxOfSize } from '../../drawing/index.js';
import { type Box, ORIGIN, type Size, sizeOfBox, translated } from '../../geometry/index.js';
import { PngFrame } from '../../render/index.js';
import { InputError, LIMITS, optionName, perSecond, quote, thousands } from '../../schema/index.js';
import { planFrames } from '../frame-plan.js';
import type { ExportOptions, ExportSummary } from '../options.js';
import { bytesOf, changedBox, cropped, ONE_PIXEL, wordsOf } from '../pixels.js';
import { type RenderSettings, renderSettingsOf } from '../render-settings.js';
import { writeWhole } from '../workspace.js';
import { writeAtlas } from './atlas.js';
import { pack } from './packing.js';
import { paintEach } from './paint.js';

/** Clear pixels between sprites, so that a filtered one takes no colour from its neighbour. */
const GAP = 2;

interface Sprite extends Size {
  readonly pixels: Uint8Array;
}

/** Writes a sprite sheet, and the atlas that says where each frame is on it. */
export async function exportSpriteSheet(
  project: Project,
  atlas: string,
  options: ExportOptions,
): Promise<ExportSummary> {
  const { film, disk } = project;
  const { settings } = film;
  const { output } = options;
  const { frames, rate } = planFrames(settings, options, options.fps ?? settings.rate);
  if (!/\.json$/i.test(atlas))
    throw new InputError(`${optionName('atlas')} is ${quote(atlas)}, but expected a name that ends in .json`);
  if (frames.length > LIMITS.spriteFrames) {
    throw new InputError(
      `the sprite sheet would have ${thousands(frames.length)} frames, over the limit of ${thousands(LIMITS.spriteFrames)}; lower ${optionName('fps')} or use ${optionName('frames')}`,
    );
  }
  const renderSettings = renderSettingsOf(settings, options, rate, true);
  const fps = perSecond(rate);
  const stem = parse(output).name;
  const nameOf = (frame: number) => `${stem}-${String(frame).padStart(4, '0')}`;
  const shots = film.inspect(0).shots.map(({ name, start, end }) => {
    const isInShot = (frame: number) => (frame * settings.fps) / fps >= start && (frame * settings.fps) / fps < end;
    return [name, frames.filter(isInShot).map(nameOf)] as const;
  });

  // The sheet is put in place first, so that an atlas never names one that is not there.
  const { width, height } = await writeWhole(atlas, disk.inputs, (atlasFile) =>
    writeWhole(output, disk.inputs, async (file) => {
      const { sprites, cuts } = await cutOut(project, renderSettings, frames, options);
      const sheet = pack(sprites, GAP);
      if (Math.max(sheet.width, sheet.height) > LIMITS.side) throw tooLarge(Math.max(sheet.width, sheet.height));
      const cornerOf = (sprite: number) => sheet.corners[sprite] ?? ORIGIN;
      const png = new PngFrame(sheet, true);
      for (const [index, { pixels, ...size }] of sprites.entries())
        png.apply({ ...translated(boxOfSize(size), cornerOf(index)), pixels, stride: size.width * 4 });
      await writeFile(file, png.encode());
      const text = writeAtlas({
        image: relative(dirname(atlas), output).replaceAll(sep, '/'),
        sheet,
        picture: renderSettings.view,
        fps,
        frames: cuts.map(({ frame, trimmed, sprite }, index) => ({
          name: nameOf(frame),
          trimmed,
          corner: cornerOf(sprite),
          milliseconds: Math.round((1000 * (index + 1)) / fps) - Math.round((1000 * index) / fps),
        })),
        animations: [...shots.filter(([, names]) => names.length > 0), [stem, frames.map(nameOf)]],
      });
      await writeFile(atlasFile, text);
      return sheet;
    }),
  );
  return { format: 'png', width, height, fps, frames: frames.length, cachedFrames: 0, atlas };
}

/** Trims each frame. Frames that are then equal share a sprite, even if they are in different places. */
async function cutOut(project: Project, settings: RenderSettings, frames: readonly number[], options: ExportOptions) {
  const { view } = settings;
  const clear = new Int32Array(view.width * view.height);
  const known = new Map<string, number>();
  const sprites: Sprite[] = [];
  const cuts: { frame: number; trimmed: Box; sprite: number }[] = [];
  let area = 0;
  await paintEach(project, settings, frames, options, (picture, index) => {
    const trimmed = changedBox(wordsOf(picture), clear, view) ?? ONE_PIXEL;
    const size = sizeOfBox(trimmed);
    const pixels = bytesOf(cropped(wordsOf(picture), view.width, trimmed));
    const key = `${size.width} ${digestOf(pixels)}`;
    if (!known.has(key)) {
      known.set(key, sprites.push({ ...size, pixels }) - 1);
      area += size.width * size.height;
      if (area > LIMITS.side ** 2) throw tooLarge(Math.sqrt((area * frames.length) / (index + 1)));
    }
    cuts.push({ frame: frames[index] ?? 0, trimmed, sprite: known.get(key) ?? 0 });
  });
  return { sprites, cuts };
}

function tooLarge(side: number): InputError {
  const need = `they need about ${thousands(Math.ceil(side / 100) * 100)} pixels a side, over the limit of ${thousands(LIMITS.side)}`;
  const advice = `shrink them with ${optionName('scale')}, take fewer with ${optionName('fps')} or ${optionName('frames')}, or trim them with ${optionName('transparent')}`;
  return new InputError(`the frames do not fit on one sprite sheet: ${need}; ${advice}`);
}
