export const MEGABYTE = 1024 * 1024;

/** What appleseed refuses to go beyond, before it allocates the work. */
export const LIMITS = {
  fileBytes: 32 * MEGABYTE,
  /** In one file. */
  keyframes: 1_000_000,
  /** In one file, besides keyframes. */
  elements: 100_000,
  /** Of all actors together, those from rigs included. */
  parts: 250_000,
  nesting: 100,
  frames: 1_000_000,
  fps: 240,
  side: 8192,
  /** In an SVG whose layers are used, with each copy that a `<use>` makes. */
  svgShapes: 50_000,
  /** Those with names, in a rig's drawing. */
  layers: 500,
  trees: 1000,
  /** Those inside other shots' files included. */
  shots: 1000,
  /** Of all scripts together. */
  steps: 20_000,
  /** Under way on one stage at one frame. Each adds to the cost of all the others. */
  stepsAtOnce: 1000,
  /** Of a scene and all the files that it includes. */
  sceneCharacters: 64_000_000,
  sceneKeyframes: 2_000_000,
  sceneElements: 200_000,
  /** Of one line of speech, and of all the lines that voices speak. */
  lineCharacters: 1000,
  spokenCharacters: 500_000,
  /** Of one recorded line. */
  recordingSeconds: 600,
  cueFileBytes: MEGABYTE,
  /** Of all values together, each as often as it is used. */
  paramCharacters: 10_000_000,
  /** In one file of subtitles. */
  cues: 100_000,
  /** Of a table. */
  rows: 100_000,
  /** On one sheet. */
  contactFrames: 400,
  spriteFrames: 10_000,
  attractions: 1000,
  /** Of all attractions together: jewels and peanuts, places for marbles, and cars. */
  pieces: 200_000,
  /** What it takes to play all attractions to the movie's end, as the fairground counts work. A few seconds' worth. */
  playWork: 150_000_000,
} as const;

/** A number with its thousands separated, for messages. */
export const thousands = (value: number): string => String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');

/** Such as `1 frame` or `1,800 frames`. */
export const counted = (count: number, noun: string): string => `${thousands(count)} ${noun}${count === 1 ? '' : 's'}`;
