import { ENCODER_CHOICES, QUALITIES } from '../export/index.js';
import type { Progress } from '../export/result.js';
import {
  flagValue,
  LIMITS,
  numberIn,
  oneOf,
  type Problem,
  rateValue,
  sideValue,
  WARNINGS,
  wholeIn,
} from '../schema/index.js';
import { abortSignal, callback, path, type Reader, typed } from './options.js';
import { sizeValue } from './values.js';

const MOST_JOBS = 256;

const warningCode = typed(oneOf(Object.keys(WARNINGS)));
const allow: Reader<string[]> = (given, label) =>
  String(given)
    .split(',')
    .filter(Boolean)
    .map((code) => warningCode(code, label));

const stage: Reader<ReturnType<typeof sizeValue.parse>> = (given, label) => {
  const isSize = typeof given === 'object' && given !== null && 'width' in given && 'height' in given;
  return typed(sizeValue)(isSize ? `${given.width}x${given.height}` : given, label);
};

export const CACHE_OPTIONS = { cache: typed(flagValue), cacheDir: path };

/** The readers of `SceneOptions`, `WorkOptions` and `OutputOptions`. */
export const SCENE_OPTIONS = {
  ...CACHE_OPTIONS,
  images: path,
  cast: path,
  root: path,
  stage,
  strict: typed(flagValue),
  allow,
};

export const WORK_OPTIONS = { signal: abortSignal, onProgress: callback<Progress>() };

export const OUTPUT_OPTIONS = {
  ...WORK_OPTIONS,
  output: path,
  scale: typed(numberIn(0.001, 8192)),
  width: typed(sideValue),
  height: typed(sideValue),
  fps: typed(rateValue),
  transparent: typed(flagValue),
  contact: typed(wholeIn(1, LIMITS.contactFrames)),
  atlas: path,
  jobs: typed(wholeIn(1, MOST_JOBS)),
  encoder: typed(oneOf(ENCODER_CHOICES)),
  quality: typed(oneOf(QUALITIES)),
  ...CACHE_OPTIONS,
  onWarning: callback<Problem>(),
};

export const COMPARISON_OPTIONS = {
  threshold: typed(numberIn(0, 1)),
  maxDiffPixels: typed(wholeIn(0, LIMITS.side ** 2)),
  scale: OUTPUT_OPTIONS.scale,
};
