import type { Painter } from '../../drawing/index.js';
import type { Point } from '../../geometry/index.js';
import { oneOf, type Values } from '../../schema/index.js';
import { defineThing, inTheMiddle, type PLACED, placeIn, type ThingContext } from '../things/kind.js';
import type { Thing } from '../things/thing.js';
import { OUTLINE, PLAIN_FILL } from '../timeline/properties.js';
import type { Property } from '../timeline/property.js';
import { type Block, LETTERED, Lettering, TEXT_CONTENT } from './lettering.js';
import { CAPTION_STYLE, drawPlate } from './plate.js';

export const TITLE = defineThing(
  {
    doc: 'Large text, fixed to the screen. `x` and `y` are its centre.',
    text: TEXT_CONTENT,
    depth: 'words',
    attributes: {
      ...LETTERED,
      align: { type: oneOf(['left', 'center', 'right']), default: 'center', doc: 'Which part of each line is at `x`.' },
      outline: OUTLINE,
    },
  },
  (values, context) => {
    const { element, channels, settings } = context;
    const defaults = { size: settings.height / 10, color: '#3b2a26', width: settings.width * 0.85 };
    const lettering = new Lettering(element, values, defaults, channels, context);
    const outline = channels.track<string | undefined>(
      'outline',
      OUTLINE as Property<string | undefined>,
      values.outline,
    );
    return textThing(values, context, lettering, inTheMiddle(settings), (painter, block, frame) =>
      lettering.draw(painter, block, 0, -block.height / 2, { align: values.align, outline: outline.at(frame) }),
    );
  },
);

export const CAPTION_ATTRIBUTES = {
  ...LETTERED,
  fill: { ...PLAIN_FILL, default: CAPTION_STYLE.fill, doc: 'Of the plate.' },
} as const;

export const CAPTION = defineThing(
  {
    doc: 'A subtitle on a plate, fixed to the screen. `x` and `y` are its bottom centre, near the bottom by default.',
    text: TEXT_CONTENT,
    depth: 'words',
    attributes: CAPTION_ATTRIBUTES,
  },
  (values, context) => captionOf(values, context).thing,
);

export function captionOf(values: Values<typeof CAPTION_ATTRIBUTES> & Values<typeof PLACED>, context: ThingContext) {
  const { element, channels, settings } = context;
  const defaults = { size: settings.height / 24, color: CAPTION_STYLE.color, width: settings.width * 0.8 };
  const lettering = new Lettering(element, values, defaults, channels, context);
  const home = { x: settings.width / 2, y: settings.height * 0.97 };
  const fill = channels.track('fill', PLAIN_FILL, values.fill);
  const paint = (painter: Painter, block: Block, frame: number) => drawPlate(painter, lettering, block, fill.at(frame));
  return { thing: textThing(values, context, lettering, home, paint), lettering, paint };
}

function textThing(
  values: Values<typeof PLACED>,
  context: ThingContext,
  lettering: Lettering,
  home: Point,
  draw: (painter: Painter, block: Block, frame: number) => void,
): Thing {
  return {
    motion: placeIn(values, context, home),
    parallax: 0,
    draw({ frame, pose }, sketch) {
      const block = lettering.blockAt(frame);
      if (block) sketch(context.name, pose, (painter) => draw(painter, block, frame));
    },
    report: ({ frame }) => ({ details: { text: lettering.speech.at(frame).text } }),
  };
}
