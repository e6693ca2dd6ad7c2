import type { Inspection } from '../index.js';
import { counted, splitPartName } from '../schema/index.js';
import { rounded } from './wording.js';

const at = ({ x, y }: { x: number; y: number }) => `${rounded(x, 1)}, ${rounded(y, 1)}`;

/** Whatever else is known of a thing, leaving out what is as usual. */
function details(state: object, usual: Readonly<Record<string, unknown>>): string {
  const told = Object.entries(state).filter(
    ([key, value]) => !['name', 'kind', 'x', 'y', 'images', 'layers'].includes(key) && value !== usual[key],
  );
  const text = (value: unknown) => (typeof value === 'number' ? rounded(value) : JSON.stringify(value));
  return told.map(([key, value]) => (text(value) === '[]' ? '' : `, ${key} ${text(value)}`)).join('');
}

/** A field that is a list, such as the rows of a race course, has a line for each item. */
function listLines([key, value]: [string, unknown]): string[] {
  if (!Array.isArray(value) || value.length === 0) return [];
  const line = (item: object) =>
    Object.entries(item)
      .map((field) => field.join(' '))
      .join(', ');
  return [`    ${key}:`, ...value.map((item) => `      ${typeof item === 'object' ? line(item) : item}`)];
}

function layerLines({ layers = [] }: Inspection['things'][number]): string[] {
  return layers.map(({ layer, part, swap, parent, pivot }) => {
    const joint =
      pivot && `${part}${parent ? `, on ${parent}` : ''}, pivot ${pivot.marked ? 'marked' : 'guessed'} at ${at(pivot)}`;
    const roles = [joint, swap && `swap ${swap} of ${part}`].filter(Boolean);
    return `    layer ${JSON.stringify(layer)} is ${roles.join(', and ') || 'not used'}`;
  });
}

/** What `inspect` prints without `--json`. */
export function describeInspection(scene: string, inspection: Inspection): string {
  const { width, height, frames, fps, frame, wind, camera, things, parts, trees, baskets, attractions } = inspection;
  const length = `${counted(frames, 'frame')} at ${rounded(fps, 3)} fps (${rounded(frames / fps)} s)`;
  const extras = new Map<string, object>([...trees, ...baskets].map((state) => [state.name, state]));
  const partLines = new Map<string, string[]>(things.map(({ name }) => [name, []]));
  for (const state of attractions) {
    extras.set(state.name, Object.fromEntries(Object.entries(state).filter(([, value]) => !Array.isArray(value))));
    partLines.set(state.name, Object.entries(state).flatMap(listLines));
  }
  for (const [name, part] of Object.entries(parts)) {
    const { thing: actor, part: own } = splitPartName(name);
    partLines.get(actor)?.push(`    ${own} at ${at(part)}, angle ${rounded(part.angle)}`);
  }
  const shots = inspection.shots.map(({ name, start, end }) => `${name} (frames ${start}-${end - 1})`);
  const shot = inspection.shot === undefined ? '' : `, in the shot ${inspection.shot}`;
  const usual = { angle: 0, scale: 1, mirror: false, opacity: 1, text: '' };
  return [
    `${scene}: ${width}x${height}, ${length}, ${counted(inspection.keyframeLocations, 'keyframe location')}`,
    ...(shots.length > 0 ? [`Shots: ${shots.join(', ')}`] : []),
    ...Object.entries(inspection.params).map(([name, value]) => `Param ${name}: ${JSON.stringify(value)}`),
    `Frame ${frame}${shot}: wind ${rounded(wind)}, camera at ${at(camera)}, zoom ${rounded(camera.zoom)}`,
    ...things.flatMap((thing) => [
      `  ${thing.name}: ${thing.kind} at ${at(thing)}${details({ ...thing, ...extras.get(thing.name) }, usual)}`,
      ...(partLines.get(thing.name) ?? []),
      ...layerLines(thing),
    ]),
    ...inspection.audio.map(
      (track) =>
        `  audio${details(track, { end: frames, offset: 0, gain: 1, fadeIn: 0, fadeOut: 0, loop: false }).replace(',', ':')}`,
    ),
  ].join('\n');
}
