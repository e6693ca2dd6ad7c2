import { ENCODER_CHOICES, QUALITIES } from '../export/index.js';
import type { Progress } from '../export/result.js';
import {
  flagValue,
  InputError,
  LIMITS,
  numberIn,
  oneOf,
  type Problem,
  quote,
  rateValue,
  sideValue,
  someText,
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

/** An object, or from a command line a list of `name=value`. */
const set: Reader<Record<string, string>> = (given, label) => {
  const refuse = (text: unknown) => new InputError(`${label} is ${quote(String(text))}, but expected name=value`);
  const pairOf = (text: unknown) => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(String(text)) ?? [];
    if (name === undefined) throw refuse(text);
    return [name.trim(), value] as const;
  };
  if (typeof given !== 'object' || given === null)
    throw new InputError(`${label} must be an object of names and values`);
  const pairs = Array.isArray(given) ? given.map(pairOf) : given instanceof Map ? [...given] : Object.entries(given);
  return Object.fromEntries(
    pairs.flatMap(([name, value]) => {
      if (['string', 'number', 'boolean'].includes(typeof value)) return [[name, String(value)]];
      if (value === undefined) return [];
      throw new InputError(`${quote(name)} in ${label} must be text, a number, true or false`);
    }),
  );
};

const CACHE_OPTIONS = { cache: typed(flagValue), cacheDir: path };

/** The readers of `SceneOptions`, `WorkOptions` and `OutputOptions`. */
export const SCENE_OPTIONS = {
  ...CACHE_OPTIONS,
  images: path,
  cast: path,
  root: path,
  stage,
  set,
  strict: typed(flagValue),
  allow,
};

export const shot = typed(someText("a shot's name"));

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
