import type { DisplayTree, View } from '../drawing/index.js';
import type { Size } from '../geometry/index.js';
import type { Film, Selector, Settings } from '../scene/index.js';
import { InputError, LIMITS, optionName, type Rate, thousands } from '../schema/index.js';
import { stepOf } from './frame-plan.js';
import type { ExportOptions } from './options.js';

/** How a scene is turned into an output's frames. It is plain data, for the workers. */
export interface RenderSettings {
  readonly view: View;
  readonly rate: Rate;
  readonly background: string;
  readonly backdrops: boolean;
  /** Whether any pixel can be less than opaque. */
  readonly alpha: boolean;
}

const CLEAR = '#00000000';

export function renderSettingsOf(
  settings: Settings,
  options: Partial<ExportOptions>,
  rate: Rate,
  takesAlpha: boolean,
): RenderSettings {
  const own = takesAlpha ? settings.background : overWhite(settings.background);
  const background = options.transparent ? CLEAR : own;
  const view = viewOf(settings, options);
  return { view, rate, background, backdrops: !options.transparent, alpha: background.length === CLEAR.length };
}

/** Gives the display tree of any output frame. */
export function displayTreesOf(
  film: Pick<Film, 'at' | 'settings'>,
  { rate, background, backdrops }: RenderSettings,
): (frame: number) => DisplayTree {
  const shows: Selector | undefined = backdrops ? undefined : ({ isScenery }) => !isScenery;
  const { numerator, denominator } = stepOf(film.settings.rate, rate);
  return (frame) => ({ ...film.at((frame * numerator) / denominator, shows), background });
}

export function viewOf(settings: Size, { scale, width, height }: Partial<ExportOptions>): View {
  if (scale !== undefined && (width ?? height) !== undefined) {
    throw new InputError(
      `give ${optionName('scale')}, or ${optionName('width')} and ${optionName('height')}, not both`,
    );
  }
  const fit = Math.min((width ?? Infinity) / settings.width, (height ?? Infinity) / settings.height);
  const factor = scale ?? (Number.isFinite(fit) ? fit : 1);
  const [outputWidth, outputHeight] = [
    Math.max(1, Math.round(settings.width * factor)),
    Math.max(1, Math.round(settings.height * factor)),
  ];
  if (Math.max(outputWidth, outputHeight) > LIMITS.side) {
    throw new InputError(
      `the picture would be ${outputWidth}x${outputHeight}, over the limit of ${thousands(LIMITS.side)} pixels a side`,
    );
  }
  // Rounding must not leave a sliver of the picture uncovered.
  return {
    width: outputWidth,
    height: outputHeight,
    scale: Math.max(outputWidth / settings.width, outputHeight / settings.height),
  };
}

function overWhite(color: string): string {
  const [red = 0, green = 0, blue = 0, alpha = 255] = Buffer.from(color.slice(1), 'hex');
  const blend = (level: number) => Math.round(255 - ((255 - level) * alpha) / 255);
  return `#${Buffer.from([red, green, blue].map(blend)).toString('hex')}`;
}
