import { colorValue, defineElement, numberIn, oneOf, someText, type ValueType, wholeIn } from '../../schema/index.js';
import { LARGEST_SIDE } from '../booth.js';
import { CUE_ATTRIBUTES } from '../context.js';

export const MOST_TUBE_SLOTS = 200;

const componentName = someText("a tube's, switch's or bucket's name");

const COMPONENT_ATTRIBUTES = {
  name: { type: componentName, required: true, doc: 'What outlets and drops call it.' },
  x: { type: numberIn(0, LARGEST_SIDE), required: true, doc: "Pixels from the board's left edge." },
  y: { type: numberIn(0, LARGEST_SIDE), required: true, doc: "Pixels from the board's top edge." },
  color: { type: colorValue, doc: "By default, the next of the fairground's colours." },
} as const;

const pocketSizes: ValueType<readonly [number, number]> = {
  expected: 'a whole number from 1 to 3, or two of them, such as "1 3"',
  pattern: String.raw`[1-3](\s+[1-3])?`,
  parse(text) {
    const sizes = /^([1-3])(?:\s+([1-3]))?$/.exec(text);
    return sizes ? [Number(sizes[1]), Number(sizes[2] ?? sizes[1])] : undefined;
  },
};

export const TUBE = defineElement({
  doc: 'A tube, from its mouth at `x`, `y` to its outlet. One that nothing leads to has a funnel.',
  attributes: {
    ...COMPONENT_ATTRIBUTES,
    size: {
      type: wholeIn(1, MOST_TUBE_SLOTS),
      doc: 'How many marbles it holds. By default, as many as fit its length.',
    },
    outlet: { type: componentName, required: true, doc: 'The tube, switch or bucket that it leads to.' },
  },
});

export const SWITCH = defineElement({
  doc: 'A wheel with two pockets, centred on `x`, `y`. It turns when the top pocket is full and the other is empty.',
  attributes: {
    ...COMPONENT_ATTRIBUTES,
    size: { type: pocketSizes, default: '1', doc: 'How many marbles a pocket holds. Two numbers are left and right.' },
    left: { type: componentName, required: true, doc: 'The outlet of its left pocket.' },
    right: { type: componentName, required: true, doc: 'The outlet of its right pocket.' },
    first: { type: oneOf(['left', 'right']), default: 'left', doc: 'The pocket that is on top at first.' },
  },
});

export const BUCKET = defineElement({
  doc: 'A bucket, with the middle of its rim at `x`, `y`. It is always ready, and counts what it gets.',
  attributes: {
    ...COMPONENT_ATTRIBUTES,
    size: { type: numberIn(30, 400), default: '76', doc: 'Its width, in pixels.' },
  },
});

export const DROP = defineElement({
  doc: 'Drops marbles into a tube. They wait above its mouth until there is room.',
  attributes: {
    ...CUE_ATTRIBUTES,
    tube: { type: someText("a tube's name"), doc: 'Which tube. By default, the first.' },
    count: { type: wholeIn(1, 1_000_000), default: '1', doc: 'How many.' },
    color: { type: colorValue, doc: "By default, each marble has the next of the fairground's colours." },
  },
});
