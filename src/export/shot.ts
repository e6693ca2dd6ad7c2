import { type DisplayList, InputError, LIMITS, optionName, type Rate, thousands, type View } from '../kit/index.js';
import type { Settings, Stage } from '../scene/index.js';
import type { ExportOptions } from './options.js';
import { stepOf } from './reel.js';

/** How a scene is turned into an output's frames. It is plain data, for the workers. */
export interface Shot {
  readonly view: View;
  readonly rate: Rate;
  readonly background: string;
  readonly backdrops: boolean;
  /** Whether any pixel can be less than opaque. */
  readonly alpha: boolean;
}

const CLEAR = '#00000000';

export function shotOf(settings: Settings, options: ExportOptions, rate: Rate, takesAlpha: boolean): Shot {
  const own = takesAlpha ? settings.background : overWhite(settings.background);
  const background = options.transparent ? CLEAR : own;
  const view = viewOf(settings, options);
  return { view, rate, background, backdrops: !options.transparent, alpha: background.length === CLEAR.length };
}

/** Gives the display list of any output frame. */
export function framesOf(stage: Stage, { rate, background, backdrops }: Shot): (frame: number) => DisplayList {
  const members = stage.cast.filter(({ isScenery }) => backdrops || !isScenery);
  const { numerator, denominator } = stepOf(stage.settings.rate, rate);
  return (frame) => ({ ...stage.at((frame * numerator) / denominator, members), background });
}

export function viewOf(stage: Settings, { scale, width, height }: Partial<ExportOptions>): View {
  if (scale !== undefined && (width ?? height) !== undefined) {
    throw new InputError(
      `give ${optionName('scale')}, or ${optionName('width')} and ${optionName('height')}, not both`,
    );
  }
  const fit = Math.min((width ?? Infinity) / stage.width, (height ?? Infinity) / stage.height);
  const factor = scale ?? (Number.isFinite(fit) ? fit : 1);
  const [across, down] = [
    Math.max(1, Math.round(stage.width * factor)),
    Math.max(1, Math.round(stage.height * factor)),
  ];
  if (Math.max(across, down) > LIMITS.side) {
    throw new InputError(
      `the picture would be ${across}x${down}, over the limit of ${thousands(LIMITS.side)} pixels a side`,
    );
  }
  // Rounding must not leave a sliver of the picture uncovered.
  return { width: across, height: down, scale: Math.max(across / stage.width, down / stage.height) };
}

function overWhite(color: string): string {
  const [red = 0, green = 0, blue = 0, alpha = 255] = Buffer.from(color.slice(1), 'hex');
  const blend = (level: number) => Math.round(255 - ((255 - level) * alpha) / 255);
  return `#${Buffer.from([red, green, blue].map(blend)).toString('hex')}`;
}
