export { MOUTHS, type Mouth, type MouthCue, type SpokenWord, type Utterance } from './utterance.js';
