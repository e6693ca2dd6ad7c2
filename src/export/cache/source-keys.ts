import { digestOf, type Project, startKey } from '../../assets/index.js';
import { type SceneOutline, Sequence } from '../../scene/index.js';
import type { Attribute, Element, Source } from '../../schema/index.js';
import type { Encoding } from '../encoders/encoder.js';
import { stepOf } from '../frame-plan.js';
import type { RenderSettings } from '../render-settings.js';
import { sceneDigest, withoutPath } from './keys.js';

/** What may stand outside the shots without making a shot's picture depend on its place in the film. */
const TIMELESS = new Set(['shot', 'audio', 'rig', 'clip', 'species', 'font', 'param']);

/**
 * Gives a segment of a film of shots a second key, from what is written in the shots that it shows and outside all of
 * them. The cache keeps the segment's real key under it, so the frames of a shot that an edit left alone are not even
 * evaluated. It changes more often than the picture does, and then the display trees decide.
 */
export function sourceKeys(
  project: Project,
  { renderSettings, encoding }: { readonly renderSettings: RenderSettings; readonly encoding: Encoding },
): (frames: readonly number[]) => string | undefined {
  const { film, outline, request, disk } = project;
  if (!(film instanceof Sequence) || request.shot !== undefined) return () => undefined;
  const roots = rootsIn(outline);
  const common = digestOf(
    JSON.stringify([
      textOf(outline.root),
      // A font that one shot declares is a fallback for them all.
      roots.flatMap(({ children }) => children.filter(({ name }) => name === 'font').map((font) => textOf(font))),
      sceneDigest(project, new Set(roots.map(({ source }) => source.file))),
      [...disk.bundle().links],
      withoutPath(encoding),
      renderSettings,
      process.versions.v8,
    ]),
  );
  const isTimeless = outline.root.children.every(({ name }) => TIMELESS.has(name));
  const digests = outline.shots.map((shot) => digestOf(JSON.stringify(shotText(shot))));
  const { numerator, denominator } = stepOf(film.settings.rate, renderSettings.rate);

  return (frames) => {
    const times = frames.map((frame) => (frame * numerator) / denominator);
    const [first = 0, last = 0] = [times[0], times.at(-1)];
    // The last shot holds its end for as long as the film goes on.
    const shown = film.shots.flatMap(({ start, end, lead }, index, all) =>
      start <= last && (first < end || index === all.length - 1)
        ? [[digests[index], end - start, lead, times.map((time) => time - start)]]
        : [],
    );
    const place = isTimeless ? [] : [times, film.settings.frames];
    return startKey('source')
      .update(JSON.stringify([common, shown, place]))
      .digest('hex');
  };
}

const rootsIn = ({ root, shots }: SceneOutline): Element[] => [root, ...shots.flatMap(({ scene }) => rootsIn(scene))];

function shotText({ name, settings, background, length, scene }: SceneOutline['shots'][number]): unknown {
  return [name, settings, background, length, textOf(scene.root), scene.shots.map(shotText)];
}

/** All that an element says, but for its shots. Paths start from the file that they are in, so each change of file is noted. */
function textOf({ name, source, attributes, text, children }: Element, outer?: Source): unknown {
  const said = ({ value, source: own }: Attribute) => (own === source ? value : [value, own.file]);
  return [
    name,
    source === outer ? 0 : source.file,
    [...attributes].map(([key, attribute]) => [key, said(attribute)]),
    text?.value.trim() ? said(text) : 0,
    children.filter((child) => child.name !== 'shot').map((child) => textOf(child, source)),
  ];
}
