import { KINDS } from '../../dist/scene/timeline/channel-kinds.js';

/** Every channel: its name, what its keyframes hold, and what it does. `Thing` stands for `Actor:Part` too. */
export const CHANNELS = [
  ['Thing:position', KINDS.point, "Where it stands. A part's is its offset from its parent."],
  ['Thing:rotation', KINDS.angle, 'Counter-clockwise on screen. It never takes a shorter way round.'],
  ['Actor:Part', KINDS.angle, 'Short for `Actor:Part:rotation`.'],
  ['Thing:scale', KINDS.scale, 'Its size.'],
  ['Thing:mirror', KINDS.flag, 'Flips it left to right.'],
  ['Thing:opacity', KINDS.opacity, '0 hides it.'],
  ['Thing:order', KINDS.order, 'Higher is painted later.'],
  ['Thing:image', KINDS.reference, 'The image of a prop, backdrop or part. Empty shows none.'],
  ['Thing:text', KINDS.speech, 'The words of a title, caption, bubble or actor. Empty shows none.'],
  ['Thing:holder', KINDS.reference, 'The thing or `Actor:Part` that carries it. Empty lets it go. A part has none.'],
  ['camera:position', KINDS.point, "The point of the world at the picture's centre."],
  ['camera:zoom', KINDS.zoom, '2 shows half the width.'],
  ['wind', KINDS.wind, '1 is 70 mph to the right.'],
];
