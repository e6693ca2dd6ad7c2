import { CAMERA_PROPERTIES, STAGE_PROPERTIES, THING_PROPERTIES } from '../../dist/scene/index.js';

const under = (prefix, properties) => Object.entries(properties).map(([name, property]) => [prefix + name, property]);

/** Every channel, by its name. `Thing` stands for `Actor:Part` too. */
export const CHANNELS = [
  ...under('Thing:', THING_PROPERTIES),
  ['Actor:Part', { ...THING_PROPERTIES.rotation, doc: 'Short for `Actor:Part:rotation`.' }],
  ...under('camera:', CAMERA_PROPERTIES),
  ...under('', STAGE_PROPERTIES),
];
