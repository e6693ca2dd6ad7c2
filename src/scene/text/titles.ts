import type { Painter } from '../../drawing/index.js';
import { type Point, roundedBox, smoothstep } from '../../geometry/index.js';
import { colorValue, frameValue, oneOf, type Values } from '../../schema/index.js';
import type { BuildContext } from '../context.js';
import { defineThing, inTheMiddle, type PLACED } from '../things/kind.js';
import { readMotion } from '../things/motion.js';
import type { Thing } from '../things/thing.js';
import { type Block, LETTERED, Lettering, TEXT_CONTENT } from './lettering.js';

const TIMED = {
  ...LETTERED,
  start: { type: frameValue, doc: 'When it starts to show. By default it is there from the first frame.' },
  end: { type: frameValue, doc: 'When it is gone. By default it stays.' },
  fade: { type: frameValue, default: '0', doc: 'How long it takes to appear after `start`, and to go before `end`.' },
} as const;

export const TITLE = defineThing(
  {
    doc: 'Large text, fixed to the screen. `x` and `y` are its centre.',
    text: TEXT_CONTENT,
    depth: 'words',
    attributes: {
      ...TIMED,
      align: { type: oneOf(['left', 'center', 'right']), default: 'center', doc: 'Which part of each line is at `x`.' },
      outline: { type: colorValue, doc: 'The colour of a rim around the letters.' },
    },
  },
  (values, context) => {
    const { element, channels, settings } = context;
    const defaults = { size: settings.height / 10, color: '#3b2a26', width: settings.width * 0.85 };
    const lettering = new Lettering(element, values, defaults, channels, context);
    return textThing(values, context, lettering, inTheMiddle(settings), (painter, block) =>
      lettering.draw(painter, block, 0, -block.height / 2, { align: values.align, outline: values.outline }),
    );
  },
);

export const CAPTION = defineThing(
  {
    doc: 'A subtitle on a plate, fixed to the screen. `x` and `y` are its bottom centre, near the bottom by default.',
    text: TEXT_CONTENT,
    depth: 'words',
    attributes: { ...TIMED, fill: { type: colorValue, default: '#3b2a26c0', doc: 'Of the plate.' } },
  },
  (values, context) => {
    const { element, channels, settings } = context;
    const defaults = { size: settings.height / 24, color: '#fff4dc', width: settings.width * 0.8 };
    const lettering = new Lettering(element, values, defaults, channels, context);
    const home = { x: settings.width / 2, y: settings.height * 0.97 };
    return textThing(values, context, lettering, home, (painter, block) => {
      const padding = lettering.size * 0.25;
      const half = block.width / 2 + 3 * padding;
      const plate = { left: -half, top: -block.height - 2 * padding, right: half, bottom: 0 };
      painter.shape(roundedBox(plate, 2 * padding), { fill: values.fill });
      lettering.draw(painter, block, 0, plate.top + padding);
    });
  },
);

function textThing(
  values: Values<typeof TIMED> & Values<typeof PLACED>,
  { name, element, channels, problems }: BuildContext,
  lettering: Lettering,
  home: Point,
  draw: (painter: Painter, block: Block) => void,
): Thing {
  const { start, end, fade } = values;
  if (end !== undefined && end <= (start ?? 0)) {
    problems.warn(
      element,
      'no-effect',
      `the ${element.name} starts at frame ${start ?? 0} and ends at ${end}, so it never shows`,
    );
  }
  return {
    motion: readMotion(values, channels, home),
    parallax: 0,
    lifetime: { start: start ?? -Infinity, end: end ?? Infinity },
    fade: (frame) =>
      (start === undefined ? 1 : smoothstep(start, start + fade, frame)) *
      (end === undefined ? 1 : 1 - smoothstep(end - fade, end, frame)),
    draw({ frame, pose }, sketch) {
      const block = lettering.blockAt(frame);
      if (block) sketch(name, pose, (painter) => draw(painter, block));
    },
    report: ({ frame }) => ({ details: { text: lettering.speech.at(frame).text } }),
  };
}
