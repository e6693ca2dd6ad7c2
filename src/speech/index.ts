export { alignTokens } from './alignment.js';
export { cuesWithin, parseCues } from './cues.js';
export { firstUnreadable } from './english.js';
export { LoudnessMeter, parseLoudness, peakOf } from './loudness.js';
export {
  type Delivery,
  isSynthesized,
  LONGEST_PROMPT,
  loudnessName,
  PACE,
  PITCH,
  parseSpeechName,
  soundName,
  transcriptName,
  VOICES,
  type Voice,
} from './names.js';
export { nearestMouth } from './nearest.js';
export { normalized } from './normalize.js';
export { PAUSE } from './phones.js';
export { recordedUtterance } from './recorded.js';
export { readingTime, silentUtterance } from './silent.js';
export { promptOf, synthesizedUtterance, type Transcript } from './synthesized.js';
export { MOUTHS, type Mouth, type MouthCue, type SpokenWord, type Utterance } from './utterance.js';
export { decodeWave, encodeWave, type Wave } from './wave.js';
export { spansOf } from './words.js';
