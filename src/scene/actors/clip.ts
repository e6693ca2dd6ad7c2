import { ORIGIN, type Point } from '../../geometry/index.js';
import type { Reference } from '../../schema/index.js';
import {
  childrenNamed,
  defineElement,
  type Element,
  framesFrom,
  frameValue,
  looseName,
  numberIn,
  type ParseContext,
  perSecond,
  rateValue,
  readElement,
  textOf,
} from '../../schema/index.js';
import { Channels } from '../timeline/channels.js';
import { CHANNEL } from '../timeline/keyframes.js';
import { THING_PROPERTIES } from '../timeline/properties.js';
import type { Track } from '../timeline/track.js';
import { nameValue } from '../values/names.js';

export const CLIP = defineElement({
  doc: "A movement that is keyed once and played on any actor with its parts. Its channels are named as an actor's are, without the actor. Its angles and positions add to the actor's own, its scales multiply them, and its other values take their place.",
  attributes: {
    name: {
      type: nameValue,
      required: true,
      doc: 'What `<play>` calls it. A clip inside a rig goes before one outside.',
    },
    length: { type: framesFrom(1), required: true, doc: 'Of one cycle.' },
    framerate: { type: rateValue, doc: "The rate that its frames are counted at. By default, the movie's." },
    blend: { type: frameValue, default: '0', doc: 'How long it takes to come in, and to go out.' },
    unit: {
      type: nameValue,
      doc: 'A part whose length below its pivot is the unit of its positions and stride. By default they are pixels.',
    },
    stride: {
      type: numberIn(0.001, 1e6),
      doc: "The ground that one cycle covers. The clip then keeps pace with the actor's `x`, so that feet do not slide.",
    },
  },
  children: () => ({ channel: CHANNEL }),
});

export interface ClipPart {
  readonly name: string;
  readonly rotation: Track<number>;
  readonly position: Track<Point>;
  readonly image: Track<Reference | undefined>;
}

export interface Clip {
  readonly element: Element;
  readonly name: string;
  /** In its own frames, as its keyframes are. */
  readonly length: number;
  readonly blend: number;
  /** Its own frames in one of the movie's. */
  readonly pace: number;
  readonly unit: string | undefined;
  readonly stride: number | undefined;
  readonly position: Track<Point>;
  readonly parts: readonly ClipPart[];
  /** Its other channels. What their keyframes hold depends on the part that they are played on. */
  readonly others: readonly { readonly part: string | undefined; readonly word: string; readonly element: Element }[];
  /** With the clip's own rate. */
  readonly context: ParseContext;
}

/** A clip knows no other thing, so it cannot name a holder. */
const isKeyable = (word: string) => Object.hasOwn(THING_PROPERTIES, word) && word !== 'holder';

export function readClip(element: Element, movie: ParseContext): Clip | undefined {
  const rate = rateValue.parse(textOf(element, 'framerate') ?? '', 0);
  const context = { problems: movie.problems, fps: rate ? perSecond(rate) : movie.fps };
  const values = readElement(element, CLIP, context);
  if (!values) return undefined;
  const channels = Channels.read(childrenNamed(element, 'channel'), context);
  const position = channels.track<Point>('position', THING_PROPERTIES.position, ORIGIN);
  // A lone word is a part's angle, unless it names a property and its keyframes hold no angle.
  const own = channels.rest(
    (word, { children }) =>
      isKeyable(word) && (word === 'rotation' || !children.some(({ attributes }) => attributes.has('angle'))),
  );
  const names = [...new Map(channels.waiting().map((name) => [looseName(name), name])).values()];
  const channelsOf = channels.split(names);
  const parts = names.map((name) => ({
    name,
    rotation: channelsOf(name).track(['', 'rotation'], THING_PROPERTIES.rotation, 0),
    position: channelsOf(name).track<Point>('position', THING_PROPERTIES.position, ORIGIN),
    image: channelsOf(name).track<Reference | undefined>(
      'image',
      { ...THING_PROPERTIES.image, mix: undefined },
      undefined,
    ),
  }));
  const others = [
    ...own.map((channel) => ({ part: undefined, ...channel })),
    ...names.flatMap((part) =>
      channelsOf(part)
        .rest(isKeyable)
        .map((channel) => ({ part, ...channel })),
    ),
  ];
  channels.reportUnused();
  const { name, length, blend, unit, stride } = values;
  return {
    element,
    name,
    length,
    blend,
    pace: context.fps / movie.fps,
    unit,
    stride,
    position,
    parts,
    others,
    context,
  };
}
