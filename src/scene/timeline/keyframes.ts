import {
  type AttributeSpec,
  angleValue,
  anyNumber,
  anyText,
  defineElement,
  type ElementSpec,
  flagValue,
  frameValue,
  namingThings,
  someText,
} from '../../schema/index.js';
import { easeValue } from './easing.js';

export const TIMING = {
  frame: { type: frameValue, required: true, doc: 'When the value is reached.' },
  ease: { type: easeValue, doc: 'Shapes the way out of this keyframe. Linear by default.' },
} as const;

/** All that a keyframe of any kind may have. Each kind takes its own few. */
export const KEYFRAME = defineElement({
  doc: "A channel's value at one frame. Which attributes it takes depends on the channel.",
  attributes: {
    ...TIMING,
    x: { type: anyNumber, doc: 'In a `position` channel.' },
    y: { type: anyNumber, doc: 'In a `position` channel.' },
    angle: { type: angleValue, doc: "In a `rotation` channel, or a part's own." },
    text: { type: anyText, doc: 'In a `text` channel. Empty text shows nothing.' },
    mirror: { type: flagValue, doc: "In a speech bubble's `text` channel: the bubble opens to the left." },
    value: { type: anyText, doc: 'In every other channel.' },
  },
});

export const CHANNEL: ElementSpec<{ name: AttributeSpec<string> & { required: true } }> = {
  doc: 'Keyframes for one property.',
  attributes: {
    name: {
      type: namingThings(someText('a name such as Harold:position')),
      required: true,
      doc: '`Thing:property`, `Actor:Part` for its angle, `Actor:Part:property`, or `wind`. A clip leaves out the actor.',
    },
  },
  children: () => ({ keyframe: KEYFRAME }),
};
